// The newer port's name for the manager. Code tells the ports apart by this file.
#pragma once

#include "AngelscriptManager.h"

using FAngelscriptEngine = FAngelscriptManager;
