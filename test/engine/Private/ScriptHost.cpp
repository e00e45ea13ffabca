#include "ScriptHost.h"

#include "Dialect.h"
#include "HostState.h"

using namespace StandIn;

static constexpr const char* ModuleName = "Script";

static void LogMessage(const asSMessageInfo* Message, void*)
{
	if (Message->type == asMSGTYPE_ERROR)
	{
		Host().Errors += "line " + std::to_string(Message->row) + ": " + Message->message + "\n";
	}
}

FScriptHost::FScriptHost()
{
	asIScriptEngine* Engine = Host().Engine = asCreateScriptEngine();
	Engine->SetMessageCallback(asFUNCTION(LogMessage), nullptr, asCALL_CDECL);

	// As in the fork: any type may be passed by plain reference, and UObjects are handles without an '@'.
	Engine->SetEngineProperty(asEP_ALLOW_UNSAFE_REFERENCES, 1);
	Engine->SetEngineProperty(asEP_ALLOW_IMPLICIT_HANDLE_TYPES, 1);

	QueueEngineBinds();
	RunQueuedBinds();
}

FScriptHost::~FScriptHost()
{
	Host().Engine->ShutDownAndRelease();
	Host() = FHostState();
}

bool FScriptHost::Compile(const FString& Source)
{
	asIScriptModule* Module = Host().Engine->GetModule(ModuleName, asGM_ALWAYS_CREATE);
	const std::string Stock = TranslateScript(*Host().Engine, Narrow(Source));
	return Module->AddScriptSection(ModuleName, Stock.c_str()) >= 0 && Module->Build() >= 0;
}

TSharedPtr<UObject> FScriptHost::NewObject(const FString& ClassName)
{
	const asIScriptModule* Module = Host().Engine->GetModule(ModuleName);
	AngelScript::asITypeInfo* Class = Module ? Module->GetTypeInfoByName(Narrow(ClassName).c_str()) : nullptr;
	return Class ? NewScriptObject(*Class) : TSharedPtr<UObject>();
}

FString FScriptHost::GetErrors() const
{
	return Host().Errors.c_str();
}

FString FScriptHost::GetDocumentation(const FString& Method) const
{
	return Host().Documentation[Narrow(Method)].c_str();
}

bool FScriptHost::IsNoDiscard(const FString& Method) const
{
	return Host().NoDiscard[Narrow(Method)];
}
