// Where the engine declares the soft pointers.
#pragma once

#include "UObject/ObjectPtr.h"
