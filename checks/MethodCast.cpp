#include "Check.h"
#include "script/Layout.h"

using namespace llvm;

namespace bindcheck {

/// Whether memory that holds one type can be used as the other.
static bool areInterchangeable(const CppType &A, const CppType &B) {
  if (script::isErased(A) || script::isErased(B) || isSameType(A, B))
    return true;
  if (A.Pointee && B.Pointee)
    return areInterchangeable(*A.Pointee, *B.Pointee);
  if (A.Pointee || B.Pointee)
    return A.is(CppType::Pointer)   ? script::isObjectPointerTemplate(B)
           : B.is(CppType::Pointer) ? script::isObjectPointerTemplate(A)
                                    : false;
  if (script::integerWidth(A) || script::integerWidth(B))
    return script::integerWidth(A) == script::integerWidth(B);
  if (!A.is(CppType::Record) || !B.is(CppType::Record))
    return false;
  if (A.Name == B.Name && !A.Arguments.empty())
    return all_of(zip(A.Arguments, B.Arguments), [](const auto &Pair) {
      return areInterchangeable(*std::get<0>(Pair), *std::get<1>(Pair));
    });
  return !areUnrelated(A, B) ||
         (!A.Arguments.empty() && script::isErasedTemplate(B, A.Name)) ||
         (!B.Arguments.empty() && script::isErasedTemplate(A, B.Name));
}

static bool arePassedAlike(const CppType &A, const CppType &B) {
  // An enum travels in a register, whatever its width.
  if ((script::enumIn(A) && script::integerWidth(B)) ||
      (script::enumIn(B) && script::integerWidth(A)))
    return true;
  return areInterchangeable(A, B);
}

static bool areSameParameter(const CppType &A, const CppType &B) {
  // The ABI passes some classes by value just as it passes a reference.
  if (A.IsPassedByAddress && B.isIndirect())
    return areInterchangeable(A, *B.Pointee) &&
           (B.Pointee->IsConst || B.is(CppType::RValueReference));
  if (B.IsPassedByAddress && A.isIndirect())
    return areInterchangeable(B, *A.Pointee) && A.Pointee->IsConst;
  return arePassedAlike(A, B);
}

static StringRef effectOf(const CppType &Cast, const CppType &Real) {
  if (Cast.is(CppType::Void))
    return script::LostResultEffect;
  if (Real.is(CppType::Void))
    return script::StaleResultEffect;
  if (Cast.isIndirect() != Real.isIndirect())
    return "at run time a value and an address are taken for each other";
  if (Cast.is(CppType::Floating) && Real.is(CppType::Floating))
    return script::FloatWidthEffect;
  if (script::integerWidth(Cast) && script::integerWidth(Real))
    return script::IntegerWidthEffect;
  return script::ConfusionEffect;
}

static void judge(CheckContext &C, const Bind &In) {
  const CppEntity &Cast = *In.Target;
  const CppEntity &Real = In.Cast->Real;
  std::string Name = Real.Name.empty() ? "the function" : quote(Real.Name);
  auto Add = [&](const Twine &Message, StringRef Effect, Location RealAt) {
    C.Out.add(CheckId::MethodCast, In, In.Cast->At, "the cast " + Message)
        .effect(Effect)
        .note(RealAt, Name + " is declared here");
  };

  if (Cast.Class && Real.Class && Cast.Class->is(CppType::Record) &&
      Real.Class->is(CppType::Record) && areUnrelated(*Cast.Class, *Real.Class))
    return Add("makes " + Name + " a member of " + describe(*Cast.Class) +
                   ", but it belongs to " + describe(*Real.Class) +
                   ", an unrelated class",
               "at run time the method runs on an object of the wrong class",
               Real.At);
  if (Cast.Parameters.size() != Real.Parameters.size())
    return Add("gives " + Name + " " +
                   countOf(Cast.Parameters.size(), "parameter") +
                   ", but it takes " + std::to_string(Real.Parameters.size()),
               Cast.Parameters.size() > Real.Parameters.size()
                   ? "at run time the extra arguments are dropped"
                   : "at run time the missing arguments are garbage, since a "
                     "pointer to a function has no default arguments",
               Real.At);
  if (!arePassedAlike(*Cast.Type, *Real.Type))
    return Add("makes " + Name + " return " + describe(*Cast.Type) +
                   ", but it returns " + describe(*Real.Type),
               effectOf(*Cast.Type, *Real.Type), Real.At);
  for (size_t I = 0; I < Cast.Parameters.size(); ++I) {
    const CppType &Given = *Cast.Parameters[I].Type;
    const CppType &Taken = *Real.Parameters[I].Type;
    if (!areSameParameter(Given, Taken))
      return Add("passes parameter " + Twine(I + 1) + " of " + Name + " as " +
                     describe(Given) + ", but it takes " + describe(Taken),
                 effectOf(Given, Taken), Real.Parameters[I].At);
  }
}

void checkMethodCast(CheckContext &C) {
  for (const Bind &Each : C.Known.Binds)
    if (Each.Cast && Each.Target)
      judge(C, Each);
}

} // namespace bindcheck
