// A default argument that is written as in C++. The engine keeps it as text,
// and compiles it at each call that leaves the argument out:
//
//   Door.Method("void Open(AActor By = NULL)", ...);

#include "script/Lexer.h"
#include "support/CheckContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

using script::Primitive;
using script::Token;

namespace {

struct DefaultFault {
  std::string Problem;
  /// Empty if there is no single right text.
  StringRef Replacement = "";
};

} // namespace

/// Whether \p Text is one number, such as `0`, `-1` or `1.5f`.
static bool isNumber(StringRef Text) {
  Text.consume_front("-");
  return !Text.empty() && isDigit(Text.front()) &&
         all_of(Text, [](char C) { return isAlnum(C) || C == '.'; });
}

/// Whether \p Text starts as `(int)1` does.
static bool startsWithCast(StringRef Text) {
  return script::lex(Text).is('(') && script::lex(Text).is(Token::Builtin) &&
         script::lex(Text).is(')');
}

static std::optional<DefaultFault> findFault(const script::Slot &Parameter,
                                             const NameContext &Names) {
  const StringRef Text = Parameter.Default;
  const Primitive Type =
      Parameter.HasGap ? Primitive::None : Parameter.DataType.Builtin;
  if (Text == "NULL")
    return DefaultFault{
        "script has no 'NULL'",
        Names.meaning(Parameter.DataType).is(Meaning::Object) ? "nullptr" : ""};
  if (Text.starts_with("{") && Text.drop_front().ltrim() == "}")
    return DefaultFault{"script makes no value from braces"};
  if (startsWithCast(Text))
    return DefaultFault{"script has no casts in the style of C"};
  const std::string Conversion =
      "script does not convert it to " + quote(Parameter.DataType.Name);
  const bool IsEnum =
      !Parameter.HasGap && Names.meaning(Parameter.DataType).is(Meaning::Enum);
  if (Type == Primitive::Any || (Type == Primitive::None && !IsEnum))
    return std::nullopt;
  script::Type Scope;
  Scope.Name = script::scopeOfValue(Text);
  if (!Scope.Name.empty() &&
      Scope.Name != unqualifiedName(Parameter.DataType.Name) &&
      Names.meaning(Scope).is(Meaning::Enum))
    return DefaultFault{Conversion};
  if (IsEnum && isNumber(Text))
    return DefaultFault{Conversion};
  if (Type == Primitive::Bool && isNumber(Text))
    return DefaultFault{Conversion, Text == "0"   ? "false"
                                    : Text == "1" ? "true"
                                                  : ""};
  if (Text == "nullptr" ||
      (Type != Primitive::Bool && (Text == "true" || Text == "false")))
    return DefaultFault{Conversion};
  return std::nullopt;
}

void checkDefaultArgument(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds) {
    for (const script::Slot &Parameter : Call.Syntax->Parameters) {
      if (Parameter.Default.empty() || Call.Syntax->Error)
        continue;
      const std::optional<DefaultFault> Fault =
          findFault(Parameter, NameContext::of(C.Types, Call));
      // If the type is wrong, the default may be right for the true one.
      if (!Fault || C.hasMisfit(Call, Parameter))
        continue;
      Report &Draft = C.Reports
                          .add(CheckId::DefaultArgument,
                               Site::token(Call, Parameter.Default),
                               "the default " + quote(Parameter.Default) +
                                   " of parameter " + quote(Parameter.Name) +
                                   " cannot compile: " + Fault->Problem)
                          .effect(Severity::Medium,
                                  "the function registers, but a script that "
                                  "leaves the argument out does not compile");
      if (!Fault->Replacement.empty())
        Draft.replaceInString(Parameter.Default, Fault->Replacement);
    }
  }
}

} // namespace bindcheck
