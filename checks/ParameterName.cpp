// A wrapper that names its parameters differently from its twin, or a BIND
// that names them differently from its wrapper.

#include "rules/ParameterLists.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string listNames(ArrayRef<Parameter> Parameters) {
  std::string List;
  for (const Parameter &Param : Parameters)
    List += (List.empty() ? "" : ", ") + Param.Name.Text.str();
  return "(" + List + ")";
}

static void report(CheckContext &C, const Invocation &Macro,
                   StringRef MacroNoun, ArrayRef<Parameter> Other,
                   StringRef OtherName, Difference Diff) {
  const Argument &MacroParameter = Macro.Parameters[Diff.Index].Name;
  const Argument &OtherParameter = Other[Diff.Index].Name;
  bool IsSwap = Diff.DifferenceKind == Difference::Order;
  std::string Message =
      IsSwap ? (MacroNoun + " names its parameters " +
                listNames(Macro.Parameters) + ", but " + OtherName +
                " has them in the order " + listNames(Other))
                   .str()
             : ("parameter " + Twine(Diff.Index + 1) + " is named " +
                quote(MacroParameter.Text) + " in " + MacroNoun + ", but " +
                quote(OtherParameter.Text) + " in " + OtherName)
                   .str();
  C.Reports
      .add(CheckId::ParameterName, Site::argument(Macro, MacroParameter),
           Message)
      .about("parameter " + MacroParameter.Text)
      .effect(IsSwap ? Severity::High : Severity::Low,
              IsSwap ? "values go by position, so a script that trusts the "
                       "names gets each value under another's name"
                     : "scripts see one parameter under two names")
      .note(OtherParameter.At,
            OtherName + " names it " + quote(OtherParameter.Text));
}

static Differences againstTwin(const Invocation &Macro,
                               const Wrapper &TheWrapper) {
  if (!TheWrapper.isWrappable() || !TheWrapper.hasUsableTwin())
    return {};
  return compareNames(Macro.Parameters, TheWrapper.Twin.Parameters);
}

void checkParameterName(CheckContext &C) {
  for (const Wrapper &TheWrapper : C.wrappers())
    for (Difference Diff : againstTwin(TheWrapper, TheWrapper))
      report(C, TheWrapper, "the wrapper", TheWrapper.Twin.Parameters,
             quote(TheWrapper.Twin.Name), Diff);

  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    if (!Macro.BoundWrapper)
      continue;
    const Wrapper &BoundWrapper = *Macro.BoundWrapper;
    for (Difference Diff :
         compareNames(Macro.Parameters, BoundWrapper.Parameters))
      // If the BIND agrees with the twin, the wrapper is at fault and has its
      // own finding.
      if (!is_contained(againstTwin(BoundWrapper, BoundWrapper), Diff) ||
          is_contained(againstTwin(Macro, BoundWrapper), Diff))
        report(C, Macro, "the BIND", BoundWrapper.Parameters, "the wrapper",
               Diff);
  }
}

} // namespace bindcheck
