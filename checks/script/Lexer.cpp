#include "script/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ConvertUTF.h"
#include <array>

using namespace llvm;

namespace bindcheck::script {

static Primitive primitiveNamed(StringRef Word) {
  return StringSwitch<Primitive>(Word)
      .Case("void", Primitive::Void)
      .Case("bool", Primitive::Bool)
      .Case("int", Primitive::Int32)
      .Case("int8", Primitive::Int8)
      .Case("int16", Primitive::Int16)
      .Case("int32", Primitive::Int32)
      .Case("int64", Primitive::Int64)
      .Case("uint", Primitive::UInt32)
      .Case("uint8", Primitive::UInt8)
      .Case("uint16", Primitive::UInt16)
      .Case("uint32", Primitive::UInt32)
      .Case("uint64", Primitive::UInt64)
      .Case("float", Primitive::Float)
      .Case("float32", Primitive::Float32)
      .Case("float64", Primitive::Float64)
      .Case("double", Primitive::Float64)
      .Default(Primitive::None);
}

StringRef primitiveName(Primitive Type) {
  static constexpr StringLiteral Names[] = {
      "",       "void",    "bool",    "int8",   "int16",
      "int",    "int64",   "uint8",   "uint16", "uint",
      "uint64", "float32", "float64", "float",  "?"};
  return Names[static_cast<size_t>(Type)];
}

uint32_t widthOf(Primitive Type) {
  switch (Type) {
  case Primitive::Int16:
  case Primitive::UInt16:
    return 2;
  case Primitive::Int32:
  case Primitive::UInt32:
  case Primitive::Float32:
    return 4;
  case Primitive::Int64:
  case Primitive::UInt64:
  case Primitive::Float64:
    return 8;
  default:
    return 1;
  }
}

bool isFloating(Primitive Type) {
  return Type == Primitive::Float32 || Type == Primitive::Float64 ||
         Type == Primitive::Float;
}

static bool isKeyword(StringRef Word) {
  static constexpr StringLiteral Keywords[] = {
      "const",   "in",        "out",     "inout",       "unresolved_object",
      "access",  "auto",      "break",   "case",        "Cast",
      "class",   "continue",  "default", "do",          "else",
      "enum",    "false",     "for",     "fallthrough", "if",
      "import",  "local",     "mixin",   "namespace",   "nullptr",
      "private", "protected", "return",  "struct",      "switch",
      "true",    "while"};
  return is_contained(Keywords, Word);
}

static bool isWordByte(char C) {
  static constexpr std::array<bool, 256> Table = [] {
    std::array<bool, 256> Bytes{};
    for (unsigned I = 0; I < Bytes.size(); ++I)
      Bytes[I] = (I >= '0' && I <= '9') || I == '_' ||
                 ((I | 0x20) >= 'a' && (I | 0x20) <= 'z');
    return Bytes;
  }();
  return Table[static_cast<unsigned char>(C)];
}

static void skipBlanks(StringRef &Rest) {
  while (!Rest.empty()) {
    char C = Rest.front();
    if (C == ' ' || C == '\t' || C == '\n' || C == '\r')
      Rest = Rest.drop_front();
    else if (C == '/' && Rest.starts_with("//"))
      Rest = Rest.substr(Rest.find('\n'));
    else if (C == '/' && Rest.starts_with("/*"))
      Rest = Rest.substr(Rest.find("*/", 2)).substr(2);
    else if (C != '\xEF' || !Rest.consume_front("\xEF\xBB\xBF"))
      return;
  }
}

/// The length of the string at the start of \p Text, or npos if it never ends.
static size_t stringLength(StringRef Text) {
  constexpr StringLiteral Heredoc = R"(""")";
  if (Text.starts_with(Heredoc)) {
    size_t Close = Text.find(Heredoc, Heredoc.size());
    return Close == StringRef::npos ? Close : Close + Heredoc.size();
  }
  for (size_t I = 1; I < Text.size(); I += Text[I] == '\\' ? 2 : 1)
    if (Text[I] == Text.front())
      return I + 1;
  return StringRef::npos;
}

static Token take(StringRef &Rest, size_t Length, Token::Kind Kind) {
  Token Result{{Rest.begin(), Length}, Kind};
  Rest = {Rest.begin() + Length, Rest.size() - Length};
  return Result;
}

static Token takeWord(StringRef &Rest) {
  char First = Rest.front();
  size_t Length = 0;
  while (Length < Rest.size()) {
    if (isWordByte(Rest[Length]))
      ++Length;
    else if (Rest[Length] == Gap.front() &&
             Rest.substr(Length).starts_with(Gap))
      Length += Gap.size();
    else
      break;
  }
  Token Word =
      take(Rest, Length, isDigit(First) ? Token::Constant : Token::Name);
  // Most words are Unreal names and start with a capital. `Cast` is the only
  // reserved word that does.
  if (First < 'a' && !Word.is("Cast"))
    return Word;
  Word.Type = primitiveNamed(Word.Text);
  if (Word.Type != Primitive::None)
    Word.TokenKind = Token::Builtin;
  else if (isKeyword(Word.Text))
    Word.TokenKind = Token::Keyword;
  return Word;
}

/// Kept out of line, so that the common tokens do not pay for it.
LLVM_ATTRIBUTE_NOINLINE static Token lexAnything(StringRef &Rest) {
  skipBlanks(Rest);
  if (Rest.empty())
    return take(Rest, 0, Token::End);
  char First = Rest.front();
  if (isWordByte(First) || Rest.starts_with(Gap))
    return takeWord(Rest);
  if (First == '"' || First == '\'') {
    size_t Length = stringLength(Rest);
    return Length == StringRef::npos
               ? take(Rest, Rest.size(), Token::UnterminatedString)
               : take(Rest, Length, Token::Constant);
  }
  if ((First == ':' || First == '&') && Rest.size() > 1 && Rest[1] == First)
    return take(Rest, 2, Token::Symbol);
  return take(Rest, std::min<size_t>(getNumBytesForUTF8(First), Rest.size()),
              Token::Symbol);
}

bool isName(StringRef Text) {
  const Token First = lex(Text = Text.trim());
  return First.is(Token::Name) && Text.empty();
}

Token lex(StringRef &Rest) {
  if (Rest.size() > 1 && Rest.front() == ' ')
    Rest = Rest.drop_front();
  char First = Rest.empty() ? '\0' : Rest.front();
  if (isWordByte(First))
    return takeWord(Rest);
  if (First == '(' || First == ')' || First == ',')
    return take(Rest, 1, Token::Symbol);
  return lexAnything(Rest);
}

} // namespace bindcheck::script
