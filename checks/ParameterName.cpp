#include "Check.h"
#include "judge/ParameterLists.h"

using namespace llvm;

namespace bindcheck {

static std::string listNames(ArrayRef<Parameter> Parameters) {
  std::string List;
  for (const Parameter &Each : Parameters)
    List += (List.empty() ? "" : ", ") + Each.Name.Text.str();
  return "(" + List + ")";
}

static void report(CheckContext &C, const Invocation &Macro, StringRef Subject,
                   ArrayRef<Parameter> Other, StringRef OtherName,
                   Difference What) {
  const Argument &Mine = Macro.Parameters[What.Index].Name;
  const Argument &Theirs = Other[What.Index].Name;
  bool IsSwap = What.DifferenceKind == Difference::Order;
  std::string Message =
      IsSwap ? (Subject + " names its parameters " +
                listNames(Macro.Parameters) + ", but " + OtherName +
                " has them in the order " + listNames(Other))
                   .str()
             : ("parameter " + Twine(What.Index + 1) + " is named " +
                quote(Mine.Text) + " in " + Subject + ", but " +
                quote(Theirs.Text) + " in " + OtherName)
                   .str();
  C.Out.add(CheckId::ParameterName, Mine.At, Message)
      .effect(IsSwap ? "values go by position, so a script that trusts the "
                       "names gets each value under another's name"
                     : "scripts see one parameter under two names")
      .note(Theirs.At, OtherName + " names it " + quote(Theirs.Text));
}

static Differences againstTwin(const Invocation &Macro, const Wrapper &Of) {
  if (!Of.isWrappable() || !Of.hasUsableTwin())
    return {};
  return compareNames(Macro.Parameters, Of.Twin.Parameters);
}

void checkParameterName(CheckContext &C) {
  for (const Wrapper &Each : C.wrappers())
    for (Difference What : againstTwin(Each, Each))
      report(C, Each, "the wrapper", Each.Twin.Parameters,
             quote(Each.Twin.Name), What);

  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    if (!Each.Target)
      continue;
    const Wrapper &Target = *Each.Target;
    for (Difference What : compareNames(Each.Parameters, Target.Parameters))
      // Where the BIND sides with the twin, the wrapper is the one at fault.
      if (!is_contained(againstTwin(Target, Target), What) ||
          is_contained(againstTwin(Each, Target), What))
        report(C, Each, "the BIND", Target.Parameters, "the wrapper", What);
  }
}

} // namespace bindcheck
