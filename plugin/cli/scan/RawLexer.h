// Splits C++ text into rough tokens, with no preprocessing. It needs none of a
// compile command, and runs several times as fast as Clang's raw lexer.

#ifndef BINDCHECK_PLUGIN_CLI_RAWLEXER_H
#define BINDCHECK_PLUGIN_CLI_RAWLEXER_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace bindcheck::cli {

struct RawToken {
  enum Kind : uint8_t { End, Identifier, String, Number, Symbol, Directive };

  Kind TokenKind = End;
  /// For a Directive, its name.
  llvm::StringRef Text;

  explicit operator bool() const { return TokenKind != End; }
  bool is(Kind K) const { return TokenKind == K; }
  bool is(char Wanted) const {
    return TokenKind == Symbol && Text.size() == 1 && Text.front() == Wanted;
  }
  bool is(llvm::StringRef Wanted) const { return Text == Wanted; }
};

class RawLexer {
public:
  explicit RawLexer(std::string Source);
  RawLexer(const RawLexer &) = delete;
  RawLexer &operator=(const RawLexer &) = delete;

  /// After a Directive come its operands, and then one End.
  RawToken next();

  /// Takes a "name" or a <name>, with its delimiters, if that comes next.
  llvm::StringRef headerName();

  /// The character that touches the last token.
  char following() const { return *At; }

private:
  void skipBlanks();
  void skipQuoted();
  void skipRawString();
  RawToken word();

  std::string Text;
  const char *At;
  const char *Limit;
  bool IsAtLineStart = true;
  bool IsInDirective = false;
};

} // namespace bindcheck::cli

#endif
