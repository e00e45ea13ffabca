// Works out the values that bind code hands around: strings, the flags of a
// type, and callbacks.

#ifndef BINDCHECK_READ_BINDS_VALUEWALKER_H
#define BINDCHECK_READ_BINDS_VALUEWALKER_H

#include "read/binds/CallWalker.h"

namespace bindcheck {

class ValueWalker : public CallWalker {
protected:
  using CallWalker::CallWalker;

  KnownValue read(const clang::DeclRefExpr &Reference, bool IsLoad);
  KnownValue visitCast(const clang::CastExpr &Cast);
  KnownValue visitUnary(const clang::UnaryOperator &Operation);
  KnownValue visitMember(const clang::MemberExpr &Member);
  KnownValue visitList(const clang::InitListExpr &List);

  // Each of these gives nothing, and visits nothing, for code of another kind.

  /// A string, flags or a callback that is made from another.
  std::optional<KnownValue>
  visitCopy(const clang::CXXConstructExpr &Construction);
  /// `Printf`, `+`, and the calls that only hand a value on. \p Self is the
  /// value of the object, if there is one.
  std::optional<KnownValue>
  visitValueCall(const clang::FunctionDecl &Callee, clang::SourceLocation Loc,
                 KnownValue Self,
                 llvm::ArrayRef<const clang::Expr *> Arguments);
  /// `Flags.bPOD = true`
  bool visitFlagChange(const clang::BinaryOperator &Assignment);
  /// A loop that calls every callback in a table.
  bool visitTableLoop(const clang::CXXForRangeStmt &Loop);

  /// Forgets what a lambda may change, since it may run at any time.
  void forgetChangedCaptures(const clang::LambdaExpr &Lambda);

private:
  /// For an expression that is only read, even if it is moved from.
  KnownValue load(const clang::Expr *E);
  void setFlag(TypeFlags &Flags, llvm::StringRef Name,
               const clang::Expr *Value);
  KnownValue join(const clang::StringLiteral *Format,
                  llvm::ArrayRef<KnownText> Parts);

  /// The constants whose initializers are being visited.
  llvm::SmallVector<const clang::VarDecl *> OpenConstants;
};

} // namespace bindcheck

#endif
