// The strings, binders and callbacks that variables hold, as the bind code is
// followed.

#ifndef BINDCHECK_READ_BINDS_KNOWNVALUES_H
#define BINDCHECK_READ_BINDS_KNOWNVALUES_H

#include "engine/Binder.h"
#include "read/binds/BuiltText.h"

namespace bindcheck {

/// What an expression is known to be.
struct KnownValue {
  /// A string, a callback, a table that holds callbacks, an FBindFlags, or the
  /// newer binder's handle to a function.
  llvm::PointerUnion<const clang::StringLiteral *, const BuiltText *,
                     const clang::FunctionDecl *, const clang::InitListExpr *,
                     const TypeFlags *, Bind *>
      Data = nullptr;
  /// For a binder.
  const BoundClass *Class = nullptr;

  template <typename T> T *as() const {
    return llvm::dyn_cast_if_present<T *>(Data);
  }
  KnownText text() const {
    if (const auto *Built = as<const BuiltText>())
      return Built;
    return as<const clang::StringLiteral>();
  }
  bool holdsCode() const {
    return as<const clang::FunctionDecl>() || as<const clang::InitListExpr>();
  }
  /// Whether a call of a member function can make it another value. It cannot
  /// for a binder or a handle.
  bool isChangeable() const { return Data && !as<Bind>(); }

  bool operator==(KnownValue Other) const {
    return Data == Other.Data && Class == Other.Class;
  }
  explicit operator bool() const { return Data || Class; }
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
    if (!mayChange(Variable, Result) || isConstant(Variable) ||
        (IsLoad && Variable.hasLocalStorage()))
      return Result;
    Values.erase(&Variable);
    return {};
  }

  /// For a use that is known to change nothing.
  KnownValue peek(const clang::VarDecl &Variable) const {
    return Variable.hasLocalStorage() || isConstant(Variable)
               ? Values.lookup(&Variable)
               : KnownValue();
  }

  /// For a variable that may change. Only an assignment changes a binder.
  void forget(const clang::VarDecl &Variable, bool EvenBinder) {
    if (EvenBinder)
      assign(Variable, {});
    else if (mayChange(Variable, Values.lookup(&Variable)))
      Values.erase(&Variable);
  }

  void assign(const clang::VarDecl &Variable, KnownValue New) {
    // Through a reference, any variable with the old value may have changed.
    KnownValue Old = Values.lookup(&Variable);
    if (Old && Variable.getType()->isReferenceType())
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

  /// Whether it is a narrow C string or an FBindString.
  static bool mayBeText(clang::QualType Type) {
    Type = Type.getNonReferenceType();
    return (!Type->isCharType() &&
            Type->getPointeeOrArrayElementType()->isCharType()) ||
           identifierOf(Type->getAsCXXRecordDecl()) ==
               engine::BindStringClassName;
  }

  static bool isConstant(const clang::VarDecl &Variable) {
    return Variable.getType().getNonReferenceType().isConstant(
        Variable.getASTContext());
  }

private:
  /// A pointer can be made to point to another binder.
  static bool mayChange(const clang::VarDecl &Variable, KnownValue Value) {
    return Value.isChangeable() ||
           (Value && Variable.getType().getNonReferenceType()->isPointerType());
  }

  llvm::DenseMap<const clang::VarDecl *, KnownValue> Values;
  std::vector<const clang::VarDecl *> Assignments;
};

} // namespace bindcheck

#endif
