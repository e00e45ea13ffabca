#include "support/MisfitWording.h"
#include "base/Assert.h"
#include "base/Wording.h"
#include "engine/Layout.h"
#include "engine/Operators.h"
#include "script/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

constexpr StringLiteral ObjectForPointerEffect =
    "at run time the object's first bytes are taken for a pointer";

static Effect harmful(const Twine &Text) { return {Severity::High, Text}; }

Effect copiedWidthEffect(bool IsFloat, uint32_t From, uint32_t To) {
  return harmful("at run time the number is passed as " +
                 countOf(From, "byte") + " and read as " + utostr(To) +
                 ", so " +
                 (IsFloat     ? "a wrong value arrives"
                  : From > To ? "a large value is cut short"
                              : "it is filled up with garbage"));
}

std::optional<Effect> narrowedArgumentEffect(uint32_t From, const CppType &To) {
  const uint32_t Width = engine::integerWidth(To);
  if (!Width || Width >= From || To.is(CppType::Bool))
    return std::nullopt;
  return Effect(
      Severity::Low,
      "at run time the C++ reads the low " +
          (Width == 1 ? "byte" : countOf(Width, "byte")) +
          ", so each value that its parameter can hold arrives whole");
}

/// For an argument that the C++ only reads, where the editor shows no harm.
static std::optional<Effect> forgivenWidthEffect(const Misfit &Fault,
                                                 uint32_t ScriptBytes) {
  const script::Primitive Type = Fault.ScriptPart->Builtin;
  if (!Fault.is(Misfit::IntegerWidth))
    return std::nullopt;
  // Script clears the rest of the four bytes in which it passes a small value.
  // A call on Windows need not.
  if (!Fault.Script->isReference() && Fault.CppPart->Size <= 4 &&
      ScriptBytes < Fault.CppPart->Size &&
      is_contained({script::Primitive::Bool, script::Primitive::UInt8,
                    script::Primitive::UInt16},
                   Type))
    return harmful("the number arrives whole in the editor, but a packaged "
                   "game may fill it up with garbage");
  return narrowedArgumentEffect(ScriptBytes, *Fault.CppPart);
}

Effect widthEffect(const Misfit &Fault, uint32_t ScriptBytes) {
  bool IsFloat = Fault.CppPart->is(CppType::Floating);
  uint32_t CppBytes =
      IsFloat ? Fault.CppPart->Size : engine::integerWidth(*Fault.CppPart);
  if (Fault.isInElement())
    return harmful("at run time an element takes " +
                   countOf(ScriptBytes, "byte") + " in script and " +
                   utostr(CppBytes) +
                   " in C++, so each side misreads what the other stores");
  // The script owns an argument, and the C++ owns a result or a variable.
  bool IsArgument = Fault.UsedAs == Usage::Parameter;
  uint32_t OwnerBytes = IsArgument ? ScriptBytes : CppBytes;
  uint32_t UserBytes = IsArgument ? CppBytes : ScriptBytes;
  bool IsWritable = !Fault.Script->DataType.IsConst &&
                    (Fault.UsedAs == Usage::Variable ||
                     (Fault.Script->isReference() &&
                      Fault.Script->Mode != script::Passing::In));
  if (IsWritable)
    return harmful((IsArgument ? "at run time the C++ accesses "
                               : "at run time the script accesses ") +
                   countOf(UserBytes, "byte") + " where the variable has " +
                   utostr(OwnerBytes) + ", so a write " +
                   (UserBytes > OwnerBytes ? "overwrites the memory next to it"
                                           : "changes only part of it"));
  std::optional<Effect> Forgiven =
      IsArgument ? forgivenWidthEffect(Fault, ScriptBytes) : std::nullopt;
  return Forgiven ? *Forgiven
                  : copiedWidthEffect(IsFloat, OwnerBytes, UserBytes);
}

Effect droppedResultEffect(bool IsConstMethod) {
  if (IsConstMethod)
    return {Severity::Medium, "at run time the result is thrown away"};
  return {Severity::Low,
          "at run time the result is thrown away, and the call works"};
}

static bool fitsInRegister(const CppType &Result) {
  return !Result.is(CppType::Record) ||
         (Result.Size && Result.Size <= engine::ResultRegisterSize);
}

static Effect lostResultEffect(const CppType &Result, bool IsConstMethod) {
  if (!fitsInRegister(Result))
    return harmful("at run time the returned " + describe(Result) +
                   " overwrites the script engine's own memory");
  if (Result.NeedsDestructor)
    return {
        Severity::Medium,
        "at run time the result is thrown away, and what it owns is leaked"};
  return droppedResultEffect(IsConstMethod);
}

/// Whether a result that does not fit is without effect unless it is used. It
/// must then overwrite nothing, and need no destructor.
static bool harmsOnlyIfUsed(const Misfit &Fault) {
  const CppType &Value = Fault.Cpp->referent();
  const bool IsInRegister =
      Fault.Script->isReference() || Fault.Sense.is(Meaning::Builtin) ||
      Fault.Sense.is(Meaning::Enum) || Fault.Sense.is(Meaning::Object);
  if (IsInRegister)
    return Fault.Cpp->isIndirect() ||
           (fitsInRegister(Value) && !Value.NeedsDestructor);
  // An address is written where script has made room for the value.
  return Fault.is(Misfit::CopyForReference) && !Value.NeedsDestructor &&
         Value.Size >= engine::ResultRegisterSize;
}

static Effect otherSizeEffect(const Misfit &Fault) {
  const bool IsLargerInCpp = Fault.CppPart->Size > Fault.Sense.Cpp->Size;
  if (Fault.isInElement())
    return harmful("at run time each side looks for the elements in other "
                   "places, and misreads what the other stores");
  if (Fault.UsedAs == Usage::Variable)
    return harmful("at run time scripts read and write the memory next to it");
  return harmful(IsLargerInCpp
                     ? "at run time the result overwrites the script's "
                       "variables next to it"
                     : "at run time the rest of the script's value is never "
                       "constructed");
}

std::string describeRightSpelling(const Misfit &Fault) {
  CppType Number = *Fault.CppPart;
  Number.IsConst = false;
  std::string Opening =
      (Fault.isInElement() ? "holds a C++ " : "is a C++ ") + describe(Number);
  StringRef Spelling = primitiveFor(Number);
  if (Spelling.empty())
    return Opening + " and cannot be bound as " + quote(Fault.token());
  return Opening + (Fault.isInElement() ? ", which" : " and") +
         " must be bound as " + quote(Spelling);
}

static Explanation explainPassing(const Misfit &Fault, Misfit::Kind Kind) {
  std::string Cpp = describe(*Fault.Cpp);
  bool IsResult = Fault.UsedAs == Usage::Result;
  if (Kind == Misfit::ReferenceForCopy && IsResult)
    return {"is a reference in script, but C++ returns " + Cpp + " by value",
            harmful("at run time the value is taken for an address, and the "
                    "call crashes")};
  if (Kind == Misfit::ReferenceForCopy)
    return {"is a reference in script, but C++ takes " + Cpp + " by value",
            {Severity::Medium, "at run time the C++ writes to a copy, and the "
                               "script never sees the change"}};
  if (Kind == Misfit::CopyForReference && IsResult)
    return {
        "is a value in script, but C++ returns " + Cpp,
        harmful("at run time the script gets garbage in place of the value")};
  if (Kind == Misfit::CopyForReference)
    return {"is passed by value in script, but C++ takes " + Cpp,
            Fault.Sense.is(Meaning::Builtin) || Fault.Sense.is(Meaning::Enum)
                ? Effect(Severity::Medium,
                         "at run time what the C++ writes to it is lost")
                : harmful("at run time the C++ changes a variable that the "
                          "script passed as a copy")};
  if (Kind == Misfit::ObjectForPointerVariable && IsResult)
    return {
        "is the object itself in script, but C++ returns " + Cpp +
            ", the address of a pointer to it",
        harmful("at run time the pointer variable is taken for the object")};
  if (Kind == Misfit::ObjectForPointerVariable)
    return {"is the object itself in script, but C++ takes " + Cpp +
                ", which holds a pointer to it",
            harmful(ObjectForPointerEffect)};
  BINDCHECK_ASSERT(Kind == Misfit::PointerVariableForObject,
                   "the misfit is not about passing");
  return {"is " + quote(Fault.Script->Text) +
              " in script, a reference to a pointer variable, but " + Cpp +
              " in C++; drop the '&'",
          IsResult ? harmful(ObjectForPointerEffect)
                   : harmful("at run time the C++ gets the address of the "
                             "script's variable, and takes it for the object")};
}

std::string describeWrongPassing(const Misfit &Fault) {
  return Fault.WrongPassing
             ? "; it also " + explainPassing(Fault, *Fault.WrongPassing).Problem
             : "";
}

static Explanation explainKind(const Misfit &Fault, bool IsOfConstMethod) {
  auto Contrast = [&] {
    return "is " + quote(Fault.Script->Text) + " in script, but " +
           describe(*Fault.Cpp) + " in C++";
  };
  switch (Fault.MisfitKind) {
  case Misfit::CppAlias:
    return {describeRightSpelling(Fault), harmful(RefusedEffect)};
  case Misfit::NotATemplate:
    return {"gives template arguments to " + quote(Fault.token()) +
                ", which takes none",
            harmful(RefusedEffect)};
  case Misfit::OldEnumName:
    return {"names the enum " + quote(Fault.token()) + ", which script calls " +
                quote(Fault.token().rsplit("::").first),
            {Severity::Medium,
             "the declaration registers, but no script can call it"}};
  case Misfit::LostResult:
    return {Contrast(), lostResultEffect(*Fault.Cpp, IsOfConstMethod)};
  case Misfit::MissingResult:
    return {Contrast(), harmful(MissingResultEffect)};
  case Misfit::IntegerWidth:
    return {Contrast(), widthEffect(Fault, widthOf(Fault.ScriptPart->Builtin))};
  case Misfit::EnumWidth:
    return {(Fault.isInElement() ? "holds 1-byte enums in script, but "
                                 : "refers to a 1-byte enum in script, but ") +
                describe(*Fault.CppPart) + " has " +
                countOf(engine::integerWidth(*Fault.CppPart), "byte") +
                " in C++",
            widthEffect(Fault, 1)};
  case Misfit::OtherAllocator:
    return {Contrast() + "; script's containers have the default allocator",
            harmful("at run time the two sides look for the elements and their "
                    "count in different places")};
  case Misfit::OtherSize:
    return {Contrast() + "; " + quote(Fault.token()) + " has " +
                countOf(Fault.Sense.Cpp->Size, "byte") + ", and " +
                describe(*Fault.CppPart) + " has " +
                utostr(Fault.CppPart->Size),
            otherSizeEffect(Fault)};
  case Misfit::ObjectInPlace:
    return {"holds a pointer in script, but is given the object itself, " +
                describe(*Fault.CppPart) +
                "; give the address of a pointer to it",
            harmful(ObjectForPointerEffect)};
  case Misfit::UnrelatedType:
    return {Contrast() +
                (Fault.IsRenamed
                     ? "; script's " + quote(Fault.token()) +
                           " is registered for " + describe(*Fault.Sense.Cpp)
                     : ""),
            harmful(ConfusionEffect)};
  default:
    return explainPassing(Fault, Fault.MisfitKind);
  }
}

Explanation explain(const Misfit &Fault, bool IsOfConstMethod) {
  Explanation Words = explainKind(Fault, IsOfConstMethod);
  Words.Problem += describeWrongPassing(Fault);
  if (Fault.WrongPassing) {
    const Effect Other = explainPassing(Fault, *Fault.WrongPassing).Result;
    Words.Result = Other.Harm > Words.Result.Harm ? Other : Words.Result;
  }
  if (Fault.UsedAs == Usage::Result && Words.Result.Harm == Severity::High &&
      engine::hasSeldomUsedResult(Fault.Script->Name) && !Fault.isBadSyntax() &&
      harmsOnlyIfUsed(Fault))
    Words.Result = {Severity::Medium,
                    "at run time the operator works, but a script that uses "
                    "its result gets garbage"};
  return Words;
}

} // namespace bindcheck
