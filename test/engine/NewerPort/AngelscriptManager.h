#include "../SecondPort/AngelscriptManager.h"
