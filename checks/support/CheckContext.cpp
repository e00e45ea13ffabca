#include "support/CheckContext.h"
#include "support/KnownTypes.h"

using namespace llvm;

namespace bindcheck {

bool CheckContext::mayBeInUnreadFile(llvm::StringRef Name,
                                     const CppType *Type) const {
  return isInUnreadFile(Model, Opts, Name, Type);
}

bool CheckContext::hasMisfit(const Bind &Call,
                             const script::Slot &Script) const {
  TypeFaultsByBind::const_iterator Entry = BindFaults.find(&Call);
  return Entry != BindFaults.end() &&
         any_of(Entry->second.Misfits,
                [&](const Misfit &Fault) { return Fault.Script == &Script; });
}

void reportMisfit(CheckContext &C, CheckId Check, const Bind &Call,
                  const SlotMisfit &Fault, const Explanation &Words) {
  StringRef Noun = Call.BindKind == Bind::Property ? "property " : "variable ";
  StringRef Verb = " is declared as ";
  if (Fault.UsedAs != Usage::Variable) {
    Noun = Fault.UsedAs == Usage::Result ? "the result of " : "parameter ";
    Verb = Fault.UsedAs == Usage::Result ? " returns " : " takes ";
  }
  Report &Draft =
      C.Reports
          .add(Check, Site::token(Call, Fault.token()),
               Noun + quote(Fault.Script->Name) + " " + Words.Problem)
          .effect(Words.Result)
          .followsFromRegistration(C.WrongTypes.explains(Fault));
  if (Fault.Cpp && Call.isVariable() && Call.Target->Name.empty())
    Draft.note(Fault.Counterpart.At, "this points to " + describe(*Fault.Cpp));
  else if (Fault.Cpp)
    Draft.note(Fault.Counterpart.At,
               describe(*Call.Target) + Verb + describe(*Fault.Cpp));
  for (const TextEdit &Change : Fault.Fix)
    Draft.replaceInString(Change.Replaced, Change.Replacement);
}

Report &reportScriptType(CheckContext &C, CheckId Check,
                         const ArgumentFault &Fault, const Twine &Message,
                         const std::optional<Effect> &Result) {
  const Parameter &Cpp = Fault.parameter();
  Report &Draft =
      C.Reports
          .add(Check, Site::argument(*Fault.Macro, Fault.script()), Message)
          .about("parameter " + Cpp.Name.Text)
          .breaksMacro()
          .followsFromRegistration(Fault.Mismatch &&
                                   C.WrongTypes.explains(*Fault.Mismatch));
  if (Result)
    Draft.effect(*Result);
  Draft.note(Cpp.TypeArgument.At,
             "its C++ type is " + quote(Cpp.TypeArgument.Text));
  return Fault.Correction ? Draft.replace(Fault.script(), *Fault.Correction)
                          : Draft;
}

} // namespace bindcheck
