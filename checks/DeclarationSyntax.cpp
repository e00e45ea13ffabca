// A declaration string that the script engine refuses:
//
//   Actor.Method("AActor* GetOwner() const;", &AActor::GetOwner);
//
// For one that is empty, the fix is the whole declaration.
//
// The grammar and its error messages are in script/Parser.cpp.

#include "support/CheckContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

/// Returns the text to put in place of the `*` in `UFoo*`. There is none for
/// `FVector*`, which could be meant as a value or as a reference.
static std::optional<StringRef> fixObjectPointer(const Bind &Call,
                                                 const CheckContext &C) {
  const script::SyntaxError &Error = *Call.Syntax->Error;
  StringRef Rest =
      Call.Text.Value.substr(Error.Token.end() - Call.Text.Value.begin());
  if (Error.After.empty() || Rest.ltrim().take_front() == "*" ||
      !C.Types.meaning(Error.After, Call.Names).is(Meaning::Object))
    return std::nullopt;
  bool JoinsWords = Error.After.end() == Error.Token.begin() && !Rest.empty() &&
                    (isAlpha(Rest.front()) || Rest.front() == '_');
  return JoinsWords ? " " : "";
}

static void reportUnwritten(CheckContext &C, const Bind &Call,
                            const WrittenText &Written) {
  const StringRef Name = Call.Text.Value.trim();
  const std::string Problem = Name.empty() ? "the declaration is empty"
                                           : "the declaration is only a name";
  Site Place = Site::token(Call, Call.Syntax->Error->Token);
  Place.Token = Call.Text.Value;
  const bool IsWritten = Written.Obstacle.empty();
  Report &Draft =
      C.Reports
          .add(CheckId::DeclarationSyntax, Place,
               Problem + (IsWritten
                              ? "; write '" + Written.Text + "'"
                              : ", and cannot be written: " + Written.Obstacle))
          .effect(Severity::High, RefusedEffect);
  if (IsWritten)
    Draft.replaceInString(Call.Text.Value, Written.Text);
  else
    Draft.note(Written.ObstacleAt, "the C++ is here");
}

void checkDeclarationSyntax(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds) {
    const script::SyntaxError *Error = Call.Syntax->Error;
    if (!Error)
      continue;
    if (const std::optional<WrittenText> Written =
            Call.isLeftToWrite() ? C.writer().declare(Call) : std::nullopt) {
      reportUnwritten(C, Call, *Written);
      continue;
    }
    Report &Draft = C.Reports.add(
        CheckId::DeclarationSyntax, Site::token(Call, Error->Token),
        Error->Message + (Error->IsPastLimit ? ", so it was not checked" : ""));
    if (Error->IsPastLimit)
      Draft.pastLimit(true);
    else
      Draft.effect(Severity::High, RefusedEffect);
    if (Error->Replacement)
      Draft.replaceInString(Error->Replaced, *Error->Replacement);
    else if (auto Replacement = fixObjectPointer(Call, C))
      Draft.replaceInString(Error->Token, *Replacement);
  }

  // Some types parse, and are refused for what they name: `TCHAR`,
  // `FName<int>`.
  for (const auto &[Call, Faults] : C.BindFaults)
    for (const SlotMisfit &Fault : Faults.Misfits)
      if (Fault.isBadSyntax() && !Faults.FitsRealFunction)
        reportMisfit(C, CheckId::DeclarationSyntax, *Call, Fault,
                     explain(Fault));
}

} // namespace bindcheck
