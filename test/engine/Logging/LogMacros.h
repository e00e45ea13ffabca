// UE_LOG, for a format of just "%s". The text goes to FScriptHost::GetErrors.
#pragma once

#include "Misc/AssertionMacros.h"

#define UE_LOG(Category, Verbosity, Format, Text) StandIn::LogError(Text)
