#pragma once

struct FAngelscriptDocs
{
	static void DocumentPreviousBind(const char* Text);
};

#define SCRIPT_BIND_DOCUMENTATION(Text) FAngelscriptDocs::DocumentPreviousBind(Text);
