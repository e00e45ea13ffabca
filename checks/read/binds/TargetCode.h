// What the function behind a bind does, where that decides whether a mistake in
// its signature does harm.

#ifndef BINDCHECK_READ_BINDS_TARGETCODE_H
#define BINDCHECK_READ_BINDS_TARGETCODE_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// False unless the code that a call runs is in sight.
bool neverUses(ReadContext &Ctx, const clang::FunctionDecl &Function,
               unsigned ParameterIndex);

/// Sets Built and OnlyBuilds.
void readPlacement(ReadContext &Ctx, const clang::FunctionDecl &Function,
                   Bind &Constructor);

/// See Bind::Returned. \p Function returns a pointer or a reference.
llvm::ArrayRef<ReturnedObject>
readReturnedObjects(ReadContext &Ctx, const clang::FunctionDecl &Function);

/// See Bind::OverriddenClass. Null if \p Method overrides nothing there.
const clang::CXXRecordDecl *
findOverriddenClass(const clang::CXXMethodDecl &Method);

/// See Bind::FindsOwnMethod. The engine calls \p Method as a \p Called.
bool findsOwnMethod(ReadContext &Ctx, const clang::CXXMethodDecl &Method,
                    const clang::FunctionProtoType &Called,
                    const CppType &BoundClass);

} // namespace bindcheck

#endif
