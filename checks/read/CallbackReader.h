// Reads the lambdas that are given to delegates. This reads function bodies
// that hold no binds, so it runs only when its check is on.

#ifndef BINDCHECK_READ_CALLBACKREADER_H
#define BINDCHECK_READ_CALLBACKREADER_H

#include "read/Unit.h"

namespace bindcheck {

void readCallbacks(Unit &U);

} // namespace bindcheck

#endif
