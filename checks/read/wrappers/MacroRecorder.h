// Notes each invocation of a wrapper or BIND macro as the preprocessor meets
// it.

#ifndef BINDCHECK_READ_WRAPPERS_MACRORECORDER_H
#define BINDCHECK_READ_WRAPPERS_MACRORECORDER_H

#include "engine/Delegates.h"
#include "read/clang/MacroTokens.h"

namespace bindcheck {

struct RecordedMacro {
  engine::MacroShape Shape;
  MacroCall Call;
  bool HasOtherKind = false;
  /// UCLASS is defined, so the code is meant for UnrealHeaderTool.
  bool UsesReflection = false;
};

/// \p Macros and \p Out must outlive the preprocessing.
void recordMacros(clang::Preprocessor &PP, llvm::StringRef Stem,
                  MacroTokenReader &Macros, std::vector<RecordedMacro> &Out);

} // namespace bindcheck

#endif
