// Reads the callbacks that are given to delegates and timers. This reads
// function bodies that hold no binds, so it runs only when its check is on.

#ifndef BINDCHECK_READ_BINDS_CALLBACKREADER_H
#define BINDCHECK_READ_BINDS_CALLBACKREADER_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

void readCallbacks(ReadContext &Ctx);

} // namespace bindcheck

#endif
