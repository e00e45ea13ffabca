#include "../SecondPort/as_context.h"
