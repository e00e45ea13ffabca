// The second port's manager. Its versions differ in where they keep the reload event:
//
//     -DSTANDIN_ENGINE_HOOKS=1  The engine's events are behind GetHooks().
//     -DSTANDIN_ENGINE_EVENT=1  The reload event is one of them, and no longer a static of the class generator.
#pragma once

#include "Angelscript/Manager.h"

struct FAngelscriptEngineHooks
{
#if defined(STANDIN_ENGINE_EVENT) && STANDIN_ENGINE_EVENT
	FOnAngelscriptPostReload& GetOnPostReload() const { return StandIn::GetEngineReloadEvent(); }
#endif
};

struct FAngelscriptEngine : StandIn::FManager
{
	static FAngelscriptEngine& Get()
	{
		static FAngelscriptEngine Engine;
		return Engine;
	}

#if !defined(STANDIN_ENGINE_EVENT) || !STANDIN_ENGINE_EVENT
	/** Like the port's early headers, this leaves its includer to declare these types. */
	static void UseUndeclared(IFileManager&, FCoreDelegates&, FFileHelper&);
#endif

#if defined(STANDIN_ENGINE_HOOKS) && STANDIN_ENGINE_HOOKS
	FAngelscriptEngineHooks GetHooks() const { return {}; }
#elif defined(STANDIN_ENGINE_EVENT) && STANDIN_ENGINE_EVENT
	FOnAngelscriptPostReload& GetOnPostReload() const { return StandIn::GetEngineReloadEvent(); }
#endif
};

struct FAngelscriptPooledContextBase : StandIn::FPooledContext
{
	FAngelscriptPooledContextBase() = default;
	explicit FAngelscriptPooledContextBase(asIScriptEngine*) {}
};
