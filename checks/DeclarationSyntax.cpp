#include "Check.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

/// For the `*` of `UFoo*`, the text to put in its place. Any other pointer
/// could be meant as a value or as a reference.
static std::optional<StringRef> cureObjectPointer(const Bind &In,
                                                  const CheckContext &C) {
  const script::SyntaxError &Error = *In.Parsed->Error;
  StringRef Rest =
      In.Text.Value.substr(Error.Token.end() - In.Text.Value.begin());
  if (Error.After.empty() || Rest.ltrim().take_front() == "*" ||
      !C.Types.meaning(Error.After, In.Names).is(script::Meaning::Object))
    return std::nullopt;
  bool JoinsWords = Error.After.end() == Error.Token.begin() && !Rest.empty() &&
                    (isAlpha(Rest.front()) || Rest.front() == '_');
  return JoinsWords ? " " : "";
}

void checkDeclarationSyntax(CheckContext &C) {
  for (const Bind &Each : C.Known.Binds) {
    const script::SyntaxError *Error = Each.Parsed->Error;
    if (!Error)
      continue;
    Report &Added = C.Out.add(
        CheckId::DeclarationSyntax, Each, Each.Text, Error->Token,
        Error->Message + (Error->IsLimit ? ", so it was not checked" : ""));
    if (Error->IsLimit)
      Added.refusal(true);
    else
      Added.effect(script::RefusedEffect);
    if (Error->Replacement)
      Added.replaceInString(Error->Replaced, *Error->Replacement);
    else if (auto Cure = cureObjectPointer(Each, C))
      Added.replaceInString(Error->Token, *Cure);
  }
  C.reportSignatures(CheckId::DeclarationSyntax, script::Misfit::Refused);
}

} // namespace bindcheck
