// What the running FScriptHost shares with the bind functions and with script objects.
#pragma once

#include "Angelscript/Manager.h"
#include "Angelscript/Registry.h"
#include "Angelscript/ScriptInterface.h"
#include "AngelscriptType.h"
#include "ClassGenerator/ASClass.h"

#include "StockAngelScript.h"

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

class UScriptObject;

namespace StandIn
{
struct FHostState
{
	Stock::asIScriptEngine* Engine = nullptr;
	bool bNewerBinder = false;
	bool bAnyBindRefused = false;
	bool bNameLookupsErased = false;
	std::string Errors;
	TArray<FString> DynamicDelegates;
	std::map<std::string, TSharedPtr<FAngelscriptType>> TypeEntries;

	/** The engine's functions point into this, so its elements must not move. */
	std::deque<FBoundFunction> Functions;

	/** The id of the last function bound. Negative if it was refused. */
	int32 PreviousFunction = -1;

	/** By "Type::Name". */
	std::map<std::string, std::string> Documentation;
	std::map<std::string, bool> NoDiscard;

	/** The latest version of the script. */
	Stock::asIScriptModule* Module = nullptr;
	int32 ModuleCount = 0;
	FOnAngelscriptPostReload ReloadEvent;

	std::deque<UASClass> ScriptClasses;
	std::deque<UClass> BlueprintClasses;
	std::vector<UScriptObject*> ScriptObjects;
};

inline FHostState& Host()
{
	static FHostState State;
	return State;
}

inline std::string Narrow(const FString& String)
{
	const std::u16string_view Text = *String;
	return {Text.begin(), Text.end()};
}

void RunQueuedBinds();

/** The binds of what the engine itself would register: UObject, AActor, FString, FName, TArray and a few structs. */
std::vector<FQueuedBind> GetEngineBinds(bool bNewerBinder);

void BindScriptArray();

/** The entry of a registered value type, or null. */
const FAngelscriptType* FindTypeEntry(const Stock::asITypeInfo& Type);

/** Frees the contexts that are not in use, and with them their hold on the functions that they last ran. */
void EmptyContextPool();
} // namespace StandIn
