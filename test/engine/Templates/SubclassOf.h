// Where the engine declares TSubclassOf.
#pragma once

#include "UObject/ObjectPtr.h"
