// What a piece of code names or may change, whichever way it runs.

#ifndef BINDCHECK_READ_BINDS_MENTIONS_H
#define BINDCHECK_READ_BINDS_MENTIONS_H

#include "read/binds/Expressions.h"

namespace bindcheck {

inline const clang::VarDecl *variableNamed(const clang::Stmt &S) {
  const auto *Reference = llvm::dyn_cast<clang::DeclRefExpr>(&S);
  return Reference ? llvm::dyn_cast<clang::VarDecl>(Reference->getDecl())
                   : nullptr;
}

/// Calls \p Enter with \p Code, and with the children of whatever it returns
/// true for.
template <typename Function>
void forEachPart(const clang::Stmt &Code, Function Enter) {
  llvm::SmallVector<const clang::Stmt *, 32> Pending{&Code};
  while (!Pending.empty())
    if (const clang::Stmt *Next = Pending.pop_back_val(); Next && Enter(*Next))
      llvm::append_range(Pending, Next->children());
}

template <typename Function>
bool holds(const clang::Stmt &Code, Function IsWanted) {
  bool IsFound = false;
  forEachPart(Code, [&](const clang::Stmt &Part) {
    IsFound = IsFound || IsWanted(Part);
    return !IsFound;
  });
  return IsFound;
}

/// Calls \p Visit for each use of a variable that may change it, and tells
/// whether that is by an operator=.
template <typename Function>
void forEachChange(const clang::Stmt &Code, Function Visit) {
  using namespace clang;
  forEachPart(Code, [&](const Stmt &Part) {
    if (const auto *Cast = dyn_cast<CastExpr>(&Part))
      return !isLoad(*Cast) ||
             !variableNamed(*Cast->getSubExpr()->IgnoreParens());
    const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Part);
    const bool IsAssigned = Call && Call->getOperator() == OO_Equal;
    const VarDecl *Variable =
        variableNamed(IsAssigned ? *Call->getArg(0) : Part);
    if (Variable &&
        !Variable->getType().getNonReferenceType().isConstQualified())
      Visit(*Variable, IsAssigned);
    return true;
  });
}

} // namespace bindcheck

#endif
