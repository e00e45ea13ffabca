// Reads hand-written binds, and those that macros expand to.

#ifndef BINDCHECK_READ_BINDREADER_H
#define BINDCHECK_READ_BINDREADER_H

#include "read/WrapperReader.h"

namespace bindcheck {

/// Returns whether a function whose body was skipped may lead to more.
bool readBinds(Unit &U, const BindsByLocation &Macros);

} // namespace bindcheck

#endif
