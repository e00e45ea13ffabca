// For a native constructor the static JIT drops the bound code. This finds what
// is lost with it.

#ifndef BINDCHECK_READ_BINDS_CONSTRUCTORCODE_H
#define BINDCHECK_READ_BINDS_CONSTRUCTORCODE_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// The function's name and parameters, as a message shows them.
llvm::StringRef spellFunction(ReadContext &Ctx,
                              const clang::FunctionDecl &Function);

/// \p Bound takes the address first. \p Native is what the JIT does with
/// \p Arguments, which stand for the other parameters, and with any text that
/// the native form adds.
std::optional<NativeFault> findLostCode(ReadContext &Ctx,
                                        const clang::FunctionDecl &Bound,
                                        const clang::CXXConstructExpr &Native,
                                        llvm::ArrayRef<clang::Expr *> Arguments,
                                        bool HasAddedText);

} // namespace bindcheck

#endif
