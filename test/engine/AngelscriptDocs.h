// Documents the last function bound. The newer binder has a chained Documentation() instead.
#pragma once

#if !defined(STANDIN_NEWER_BINDER) || !STANDIN_NEWER_BINDER

struct FAngelscriptDocs
{
	static void DocumentPreviousBind(const char* Text);
};

#define SCRIPT_BIND_DOCUMENTATION(Text) FAngelscriptDocs::DocumentPreviousBind(Text);

#endif
