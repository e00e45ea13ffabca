// The strings and binders that variables hold, as the bind code is followed.

#ifndef BINDCHECK_READ_BINDS_KNOWNVALUES_H
#define BINDCHECK_READ_BINDS_KNOWNVALUES_H

#include "engine/Binder.h"
#include "model/Binds.h"
#include "read/clang/TypeReader.h"
#include "clang/AST/Expr.h"

namespace bindcheck {

/// What an expression is known to be.
struct KnownValue {
  const clang::StringLiteral *Text = nullptr;
  const BoundClass *Class = nullptr;

  bool operator==(KnownValue Other) const {
    return Text == Other.Text && Class == Other.Class;
  }
  explicit operator bool() const { return Text || Class; }
};

class KnownValues {
public:
  void set(const clang::VarDecl &Variable, KnownValue New) {
    if (New)
      Values[&Variable] = New;
    else
      Values.erase(&Variable);
  }

  /// A variable that is not const keeps its string only if it is local, and
  /// only while it is just read. After `Change(Text)`, it is unknown.
  KnownValue get(const clang::VarDecl &Variable, bool IsLoad) {
    KnownValue Result = Values.lookup(&Variable);
    if (!Result.Text || isConstant(Variable) ||
        (IsLoad && Variable.hasLocalStorage()))
      return Result;
    Values.erase(&Variable);
    return {};
  }

  /// For a variable that may change. Only an assignment changes a binder.
  void forget(const clang::VarDecl &Variable, bool EvenBinder) {
    if (EvenBinder)
      assign(Variable, {});
    else if (Values.lookup(&Variable).Text)
      Values.erase(&Variable);
  }

  void assign(const clang::VarDecl &Variable, KnownValue New) {
    // Through a reference, any variable with the old value may have changed.
    KnownValue Old = Values.lookup(&Variable);
    if (Variable.getType()->isReferenceType())
      for (auto &Entry : Values)
        if (Entry.second == Old)
          Entry.second = {};
    set(Variable, New);
    Assignments.push_back(&Variable);
  }

  /// Call mark before a branch and forgetSince after it, to forget what the
  /// branch assigned.
  size_t mark() const { return Assignments.size(); }
  void forgetSince(size_t Mark) {
    for (const clang::VarDecl *Variable :
         llvm::ArrayRef(Assignments).drop_front(Mark))
      Values.erase(Variable);
  }

  /// The initializer of a global constant that may be a string.
  static const clang::Expr *constantText(const clang::VarDecl &Variable) {
    if (Variable.hasLocalStorage() || !isConstant(Variable))
      return nullptr;
    return mayBeText(Variable.getType()) ? Variable.getAnyInitializer()
                                         : nullptr;
  }

  static bool mayBeText(clang::QualType Type) {
    Type = Type.getNonReferenceType();
    return (!Type->isCharType() &&
            Type->getPointeeOrArrayElementType()->isCharType()) ||
           identifierOf(Type->getAsCXXRecordDecl()) ==
               engine::BindStringClassName;
  }

private:
  static bool isConstant(const clang::VarDecl &Variable) {
    return Variable.getType().getNonReferenceType().isConstant(
        Variable.getASTContext());
  }

  llvm::DenseMap<const clang::VarDecl *, KnownValue> Values;
  std::vector<const clang::VarDecl *> Assignments;
};

} // namespace bindcheck

#endif
