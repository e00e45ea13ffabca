// What the manager and its scopes do in every layout. AngelscriptManager.h and AngelscriptEngine.h give them names.
#pragma once

#include "CoreMinimal.h"

class asCContext;
class asIScriptEngine;

/** The parameter says whether it was a full reload. */
using FOnAngelscriptPostReload = TMulticastDelegate<void(bool)>;

namespace StandIn
{
struct FManager
{
	asIScriptEngine* GetScriptEngine() const;

	/** Raises an exception in the script that is running, if there is one, and returns. */
	static void Throw(const ANSICHAR* Message);

	static bool CanUseGameThreadData() { return IsInGameThread(); }
};

/** Borrows a context. Inside a script call it is that call's, with its state pushed. */
class FPooledContext
{
public:
	FPooledContext();
	FPooledContext(const FPooledContext&) = delete;
	~FPooledContext();

	asCContext* operator->() const { return Context; }
	operator asCContext*() const { return Context; }

private:
	asCContext* Context;
	bool bNested;
};

/** The reload event of the running engine, which ends with it. */
FOnAngelscriptPostReload& GetEngineReloadEvent();

/** The object through which scripts find their world. */
inline UObject* GWorldContext = nullptr;
} // namespace StandIn

struct FAngelscriptGameThreadScopeWorldContext
{
	FAngelscriptGameThreadScopeWorldContext(UObject* WorldContext) : Outer(StandIn::GWorldContext)
	{
		StandIn::GWorldContext = WorldContext;
	}
	~FAngelscriptGameThreadScopeWorldContext() { StandIn::GWorldContext = Outer; }

private:
	UObject* Outer;
};
