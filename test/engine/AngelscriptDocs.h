#pragma once

struct FAngelscriptDocs
{
	static void DocumentPreviousBind(const char* Text);
};

#if !defined(WITH_EDITOR) || WITH_EDITOR
#define SCRIPT_BIND_DOCUMENTATION(Text) FAngelscriptDocs::DocumentPreviousBind(Text);
#else
#define SCRIPT_BIND_DOCUMENTATION(...)
#endif
