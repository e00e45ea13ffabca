#include "Check.h"
#include "llvm/Support/Path.h"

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
           quote(sys::path::stem(Path) + ".generated.h");
  case Unreflected::InsideMacro:
    return "it does not come straight from a DECLARE_DYNAMIC_DELEGATE macro";
  case Unreflected::InsideIfdef:
    return "it is inside an #ifdef or #ifndef block";
  case Unreflected::InsidePlainClass:
    return "it is inside a class that is not reflected";
  case Unreflected::InsideNamespace:
    return "it is inside a namespace";
  }
  return "";
}

void checkUnreflectedDynamic(CheckContext &C) {
  for (const Wrapper &Each : C.wrappers()) {
    if (Each.TwinReflection == Unreflected::No || !Each.isWrappable() ||
        !Each.hasUsableTwin())
      continue;
    C.Out
        .add(CheckId::UnreflectedDynamic, Each.Name.At,
             "UnrealHeaderTool will not see " + quote(Each.Twin.Name) +
                 ", because " +
                 reasonFor(Each.TwinReflection,
                           C.Known.position(Each.Twin.At).path()))
        .effect("the script engine never learns of the delegate, so the "
                "wrapper's method that takes it is missing")
        .note(Each.Twin.At, quote(Each.Twin.Name) + " is declared here");
  }
}

} // namespace bindcheck
