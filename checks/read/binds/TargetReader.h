// Reads the C++ side of a bind from the call's arguments.

#ifndef BINDCHECK_READ_BINDS_TARGETREADER_H
#define BINDCHECK_READ_BINDS_TARGETREADER_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// Sets Target and Cast from the first of \p Arguments that can be one.
void readTarget(ReadContext &Ctx, llvm::ArrayRef<const clang::Expr *> Arguments,
                Bind &NewBind);

} // namespace bindcheck

#endif
