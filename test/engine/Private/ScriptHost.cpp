#include "ScriptHost.h"

#include "ClassGenerator/AngelscriptClassGenerator.h"
#include "Dialect.h"
#include "ScriptObject.h"

using namespace StandIn;

FOnAngelscriptPostReload FAngelscriptClassGenerator::OnPostReload;

FOnAngelscriptPostReload& StandIn::GetEngineReloadEvent()
{
	return Host().ReloadEvent;
}

static void LogMessage(const Stock::asSMessageInfo* Message, void*)
{
	if (Message->type == Stock::asMSGTYPE_ERROR)
	{
		Host().Errors += "line " + std::to_string(Message->row) + ": " + Message->message + "\n";
	}
}

void StandIn::LogError(const TCHAR* Message)
{
	Host().Errors += Narrow(Message) + "\n";
}

static bool HasBehaviour(const Stock::asITypeInfo& Type, Stock::asEBehaviours Wanted)
{
	for (asUINT Index = 0; Index < Type.GetBehaviourCount(); ++Index)
	{
		if (Stock::asEBehaviours Behaviour{}; Type.GetBehaviourByIndex(Index, &Behaviour) && Behaviour == Wanted)
		{
			return true;
		}
	}
	return false;
}

/**
 * Stock AngelScript insists that a value type has a constructor and a destructor, and the fork does not. So a type gets
 * a constructor whose parameter no script can supply, and a destructor that does nothing.
 */
static void AddMissingBehaviours()
{
	const FBoundFunction DoNothing = Erase([] {});
	AddEnum("EStandInNever");
	for (asUINT Index = 0; Index < Host().Engine->GetObjectTypeCount(); ++Index)
	{
		const Stock::asITypeInfo& Type = *Host().Engine->GetObjectTypeByIndex(Index);
		if ((Type.GetFlags() & (Stock::asOBJ_VALUE | Stock::asOBJ_POD | Stock::asOBJ_TEMPLATE)) != Stock::asOBJ_VALUE)
		{
			continue;
		}
		if (!HasBehaviour(Type, Stock::asBEHAVE_CONSTRUCT))
		{
			AddConstructor(Type.GetName(), "void f(EStandInNever Never)", DoNothing);
		}
		if (!HasBehaviour(Type, Stock::asBEHAVE_DESTRUCT))
		{
			AddDestructor(Type.GetName(), "void f()", DoNothing);
		}
	}
}

/** In the fork, a hand-registered type can be in a script struct only if its entry says that it holds no UObject. */
static bool CheckStructMembers(const Stock::asITypeInfo& Struct)
{
	for (asUINT Index = 0; Index < Struct.GetPropertyCount(); ++Index)
	{
		const char* Name = nullptr;
		int TypeId = 0;
		Struct.GetProperty(Index, &Name, &TypeId);
		const Stock::asITypeInfo* Type = Host().Engine->GetTypeInfoById(TypeId);
		if (!Type || (Type->GetFlags() & (Stock::asOBJ_VALUE | Stock::asOBJ_TEMPLATE)) != Stock::asOBJ_VALUE)
		{
			continue;
		}
		if (const FAngelscriptType* Entry = FindTypeEntry(*Type); !Entry || !Entry->NeverRequiresGC({}))
		{
			Host().Errors += std::string(Struct.GetName()) + "::" + Name + " cannot be a member of a struct\n";
			return false;
		}
	}
	return true;
}

FScriptHost::FScriptHost(bool bNewerBinder)
{
	GIsGameThread = true;
	Host().bNewerBinder = bNewerBinder;
	Stock::asIScriptEngine* Engine = Host().Engine = Stock::asCreateScriptEngine();
	Engine->SetMessageCallback(Stock::asFunctionPtr(LogMessage), nullptr, Stock::asCALL_CDECL);

	// As in the fork: any type may be passed by plain reference, and UObjects are handles without an '@'.
	Engine->SetEngineProperty(Stock::asEP_ALLOW_UNSAFE_REFERENCES, 1);
	Engine->SetEngineProperty(Stock::asEP_ALLOW_IMPLICIT_HANDLE_TYPES, 1);

	RunQueuedBinds();
}

FScriptHost::~FScriptHost()
{
	EmptyContextPool();
	Host().Engine->ShutDownAndRelease();
	Host() = FHostState();
}

bool FScriptHost::Compile(const FString& Source)
{
	AddMissingBehaviours();
	const std::string Name = "Script" + std::to_string(++Host().ModuleCount);
	Stock::asIScriptModule* Module = Host().Engine->GetModule(Name.c_str(), Stock::asGM_ALWAYS_CREATE);
	std::vector<std::string> Structs;
	const std::string Translated = TranslateScript(*Host().Engine, Narrow(Source), Structs);
	if (Module->AddScriptSection("Script", Translated.c_str()) < 0 || Module->Build() < 0)
	{
		return false;
	}
	for (const std::string& Struct : Structs)
	{
		if (!CheckStructMembers(*Module->GetTypeInfoByName(Struct.c_str())))
		{
			return false;
		}
	}
	Host().Module = Module;
	return true;
}

bool FScriptHost::Reload(const FString& Source, bool bFull)
{
	Stock::asIScriptModule* OldModule = Host().Module;
	if (!OldModule || !Compile(Source))
	{
		return false;
	}
	for (UASClass& Class : Host().ScriptClasses)
	{
		Class.ScriptTypePtr =
			bFull || !Class.ScriptTypePtr ? nullptr : Host().Module->GetTypeInfoByName(Narrow(Class.CppName).c_str());
	}
	for (UScriptObject* Object : Host().ScriptObjects)
	{
		Object->Reinstantiate();
	}
	EmptyContextPool();
	OldModule->Discard();
	Host().Engine->GarbageCollect();
	AnnounceReload(bFull);
	return true;
}

void FScriptHost::AnnounceReload(bool bFull)
{
	FAngelscriptClassGenerator::OnPostReload.Broadcast(bFull);
	Host().ReloadEvent.Broadcast(bFull);
}

void FScriptHost::EraseNameLookups()
{
	Host().bNameLookupsErased = true;
}

static UASClass& FindOrAddClass(Stock::asITypeInfo& Type)
{
	for (UASClass& Class : Host().ScriptClasses)
	{
		if (Class.ScriptTypePtr == &Type)
		{
			return Class;
		}
	}
	UASClass& Class = Host().ScriptClasses.emplace_back(Type.GetName(), UObject::StaticClass());
	Class.ScriptTypePtr = &Type;
	return Class;
}

TSharedPtr<UObject> FScriptHost::NewObject(const FString& ClassName, bool bBlueprintChild)
{
	Stock::asITypeInfo* Type = Host().Module ? Host().Module->GetTypeInfoByName(Narrow(ClassName).c_str()) : nullptr;
	if (!Type || !UScriptObject::DerivesFromUObject(*Type))
	{
		return {};
	}
	UClass* Class = &FindOrAddClass(*Type);
	if (bBlueprintChild)
	{
		Class = &Host().BlueprintClasses.emplace_back(ClassName + "_C", Class);
	}
	return TSharedPtr<UObject>(new UScriptObject(*Class));
}

FString FScriptHost::GetErrors() const
{
	return Host().Errors.c_str();
}

FString FScriptHost::TakeErrors()
{
	FString Errors = GetErrors();
	Host().Errors.clear();
	return Errors;
}

FString FScriptHost::GetDocumentation(const FString& Method) const
{
	return Host().Documentation[Narrow(Method)].c_str();
}

bool FScriptHost::IsNoDiscard(const FString& Method) const
{
	return Host().NoDiscard[Narrow(Method)];
}
