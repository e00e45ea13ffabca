// Understands the calls on the binder, and on what those calls return.

#ifndef BINDCHECK_READ_BINDS_BINDERWALKER_H
#define BINDCHECK_READ_BINDS_BINDERWALKER_H

#include "read/binds/ValueWalker.h"

namespace bindcheck {

class BinderWalker : public ValueWalker {
protected:
  BinderWalker(ReadContext &Ctx, const clang::CXXRecordDecl &Binds)
      : ValueWalker(Ctx), Binders(withBases(Binds)) {}

  bool isOfBinder(const clang::FunctionDecl &Function) const;
  /// Whether the present function is the binder's own, or a nested class's.
  bool isInBinderCode() const;

  /// Gives nothing, and visits nothing, for any other call. \p Object has been
  /// visited, and gave \p Self.
  std::optional<KnownValue> visitBinderCall(const clang::CallExpr &Call,
                                            const clang::Expr *Object,
                                            KnownValue Self);

private:
  KnownValue visitBind(const clang::CallExpr &Call,
                       const engine::BindFunction &Function, KnownValue Self);
  KnownValue visitClass(const clang::CallExpr &Call,
                        const engine::ClassFunction &Function);
  void visitOtherMember(const clang::CallExpr &Call, const clang::Expr *Object);
  /// `.NoDiscard()` or the like, on the handle to \p Function.
  void visitModifier(const clang::CallExpr &Call, Bind *Function);
  void visitEnumValue(const clang::Expr &Value, KnownValue Element);
  KnownText visitString(const clang::Expr *Argument);
  void flagMetadata(Bind &Function);
  /// Gives the present call its place in the sequence.
  void startEvent();

  const Classes Binders;
  /// How many of the binds visitModifier has doubted already.
  size_t DoubtedCount = 0;
};

} // namespace bindcheck

#endif
