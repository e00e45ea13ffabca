// Reads the wrappers and BINDs from their macros' invocations.

#ifndef BINDCHECK_READ_WRAPPERREADER_H
#define BINDCHECK_READ_WRAPPERREADER_H

#include "read/MacroRecorder.h"
#include "read/Unit.h"

namespace bindcheck {

/// The BINDs, by the location of their macro's name.
using BindsByLocation =
    llvm::DenseMap<clang::SourceLocation, const WrapperBind *>;

BindsByLocation readWrappers(Unit &U, llvm::ArrayRef<RecordedMacro> Recorded);

} // namespace bindcheck

#endif
