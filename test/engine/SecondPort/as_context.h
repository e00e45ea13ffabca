// The second port has both the script library's own folder and its parent on the include path.
#pragma once

#include "Angelscript/ScriptInterface.h"
