// Reads the C++ side of a bind from the call's arguments.

#ifndef BINDCHECK_READ_BINDS_TARGETREADER_H
#define BINDCHECK_READ_BINDS_TARGETREADER_H

#include "read/clang/ReadContext.h"
#include "read/interpret/Value.h"

namespace bindcheck {

struct GivenArgument {
  const clang::Expr *Source;
  interpret::Value Known;
};

/// Sets Target and Cast from the first of \p Arguments that can be one.
void readTarget(ReadContext &Ctx, llvm::ArrayRef<GivenArgument> Arguments,
                Bind &NewBind);

/// The lambda, or the expression that names the function, behind any casts.
const clang::Expr *findCode(const GivenArgument &Given);

} // namespace bindcheck

#endif
