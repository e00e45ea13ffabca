// By the time of the newer binder, each engine has its own reload event.
#pragma once

#define STANDIN_ENGINE_EVENT 1
#include "../SecondPort/AngelscriptEngine.h"
