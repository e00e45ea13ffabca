// What the running FScriptHost shares with the bind functions and with script objects.
#pragma once

#include "AngelscriptBinds.h"

#include "StockAngelScript.h"

#include <deque>
#include <map>
#include <string>
#include <string_view>

namespace StandIn
{
struct FHostState
{
	asIScriptEngine* Engine = nullptr;
	std::string Errors;
	TArray<FString> DynamicDelegates;

	/** The engine's functions point into this, so its elements must not move. */
	std::deque<FBoundFunction> Functions;

	/** The last function bound, as "Type::Name". Empty if it was refused. */
	std::string PreviousBind;
	std::map<std::string, std::string> Documentation;
	std::map<std::string, bool> NoDiscard;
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

/** Registers what the engine itself would: UObject, AActor, FString, FName, FVector and FGameplayTag. */
void QueueEngineBinds();

/** Gives null if the class cannot be instantiated or does not derive from UObject. */
TSharedPtr<UObject> NewScriptObject(AngelScript::asITypeInfo& Class);
} // namespace StandIn
