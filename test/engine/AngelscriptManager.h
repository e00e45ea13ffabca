// The plugin's manager, as Hazelight's fork and the first port name it.
#pragma once

#include "Angelscript/Manager.h"

struct FAngelscriptManager : StandIn::FManager
{
	static FAngelscriptManager& Get()
	{
		static FAngelscriptManager Manager;
		return Manager;
	}
};

struct FAngelscriptPooledContextBase : StandIn::FPooledContext
{
};
