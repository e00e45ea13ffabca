// The Log() through which every test's script reports.
#include "EitherBinder.h"

extern const bool GUsesNewerBinder = STANDIN_NEWER_BINDER;
FString GScriptLog;

TEST_BIND(BindLog, Normal, ExplicitBindings)
{
	TEST_ROOT(BindGlobalFunction)(
		"void Log(const FString& Text)", [](const FString& Text) { GScriptLog += Text + ";"; });
	TEST_ROOT(BindGlobalFunction)(
		"void Log(bool bValue)", [](bool bValue) { GScriptLog += bValue ? "true;" : "false;"; });
}
