// What a condition may depend on, where its value cannot be worked out.

#ifndef BINDCHECK_READ_BINDS_CONDITIONS_H
#define BINDCHECK_READ_BINDS_CONDITIONS_H

#include "model/Binds.h"
#include "clang/AST/Expr.h"

namespace bindcheck {

/// Whether \p Context is an instance of a template, or lies in one.
bool isInInstance(const clang::DeclContext *Context);

/// The flags of a branch that \p Condition chooses, in the code of \p Context.
/// The result has no parent.
Branch describeBranch(const clang::Expr *Condition,
                      const clang::DeclContext *Context);

} // namespace bindcheck

#endif
