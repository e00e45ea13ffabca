// Hazelight's fork has the script library's own folder on the include path.
#pragma once

#include "Angelscript/ScriptInterface.h"
