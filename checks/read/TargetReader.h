// Reads the C++ side of a bind from the call's arguments.

#ifndef BINDCHECK_READ_TARGETREADER_H
#define BINDCHECK_READ_TARGETREADER_H

#include "read/Unit.h"

namespace bindcheck {

/// Sets Target and Cast from the first of \p Arguments that can be one.
void readTarget(Unit &U, llvm::ArrayRef<const clang::Expr *> Arguments,
                Bind &Out);

} // namespace bindcheck

#endif
