#include "Check.h"

namespace bindcheck {

void CheckContext::reportArguments(CheckId Check, bool Floats) {
  for (const ArgumentFault &Fault : Arguments.Singles) {
    if (Fault.IsFloat != Floats)
      continue;
    const Argument &Script = Fault.In->ScriptTypes[Fault.Index];
    const Parameter &Cpp = Fault.In->Parameters[Fault.Index];
    Report &Added =
        Out.add(Check, *Fault.In, Script,
                Fault.Message + (Fault.Corrected && !Floats
                                     ? "; write " + quote(*Fault.Corrected)
                                     : ""))
            .refusal(Fault.IsRefusal)
            .effect(Fault.Effect)
            .note(Cpp.TypeArgument.At,
                  "its C++ type is " + quote(Cpp.TypeArgument.Text));
    if (Fault.Corrected)
      Added.replace(Script, *Fault.Corrected);
  }
}

void CheckContext::reportSignatures(CheckId Check, script::Misfit::Kind Kind) {
  for (const auto &[In, What, CppAt, CppNote] : Signatures) {
    if (What.MisfitKind != Kind)
      continue;
    Report &Added = Out.add(Check, *In, In->Text, What.Token, What.Problem)
                        .effect(What.Effect)
                        .note(CppAt, CppNote);
    for (const script::TextEdit &Each : What.Fix)
      Added.replaceInString(Each.Replaced, Each.Replacement);
  }
}

} // namespace bindcheck
