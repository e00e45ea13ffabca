// Recognises the engine's delegates by their types.

#ifndef BINDCHECK_READ_DELEGATEREADER_H
#define BINDCHECK_READ_DELEGATEREADER_H

#include "read/Unit.h"

namespace bindcheck {

/// What \p Decl is, and its signature.
Delegate readDelegate(Unit &U, Found Decl, llvm::StringRef Name);

/// The definition of the class that \p Decl names, if there is one.
const clang::CXXRecordDecl *classOf(const Unit &U,
                                    const clang::NamedDecl *Decl);

/// A dynamic delegate whose name is close to \p Name, or that has the very name
/// but cannot be seen from \p From.
const clang::NamedDecl *findNearMiss(Unit &U, llvm::StringRef Name, Place From);

} // namespace bindcheck

#endif
