// A script type at the end of a BIND that the engine refuses, or that does not
// fit its parameter:
//
//   DELEGATE_WRAPPER_BIND_OneParam(FOnHit, AActor*, Target, AActor*)
//
// Floats are left to float32, and types that are only in the wrong order to
// script-type-order.

#include "support/CheckContext.h"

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

void checkScriptType(CheckContext &C) {
  for (const ArgumentFault &Fault : C.MacroFaults.Singles) {
    if (!Fault.Mismatch)
      reportSyntaxError(C, Fault);
    else if (!Fault.Mismatch->isAboutFloat())
      reportMismatch(C, Fault);
  }
}

} // namespace bindcheck
