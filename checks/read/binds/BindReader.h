// Reads hand-written binds, and those that macros expand to.

#ifndef BINDCHECK_READ_BINDS_BINDREADER_H
#define BINDCHECK_READ_BINDS_BINDREADER_H

#include "read/wrappers/WrapperReader.h"

namespace bindcheck {

void readBinds(ReadContext &Ctx, const BindsByLocation &Macros);

} // namespace bindcheck

#endif
