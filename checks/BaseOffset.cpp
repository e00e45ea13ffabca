// A bind whose C++ side takes a base class that is not at the start of the
// object. The engine hands the object's address on as it is:
//
//   class UDoor : public UObject, public IUsable {};
//   Door.Method("void Use()", &UDoor::Use); // a member of IUsable

#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string describePlace(const CppType &Base, uint64_t Offset,
                                 StringRef ScriptName) {
  CppType WithoutConst = Base;
  WithoutConst.IsConst = false;
  return describe(WithoutConst) + ", which lies " + countOf(Offset, "byte") +
         " into " + quote(ScriptName);
}

static void checkSelf(CheckContext &C, const Bind &Call) {
  const CppType *Self = Call.self();
  if (!Self || !Call.Class)
    return;
  const CppType *Class = NameContext::of(C.Types, Call).self().Cpp;
  if (!Class && !Call.Class->isTemplate())
    Class = Call.Class->Type;
  const uint64_t Offset = Class ? C.Types.baseOffset(*Class, *Self) : 0;
  if (!Offset || takesSelfLast(Call, *Call.Target, C.Types))
    return;
  const CppEntity &Target = *Call.Target;
  const std::string Place = describePlace(
      *Self, Offset, Call.Class->Name ? Call.Class->Name.Value : Class->Name);
  const std::string Cure =
      Call.isVariable()
          ? "give the offset in " + describe(*Class) + ", with STRUCT_OFFSET"
          : "bind a lambda whose self is " + describe(*Class);
  C.Reports
      .add(CheckId::BaseOffset, Site::name(Call),
           describe(Target) +
               (Target.Class ? " is a member of " : " takes as its self ") +
               Place + "; " + Cure)
      .effect(
          Severity::High,
          Call.isVariable()
              ? "at run time scripts read and write other data of the object"
              : "at run time the C++ takes the start of the object for that "
                "base, and uses the wrong memory")
      .note(Target.At, describe(Target) + " is here");
}

static void checkParameters(CheckContext &C, const Bind &Call) {
  const NameContext Names = NameContext::of(C.Types, Call);
  for (auto [Script, Cpp] : CallLayout(Call, *Call.Target).pairs(Call)) {
    const CppType &Taken = Cpp->Type->referent();
    const CppType *Given = Taken.is(CppType::Record)
                               ? Names.meaning(Script->DataType).Cpp
                               : nullptr;
    const uint64_t Offset = Given ? C.Types.baseOffset(*Given, Taken) : 0;
    if (Offset && !Script->IsAdaptive && !C.hasMisfit(Call, *Script))
      C.Reports
          .add(CheckId::BaseOffset, Site::token(Call, Script->DataType.Name),
               "C++ takes parameter " + quote(Script->Name) + " as " +
                   describePlace(Taken, Offset, Script->DataType.Name) +
                   "; take it as " + describe(*Given))
          .effect(Severity::High,
                  "at run time the C++ takes the start of the object for that "
                  "base, and uses the wrong memory")
          .note(Cpp->At, "the C++ parameter is here");
  }
}

void checkBaseOffset(CheckContext &C) {
  if (C.Model.BaseOffsets.empty())
    return;
  for (const Bind &Call : C.Model.Binds) {
    if (!calledTarget(Call))
      continue;
    checkSelf(C, Call);
    if (Call.Text && !Call.isVariable())
      checkParameters(C, Call);
  }
}

} // namespace bindcheck
