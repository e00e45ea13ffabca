// The event that follows a reload of the scripts, unless -DSTANDIN_ENGINE_EVENT=1 gives each engine its own.
#pragma once

#include "Angelscript/Manager.h"

struct FAngelscriptClassGenerator
{
#if !defined(STANDIN_ENGINE_EVENT) || !STANDIN_ENGINE_EVENT
	static FOnAngelscriptPostReload OnPostReload;
#endif
};
