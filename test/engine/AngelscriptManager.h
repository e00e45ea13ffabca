// The plugin's manager, and the scopes in which C++ calls a script.
#pragma once

#include "CoreMinimal.h"

class asCContext;
class asIScriptEngine;

struct FAngelscriptManager
{
	static FAngelscriptManager& Get();
	asIScriptEngine* GetScriptEngine() const;

	/** Raises an exception in the script that is running, if there is one, and returns. */
	static void Throw(const ANSICHAR* Message);

	static bool CanUseGameThreadData() { return IsInGameThread(); }

	static inline UObject* CurrentWorldContext = nullptr;
};

/** Borrows a context. Inside a script call it is that call's, with its state pushed. */
struct FAngelscriptPooledContextBase
{
	FAngelscriptPooledContextBase();
	/** Only a port with several engines has this one. */
	explicit FAngelscriptPooledContextBase(asIScriptEngine*) : FAngelscriptPooledContextBase() {}
	FAngelscriptPooledContextBase(const FAngelscriptPooledContextBase&) = delete;
	~FAngelscriptPooledContextBase();

	asCContext* operator->() const { return Context; }
	operator asCContext*() const { return Context; }

private:
	asCContext* Context;
	bool bNested;
};

/** Sets the object through which scripts find their world. */
struct FAngelscriptGameThreadScopeWorldContext
{
	FAngelscriptGameThreadScopeWorldContext(UObject* WorldContext) : Outer(FAngelscriptManager::CurrentWorldContext)
	{
		FAngelscriptManager::CurrentWorldContext = WorldContext;
	}
	~FAngelscriptGameThreadScopeWorldContext() { FAngelscriptManager::CurrentWorldContext = Outer; }

private:
	UObject* Outer;
};
