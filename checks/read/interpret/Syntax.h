// What a piece of code names or may change, whichever way it runs.

#ifndef BINDCHECK_READ_INTERPRET_SYNTAX_H
#define BINDCHECK_READ_INTERPRET_SYNTAX_H

#include "clang/AST/ExprCXX.h"

namespace bindcheck::interpret {

/// Calls \p Enter with \p Code, and with the children of whatever it returns
/// true for.
template <typename Function>
void forEachPart(const clang::Stmt &Code, Function Enter) {
  llvm::SmallVector<const clang::Stmt *, 32> Pending{&Code};
  while (!Pending.empty())
    if (const clang::Stmt *Part = Pending.pop_back_val(); Part && Enter(*Part))
      for (const clang::Stmt *Child : Part->children())
        Pending.push_back(Child);
}

/// Does not look into lambdas.
template <typename Function>
bool holds(const clang::Stmt &Code, Function IsWanted) {
  bool IsFound = false;
  forEachPart(Code, [&](const clang::Stmt &Part) {
    IsFound = IsFound || IsWanted(Part);
    return !IsFound && !llvm::isa<clang::LambdaExpr>(Part);
  });
  return IsFound;
}

inline const clang::VarDecl *variableNamed(const clang::Stmt &S) {
  const auto *Reference = llvm::dyn_cast<clang::DeclRefExpr>(&S);
  return Reference ? llvm::dyn_cast<clang::VarDecl>(Reference->getDecl())
                   : nullptr;
}

/// The function, variable or member that `X` or `&X` names.
const clang::ValueDecl *namedBy(const clang::Expr *E);

/// The `Rows` of `Rows[I].Name`.
const clang::VarDecl *variableAround(const clang::Expr &Place);

/// Whether \p Part is `this`, a local variable, or a lambda that captures one.
bool isLocal(const clang::Stmt &Part);

/// Whether \p Context is an instance of a template, or lies in one.
bool isInInstance(const clang::DeclContext *Context);

/// The call operator of a lambda, or the instances of a generic one's.
llvm::SmallVector<const clang::FunctionDecl *, 1>
operatorsOf(const clang::LambdaExpr &Lambda);

/// The functions that Value::code may stand for.
llvm::SmallVector<const clang::FunctionDecl *, 1>
functionsOf(const clang::Expr &Origin);

/// The variables that some code may change, each with whether it assigns to the
/// whole of it.
using Changes = llvm::DenseMap<const clang::VarDecl *, bool>;
Changes findChanges(const clang::Stmt &Code);

} // namespace bindcheck::interpret

#endif
