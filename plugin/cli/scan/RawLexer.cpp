#include "RawLexer.h"
#include "clang/Basic/CharInfo.h"

using namespace llvm;

namespace bindcheck::cli {

static bool isWordCharacter(char C) {
  return clang::isAsciiIdentifierContinue(C, /*AllowDollar=*/true);
}

static bool isLineEnd(char C) { return C == '\n' || C == '\r'; }

/// Joins the lines that end in a backslash.
static void splice(std::string &Text) {
  size_t Read = Text.find('\\');
  size_t Written = Read;
  if (Read == std::string::npos)
    return;
  while (Read < Text.size()) {
    const size_t After = Text.find_first_not_of(" \t", Read + 1);
    size_t From = Read;
    if (After != std::string::npos && isLineEnd(Text[After]))
      From = After + (Text.compare(After, 2, "\r\n") == 0 ? 2 : 1);
    Read = std::min(Text.find('\\', std::max(From, Read + 1)), Text.size());
    std::char_traits<char>::move(&Text[Written], &Text[From], Read - From);
    Written += Read - From;
  }
  Text.resize(Written);
}

RawLexer::RawLexer(std::string Source) : Text(std::move(Source)) {
  splice(Text);
  At = Text.c_str();
  Limit = At + Text.size();
}

void RawLexer::skipBlanks() {
  while (At != Limit) {
    if (isLineEnd(*At)) {
      if (IsInDirective)
        return;
      IsAtLineStart = true;
      ++At;
    } else if (static_cast<unsigned char>(*At) <= ' ') {
      ++At;
    } else if (At[0] == '/' && At[1] == '/') {
      At = std::find_if(At, Limit, isLineEnd);
    } else if (At[0] == '/' && At[1] == '*') {
      const size_t Close = StringRef(At, Limit - At).find("*/", 2);
      At = Close == StringRef::npos ? Limit : At + Close + 2;
    } else {
      return;
    }
  }
}

/// An apostrophe in inactive text opens nothing that outlasts its line.
void RawLexer::skipQuoted() {
  const char Quote = *At++;
  while (At != Limit && !isLineEnd(*At)) {
    const char Next = *At++;
    if (Next == Quote)
      return;
    if (Next == '\\' && At != Limit)
      ++At;
  }
}

void RawLexer::skipRawString() {
  constexpr size_t MaxDelimiter = 16;
  const StringRef Rest(At, Limit - At);
  const size_t Open = Rest.take_front(MaxDelimiter + 2).find('(');
  if (Open != StringRef::npos) {
    const std::string Closing = ")" + Rest.slice(1, Open).str() + "\"";
    if (size_t Close = Rest.find(Closing, Open); Close != StringRef::npos) {
      At += Close + Closing.size();
      return;
    }
  }
  skipQuoted();
}

RawToken RawLexer::word() {
  const char *Start = At;
  const bool IsNumber = clang::isDigit(*At);
  while (isWordCharacter(*At) ||
         (IsNumber && (*At == '.' || (*At == '\'' && isWordCharacter(At[1])))))
    ++At;
  const StringRef Word(Start, At - Start);
  if (*At == '"' && (Word == "R" || Word == "LR" || Word == "uR" ||
                     Word == "UR" || Word == "u8R")) {
    skipRawString();
    return {RawToken::String, StringRef(Start, At - Start)};
  }
  return {IsNumber ? RawToken::Number : RawToken::Identifier, Word};
}

RawToken RawLexer::next() {
  skipBlanks();
  if (At == Limit || isLineEnd(*At)) {
    IsInDirective = false;
    return {};
  }
  const bool IsFirst = std::exchange(IsAtLineStart, false);
  if (isWordCharacter(*At))
    return word();

  const char *Start = At;
  if (*At == '"' || *At == '\'') {
    skipQuoted();
    return {RawToken::String, StringRef(Start, At - Start)};
  }
  if (IsFirst && (*At == '#' || (At[0] == '%' && At[1] == ':'))) {
    At += *At == '#' ? 1 : 2;
    IsInDirective = true;
    skipBlanks();
    return {RawToken::Directive, word().Text};
  }
  const bool IsPair = (At[0] == ':' && At[1] == ':') ||
                      (At[0] == '#' && At[1] == '#') ||
                      (At[0] == '-' && At[1] == '>');
  At += IsPair ? 2 : 1;
  return {RawToken::Symbol, StringRef(Start, At - Start)};
}

StringRef RawLexer::headerName() {
  skipBlanks();
  if (*At != '"' && *At != '<')
    return {};
  const char Close = *At == '<' ? '>' : '"';
  const char *Last = std::find_if(
      At + 1, Limit, [&](char C) { return C == Close || isLineEnd(C); });
  if (*Last != Close)
    return {};
  const char *Start = std::exchange(At, Last + 1);
  return {Start, static_cast<size_t>(At - Start)};
}

} // namespace bindcheck::cli
