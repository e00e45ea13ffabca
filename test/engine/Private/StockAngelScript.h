// Debian builds AngelScript inside a namespace, which keeps its names apart from those of the fork's interface.
#pragma once

#define AS_USE_NAMESPACE
#include <angelscript.h>

namespace Stock = AngelScript;
