// A twin that is declared where UnrealHeaderTool does not look. The rules for
// that are in read/clang/Reflection.cpp.

#include "engine/BuildTools.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string reasonFor(Unreflected Why, StringRef Path) {
  switch (Why) {
  case Unreflected::No:
    break;
  case Unreflected::NotInHeader:
    return "it is not in a header";
  case Unreflected::NoReflectedType:
    return "no line in its header starts with UCLASS, USTRUCT, UENUM, "
           "UINTERFACE or UDELEGATE";
  case Unreflected::NoGeneratedInclude:
    return "its header does not include " +
           quote(engine::generatedHeaderOf(Path));
  case Unreflected::InsideMacro:
    return "it does not come straight from a DECLARE_DYNAMIC_DELEGATE macro";
  case Unreflected::InsideIfdef:
    return "it is inside an #ifdef or #ifndef block";
  case Unreflected::InsidePlainClass:
    return "it is inside a class that is not reflected";
  case Unreflected::InsideNamespace:
    return "it is inside a namespace";
  case Unreflected::InsideUnknownIf:
    return "it is under an #if that the tool does not know";
  case Unreflected::InsideExtern:
    return "it is inside an 'extern' block";
  case Unreflected::InsideStruct:
    return "it is inside a USTRUCT";
  case Unreflected::SecondOnLine:
    return "it is the second dynamic delegate on its line";
  }
  return "";
}

void checkUnreflectedDynamic(CheckContext &C) {
  for (const Wrapper &TheWrapper : C.wrappers()) {
    if (TheWrapper.TwinReflection == Unreflected::No ||
        !TheWrapper.isWrappable() || !TheWrapper.hasUsableTwin())
      continue;
    const bool IsSeen =
        TheWrapper.TwinReflection == Unreflected::InsideStruct ||
        TheWrapper.TwinReflection == Unreflected::SecondOnLine;
    C.Reports
        .add(CheckId::UnreflectedDynamic,
             Site::argument(TheWrapper, TheWrapper.Name),
             (IsSeen ? "UnrealHeaderTool cannot reflect "
                     : "UnrealHeaderTool will not see ") +
                 quote(TheWrapper.Twin.Name) + ", because " +
                 reasonFor(TheWrapper.TwinReflection,
                           C.Model.position(TheWrapper.Twin.At).path()))
        .effect(Severity::High,
                IsSeen
                    ? "the code that the tool generates for it does not compile"
                    : "the script engine never learns of the delegate, so the "
                      "wrapper's method that takes it is missing")
        .note(TheWrapper.Twin.At,
              quote(TheWrapper.Twin.Name) + " is declared here");
  }
}

} // namespace bindcheck
