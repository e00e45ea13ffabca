// A script type at the end of a BIND that the engine refuses, or that does not
// fit its parameter:
//
//   DELEGATE_WRAPPER_BIND_OneParam(FOnHit, AActor*, Target, AActor*)
//
// Floats are left to float32, and types that are only in the wrong order to
// script-type-order.

#include "support/CheckContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

static std::string adviceFor(const ArgumentFault &Fault) {
  return Fault.Correction ? "; write " + quote(*Fault.Correction) : "";
}

static void reportSyntaxError(CheckContext &C, const ArgumentFault &Fault) {
  const script::SyntaxError &Error = *Fault.script().Syntax.Error;
  reportScriptType(
      C, CheckId::ScriptType, Fault,
      "the script type " + quote(Fault.script().Text) + " of parameter " +
          quote(Fault.parameter().Name.Text) +
          (Error.IsPastLimit ? " was not checked: " : " is refused: ") +
          printable(Error.Message) + adviceFor(Fault),
      Error.IsPastLimit ? std::nullopt
                        : std::optional(Effect(Severity::High, RefusedEffect)))
      .pastLimit(Error.IsPastLimit);
}

static void reportMismatch(CheckContext &C, const ArgumentFault &Fault) {
  Explanation Words = explain(*Fault.Mismatch);
  reportScriptType(C, CheckId::ScriptType, Fault,
                   "parameter " + quote(Fault.parameter().Name.Text) + " " +
                       Words.Problem + adviceFor(Fault),
                   Words.Result);
}

static void reportLeftOut(CheckContext &C, const WrapperBind &Macro) {
  std::vector<std::string> All, Added;
  const Parameter *First = nullptr;
  WrittenText Stuck;
  for (auto [Script, Cpp] : zip(Macro.ScriptTypes, Macro.Parameters)) {
    if (!Script.Text.empty()) {
      All.push_back(Script.Text.str());
      continue;
    }
    First = First ? First : &Cpp;
    const WrittenText Written = C.writer().scriptTypeOf(Cpp, Macro);
    All.push_back(Added.emplace_back(Written.Text));
    if (Stuck.Obstacle.empty())
      Stuck = Written;
  }
  const std::string Problem = Added.size() == 1
                                  ? "the script type of parameter " +
                                        quote(First->Name.Text) + " is left out"
                                  : "the script types of " +
                                        countOf(Added.size(), "parameter") +
                                        " are left out";
  const bool IsWritten = Stuck.Obstacle.empty();
  Report &Draft =
      C.Reports
          .add(CheckId::ScriptType, Site::argument(Macro, First->Name),
               Problem + (IsWritten
                              ? "; write " + quote(join(Added, ", "))
                              : ", and cannot be written: " + Stuck.Obstacle))
          .about("parameter " + First->Name.Text)
          .breaksMacro()
          .effect(Severity::High, Macro.HasErrors
                                      ? StringRef("the BIND does not compile")
                                      : StringRef(RefusedEffect));
  if (IsWritten)
    Draft.replace(Macro.Tail, Macro.Tail.Text.str() + ", " + join(All, ", "));
  else
    Draft.note(Stuck.ObstacleAt, "the C++ is here");
}

void checkScriptType(CheckContext &C) {
  for (const WrapperBind &Macro : C.Model.WrapperBinds)
    if (Macro.lacksScriptType())
      reportLeftOut(C, Macro);
  for (const ArgumentFault &Fault : C.MacroFaults.Singles) {
    if (!Fault.Mismatch)
      reportSyntaxError(C, Fault);
    else if (!Fault.Mismatch->isAboutFloat())
      reportMismatch(C, Fault);
  }
}

} // namespace bindcheck
