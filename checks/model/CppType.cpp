#include "model/CppType.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

bool CppType::isA(StringRef ClassName) const {
  return Name == ClassName || any_of(Bases, [&](const CppType *Base) {
           return Base->Name == ClassName;
         });
}

bool CppType::derivesFrom(const CppType &Base) const {
  return any_of(Bases, [&](const CppType *Candidate) {
    return Candidate->Id == Base.Id;
  });
}

bool isSameType(const CppType &A, const CppType &B) {
  if (A.TypeKind != B.TypeKind)
    return false;
  if (!A.Pointee)
    return A.Id == B.Id;
  return A.Pointee->IsConst == B.Pointee->IsConst &&
         A.Pointee->IsVolatile == B.Pointee->IsVolatile &&
         isSameType(*A.Pointee, *B.Pointee);
}

static bool mayDeriveFrom(const CppType &Derived, const CppType &Base) {
  if (Derived.derivesFrom(Base))
    return true;
  // A class that is only declared cannot be the base of a defined one, but it
  // can derive from it. Two instances of one template are taken as siblings.
  return !Derived.HasKnownBases &&
         (Derived.Arguments.empty() || Derived.Name != Base.Name);
}

bool areUnrelated(const CppType &A, const CppType &B) {
  return A.Id != B.Id && !mayDeriveFrom(A, B) && !mayDeriveFrom(B, A);
}

static std::string spell(const CppType &Type, bool KeepAliases) {
  std::string Const = Type.IsConst ? "const " : "";
  if (KeepAliases && !Type.Alias.empty())
    return Const + Type.Alias.str();
  if (Type.Pointee) {
    std::string Text = spell(*Type.Pointee, KeepAliases);
    if (Type.is(CppType::Pointer))
      return Text + (Type.IsConst ? "* const" : "*");
    if (Type.is(CppType::Array))
      return Text + "[]";
    return Text + (Type.is(CppType::Reference) ? "&" : "&&");
  }
  // Arguments lacks the `4` of `TBits<4>`, so such a type is spelled by its Id.
  bool NeedsId = Type.Name.empty() ||
                 (Type.Arguments.empty() && Type.Id.take_back() == ">");
  std::string Text = Const + (NeedsId ? Type.Id : Type.Name).str();
  StringRef Separator = "<";
  for (const CppType *Argument : Type.Arguments) {
    Text += Separator.str() + spell(*Argument, KeepAliases);
    Separator = ", ";
  }
  if (!Type.Allocator.empty())
    Text += ", " + Type.Allocator.str();
  return Type.Arguments.empty() ? Text : Text + ">";
}

std::string spell(const CppType &Type) { return spell(Type, true); }

std::string describe(const CppType &Type) {
  const CppType *Inner = &Type;
  while (Inner->Pointee && Inner->Alias.empty())
    Inner = Inner->Pointee;
  // Aliases such as int32 and FVector are too familiar to need an "aka".
  bool IsFamiliar =
      (Inner->is(CppType::Integer) && Inner->Alias.contains("int")) ||
      !Inner->Arguments.empty();
  std::string WithAliases = spell(Type, true);
  std::string WithoutAliases = spell(Type, false);
  if (IsFamiliar || WithAliases == WithoutAliases)
    return "'" + WithAliases + "'";
  return "'" + WithAliases + "' (aka '" + WithoutAliases + "')";
}

} // namespace bindcheck
