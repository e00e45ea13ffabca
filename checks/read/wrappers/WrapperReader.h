// Reads the wrappers and BINDs from their macros' invocations.

#ifndef BINDCHECK_READ_WRAPPERS_WRAPPERREADER_H
#define BINDCHECK_READ_WRAPPERS_WRAPPERREADER_H

#include "read/clang/ReadContext.h"
#include "read/wrappers/MacroRecorder.h"

namespace bindcheck {

struct BindsByLocation {
  /// By the location of their macro's name.
  llvm::DenseMap<clang::SourceLocation, const WrapperBind *> Binds;

  /// The BIND whose expansion holds \p Loc, if any.
  const WrapperBind *around(clang::SourceLocation Loc,
                            const clang::SourceManager &SM) const;
};

BindsByLocation readWrappers(ReadContext &Ctx,
                             llvm::ArrayRef<RecordedMacro> Recorded);

} // namespace bindcheck

#endif
