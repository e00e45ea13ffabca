// A cast that gives a function a signature which is called differently from its
// real one. METHODPR is a C-style cast, so this compiles:
//
//   bool UDoor::Open();
//   Door.Method("void Open()", METHODPR(void, UDoor, Open, ()));

#include "engine/Layout.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

/// Whether memory that holds one type can be used as the other.
static bool areInterchangeable(const CppType &A, const CppType &B) {
  if (engine::isErased(A) || engine::isErased(B) || isSameType(A, B))
    return true;
  if (A.Pointee && B.Pointee)
    return areInterchangeable(*A.Pointee, *B.Pointee);
  if (A.Pointee || B.Pointee)
    return A.is(CppType::Pointer)   ? engine::isObjectPointerTemplate(B)
           : B.is(CppType::Pointer) ? engine::isObjectPointerTemplate(A)
                                    : false;
  if (engine::integerWidth(A) || engine::integerWidth(B))
    return engine::integerWidth(A) == engine::integerWidth(B);
  if (!A.is(CppType::Record) || !B.is(CppType::Record))
    return false;
  if (A.Name == B.Name && !A.Arguments.empty())
    return all_of(zip(A.Arguments, B.Arguments), [](const auto &Pair) {
      return areInterchangeable(*std::get<0>(Pair), *std::get<1>(Pair));
    });
  return !areUnrelated(A, B) ||
         (!A.Arguments.empty() && engine::isErasedTemplate(B, A.Name)) ||
         (!B.Arguments.empty() && engine::isErasedTemplate(A, B.Name));
}

static bool arePassedAlike(const CppType &A, const CppType &B) {
  // An enum travels in a register, whatever its width.
  if ((engine::enumIn(A) && engine::integerWidth(B)) ||
      (engine::enumIn(B) && engine::integerWidth(A)))
    return true;
  return areInterchangeable(A, B);
}

static bool areSameParameter(const CppType &A, const CppType &B) {
  // The ABI passes some classes by value through a hidden pointer, so `FString`
  // and `const FString&` are passed alike.
  if (A.IsPassedByAddress && B.isIndirect())
    return areInterchangeable(A, *B.Pointee) &&
           (B.Pointee->IsConst || B.is(CppType::RValueReference));
  if (B.IsPassedByAddress && A.isIndirect())
    return areInterchangeable(B, *A.Pointee) && A.Pointee->IsConst;
  return arePassedAlike(A, B);
}

/// What happens when a value that is passed as \p From is read as \p To.
static Effect effectOf(const CppType &From, const CppType &To) {
  if (From.is(CppType::Void))
    return {Severity::High, MissingResultEffect};
  if (From.isIndirect() != To.isIndirect())
    return {Severity::High,
            From.isIndirect()
                ? "at run time an address is taken for the value"
                : "at run time the value is taken for an address"};
  if (From.is(CppType::Floating) && To.is(CppType::Floating))
    return copiedWidthEffect(/*IsFloat=*/true, From.Size, To.Size);
  if (engine::integerWidth(From) && engine::integerWidth(To))
    return copiedWidthEffect(/*IsFloat=*/false, engine::integerWidth(From),
                             engine::integerWidth(To));
  return {Severity::High, ConfusionEffect};
}

static Effect resultEffect(const Bind &Call, const CppType &Real,
                           const CppType &Cast) {
  if (!Cast.is(CppType::Void))
    return effectOf(Real, Cast);
  if (!Real.is(CppType::Record))
    return droppedResultEffect(Call.Syntax->IsConst);
  return {Severity::High,
          "at run time nothing makes room for the result, so the function may "
          "write it over its object or an argument"};
}

static void compareCast(CheckContext &C, const Bind &Call) {
  const CppEntity &Cast = *Call.Target;
  const CppEntity &RealFunction = Call.Cast->RealFunction;
  std::string Name =
      RealFunction.Name.empty() ? "the function" : quote(RealFunction.Name);
  auto Add = [&](const Twine &Message, const Effect &Result, Location RealAt) {
    C.Reports
        .add(CheckId::MethodCast, Site::call(Call, Call.Cast->At),
             "the cast " + Message)
        .effect(Result)
        .note(RealAt, Name + " is declared here");
  };

  if (Cast.Class && RealFunction.Class && Cast.Class->is(CppType::Record) &&
      RealFunction.Class->is(CppType::Record) &&
      areUnrelated(*Cast.Class, *RealFunction.Class))
    return Add("makes " + Name + " a member of " + describe(*Cast.Class) +
                   ", but it belongs to " + describe(*RealFunction.Class) +
                   ", an unrelated class",
               Call.FindsOwnMethod
                   ? Effect(Severity::Low, OwnMethodEffect)
                   : Effect(Severity::High, "at run time the method runs on an "
                                            "object of the wrong class"),
               RealFunction.At);
  if (Cast.Parameters.size() != RealFunction.Parameters.size())
    return Add(
        "gives " + Name + " " + countOf(Cast.Parameters.size(), "parameter") +
            ", but it takes " + std::to_string(RealFunction.Parameters.size()),
        Cast.Parameters.size() > RealFunction.Parameters.size()
            ? Effect(Severity::Medium, DroppedArgumentsEffect)
            : Effect(Severity::High,
                     "at run time the missing arguments are garbage, since a "
                     "pointer to a function has no default arguments"),
        RealFunction.At);
  if (!arePassedAlike(*Cast.Type, *RealFunction.Type))
    return Add("makes " + Name + " return " + describe(*Cast.Type) +
                   ", but it returns " + describe(*RealFunction.Type),
               resultEffect(Call, *RealFunction.Type, *Cast.Type),
               RealFunction.At);
  for (size_t I = 0; I < Cast.Parameters.size(); ++I) {
    const CppType &CastType = *Cast.Parameters[I].Type;
    const CppType &RealType = *RealFunction.Parameters[I].Type;
    if (!areSameParameter(CastType, RealType))
      return Add(
          "passes parameter " + Twine(I + 1) + " of " + Name + " as " +
              describe(CastType) + ", but it takes " + describe(RealType),
          narrowedArgumentEffect(engine::integerWidth(CastType), RealType)
              .value_or(effectOf(CastType, RealType)),
          RealFunction.Parameters[I].At);
  }
}

void checkMethodCast(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds) {
    if (!Call.Cast || !Call.Target)
      continue;
    // The cast is right for the method that was meant. The one mistake is the
    // class, which signature-mismatch reports.
    if (Call.FindsOwnMethod && Call.Text && Call.self() &&
        !mayBeSelf(Call, *Call.self(), C.Types))
      continue;
    compareCast(C, Call);
  }
}

} // namespace bindcheck
