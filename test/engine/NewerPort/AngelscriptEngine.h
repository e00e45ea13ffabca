// The newer port's name for the manager. Code tells the ports apart by this file, so it is in a folder of its own.
#pragma once

#include "AngelscriptManager.h"

using FAngelscriptEngine = FAngelscriptManager;
