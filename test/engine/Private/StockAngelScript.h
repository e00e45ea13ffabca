// Debian builds AngelScript inside a namespace. The names that AngelscriptBinds.h also declares must be qualified.
#pragma once

#define AS_USE_NAMESPACE
#include <angelscript.h>

namespace StandIn
{
using namespace AngelScript;
} // namespace StandIn
