#include "rules/MisfitWording.h"
#include "base/Assert.h"
#include "base/Wording.h"
#include "engine/Layout.h"
#include "script/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

std::string copiedWidthEffect(bool IsFloat, uint32_t From, uint32_t To) {
  return "at run time the number is passed as " + countOf(From, "byte") +
         " and read as " + utostr(To) + ", so " +
         (IsFloat     ? "a wrong value arrives"
          : From > To ? "a large value is cut short"
                      : "it is filled up with garbage");
}

std::string widthEffect(const Misfit &Fault, uint32_t ScriptBytes) {
  bool IsFloat = Fault.CppPart->is(CppType::Floating);
  uint32_t CppBytes =
      IsFloat ? Fault.CppPart->Size : engine::integerWidth(*Fault.CppPart);
  if (Fault.isInElement())
    return "at run time an element takes " + countOf(ScriptBytes, "byte") +
           " in script and " + utostr(CppBytes) +
           " in C++, so each side misreads what the other stores";
  // The script owns an argument, and the C++ owns a result or a variable.
  bool IsArgument = Fault.UsedAs == Usage::Parameter;
  uint32_t OwnerBytes = IsArgument ? ScriptBytes : CppBytes;
  uint32_t UserBytes = IsArgument ? CppBytes : ScriptBytes;
  bool IsWritable =
      !Fault.Script->DataType.IsConst &&
      (Fault.UsedAs == Usage::Variable || Fault.Script->isReference());
  if (!IsWritable)
    return copiedWidthEffect(IsFloat, OwnerBytes, UserBytes);
  return (IsArgument ? "at run time the C++ accesses "
                     : "at run time the script accesses ") +
         countOf(UserBytes, "byte") + " where the variable has " +
         utostr(OwnerBytes) + ", so a write " +
         (UserBytes > OwnerBytes ? "overwrites the memory next to it"
                                 : "changes only part of it");
}

std::string lostResultEffect(const CppType &Result) {
  return Result.is(CppType::Record)
             ? "at run time the returned " + describe(Result) +
                   " overwrites the script engine's own memory"
             : "at run time the result is thrown away";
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
    return {
        "is a reference in script, but C++ returns " + Cpp + " by value",
        "at run time the value is taken for an address, and the call crashes"};
  if (Kind == Misfit::ReferenceForCopy)
    return {"is a reference in script, but C++ takes " + Cpp + " by value",
            "at run time the C++ writes to a copy, and the script never sees "
            "the change"};
  if (Kind == Misfit::CopyForReference && IsResult)
    return {"is a value in script, but C++ returns " + Cpp,
            "at run time the script gets garbage in place of the value"};
  if (Kind == Misfit::CopyForReference)
    return {"is passed by value in script, but C++ takes " + Cpp,
            Fault.Sense.is(Meaning::Builtin) || Fault.Sense.is(Meaning::Enum)
                ? "at run time what the C++ writes to it is lost"
                : "at run time the C++ changes a variable that the script "
                  "passed as a copy"};
  if (Kind == Misfit::ObjectForPointerVariable && IsResult)
    return {"is the object itself in script, but C++ returns " + Cpp +
                ", the address of a pointer to it",
            "at run time the pointer variable is taken for the object"};
  if (Kind == Misfit::ObjectForPointerVariable)
    return {"is the object itself in script, but C++ takes " + Cpp +
                ", which holds a pointer to it",
            "at run time the object's first bytes are taken for a pointer"};
  BINDCHECK_ASSERT(Kind == Misfit::PointerVariableForObject,
                   "the misfit is not about passing");
  return {"is " + quote(Fault.Script->Text) +
              " in script, a reference to a pointer variable, but " + Cpp +
              " in C++; drop the '&'",
          IsResult
              ? "at run time the object's first bytes are taken for a pointer"
              : "at run time the C++ gets the address of the script's "
                "variable, and takes it for the object"};
}

std::string describeWrongPassing(const Misfit &Fault) {
  return Fault.WrongPassing
             ? "; it also " + explainPassing(Fault, *Fault.WrongPassing).Problem
             : "";
}

static Explanation explainKind(const Misfit &Fault) {
  auto Contrast = [&] {
    return "is " + quote(Fault.Script->Text) + " in script, but " +
           describe(*Fault.Cpp) + " in C++";
  };
  switch (Fault.MisfitKind) {
  case Misfit::CppAlias:
    return {describeRightSpelling(Fault), RefusedEffect.str()};
  case Misfit::NotATemplate:
    return {"gives template arguments to " + quote(Fault.token()) +
                ", which takes none",
            RefusedEffect.str()};
  case Misfit::OldEnumName:
    return {"names the enum " + quote(Fault.token()) + ", which script calls " +
                quote(Fault.token().rsplit("::").first),
            "the declaration registers, but no script can call it"};
  case Misfit::LostResult:
    return {Contrast(), lostResultEffect(*Fault.Cpp)};
  case Misfit::MissingResult:
    return {Contrast(), MissingResultEffect.str()};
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
            "at run time the two sides look for the elements and their count "
            "in different places"};
  case Misfit::UnrelatedType:
    return {Contrast() +
                (Fault.IsRenamed
                     ? "; script's " + quote(Fault.token()) +
                           " is registered for " + describe(*Fault.Sense.Cpp)
                     : ""),
            ConfusionEffect.str()};
  default:
    return explainPassing(Fault, Fault.MisfitKind);
  }
}

Explanation explain(const Misfit &Fault) {
  Explanation Words = explainKind(Fault);
  Words.Problem += describeWrongPassing(Fault);
  return Words;
}

} // namespace bindcheck
