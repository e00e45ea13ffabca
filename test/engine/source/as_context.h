// Where the fork declares asCContext.
#pragma once

#include "Angelscript/ScriptInterface.h"
