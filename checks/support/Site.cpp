#include "support/Site.h"
#include "script/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

using script::Token;

std::string normalize(StringRef ScriptText) {
  std::string Text;
  for (Token Tok = script::lex(ScriptText); !Tok.is(Token::End);
       Tok = script::lex(ScriptText)) {
    if (!Text.empty() && !Tok.is(Token::Symbol) &&
        !StringRef("(<:").contains(Text.back()))
      Text += ' ';
    Text += Tok.Text;
  }
  return Text;
}

/// Which token of \p Text starts at \p Part, counting from 1.
static unsigned tokenNumber(StringRef Text, StringRef Part) {
  unsigned Number = 1;
  for (Token Tok = script::lex(Text);
       !Tok.is(Token::End) && Tok.Text.begin() < Part.begin();
       Tok = script::lex(Text))
    ++Number;
  return Number;
}

/// "FVector: float64 Size() const"
static std::string subjectOf(const Bind &Call) {
  std::string Owner =
      Call.Class ? normalize(Call.Class->Name.Value) : Call.Namespace.str();
  return (Owner.empty() ? "" : Owner + ": ") + normalize(Call.Text.Value);
}

Site Site::other(Location At, const Twine &Subject) {
  Site Result;
  Result.At = At;
  Result.Subject = Subject.str();
  return Result;
}

Site Site::about(const Twine &Detail) const {
  Site Result = *this;
  Result.Subject += ": " + Detail.str();
  return Result;
}

Site Site::argument(const Invocation &Macro, const Argument &At) {
  Site Result = other(At.At, Macro.Macro.Text + "(" + Macro.Name.Text + ")");
  Result.Length = At.EditableLength;
  Result.Macro = &Macro;
  return Result;
}

Site Site::call(const Bind &Call, Location At) {
  Site Result = other(At, subjectOf(Call));
  Result.Call = &Call;
  return Result;
}

Site Site::token(const Bind &Call, StringRef Token) {
  Site Result = call(Call, Location::None);
  Result.Subject += ": token " + utostr(tokenNumber(Call.Text.Value, Token));
  Result.Text = Call.Text;
  Result.Token = Token;
  return Result;
}

Site Site::registration(const Registration &Entry) {
  const BoundClass &Class = *Entry.Class;
  if (Class.Name)
    return className(Class);
  return other(Entry.At, Entry.LocalName.empty() && Class.Type
                             ? Class.Type->Id
                             : Entry.LocalName);
}

Site Site::name(const Bind &Call) {
  const StringRef Name = Call.Syntax->Result.Name;
  return Name.empty() ? call(Call, Call.At) : token(Call, Name);
}

Site Site::className(const BoundClass &Class, const Bind *Call) {
  Site Result = other(Location::None, normalize(Class.Name.Value));
  Result.Text = Class.Name;
  Result.Token = Class.baseName();
  Result.Call = Call;
  return Result;
}

} // namespace bindcheck
