// Reads hand-written binds, and those that macros expand to.

#ifndef BINDCHECK_READ_BINDS_BINDREADER_H
#define BINDCHECK_READ_BINDS_BINDREADER_H

#include "read/wrappers/WrapperReader.h"

namespace bindcheck {

class PackagingReader;

/// \p Packaged is null unless a check needs it.
void readBinds(ReadContext &Ctx, const BindsByLocation &Macros,
               PackagingReader *Packaged);

} // namespace bindcheck

#endif
