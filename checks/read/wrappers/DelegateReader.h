// Recognises the engine's delegates by their types.

#ifndef BINDCHECK_READ_WRAPPERS_DELEGATEREADER_H
#define BINDCHECK_READ_WRAPPERS_DELEGATEREADER_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// What \p Decl is, and its signature.
Delegate readDelegate(ReadContext &Ctx, NameMatch Decl, llvm::StringRef Name);

/// The definition of the class that \p Decl names, if there is one.
const clang::CXXRecordDecl *classOf(const ReadContext &Ctx,
                                    const clang::NamedDecl *Decl);

/// A dynamic delegate whose name is close to \p Name, or that has the very name
/// but cannot be seen from \p From.
const clang::NamedDecl *findNearMiss(ReadContext &Ctx, llvm::StringRef Name,
                                     LookupPoint From);

} // namespace bindcheck

#endif
