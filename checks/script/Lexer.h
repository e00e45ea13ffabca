// The tokens of a declaration string.

#ifndef BINDCHECK_SCRIPT_LEXER_H
#define BINDCHECK_SCRIPT_LEXER_H

#include "script/Declaration.h"

namespace bindcheck::script {

struct Token {
  enum Kind : uint8_t {
    End,
    Name,
    /// A reserved word that is not a type.
    Keyword,
    /// A reserved word that is one.
    Builtin,
    /// A number or a string.
    Constant,
    UnterminatedString,
    /// Punctuation, or a byte that starts no token.
    Symbol,
  };

  llvm::StringRef Text;
  Kind TokenKind = End;
  Primitive Type = Primitive::None;

  bool is(Kind K) const { return TokenKind == K; }
  bool is(char C) const { return Text.size() == 1 && Text.front() == C; }
  bool is(llvm::StringRef Spelling) const { return Text == Spelling; }
};

/// Takes one token, and the blanks and comments before it, from \p Rest.
Token lex(llvm::StringRef &Rest);

/// Whether \p Text is one word that is not reserved.
bool isName(llvm::StringRef Text);

/// The name by which the fork's manual calls \p Type.
llvm::StringRef primitiveName(Primitive Type);

/// The size in bytes of a number or a bool.
uint32_t widthOf(Primitive Type);

bool isFloating(Primitive Type);

/// The `EMode` of `EMode::Fast`. Empty for text of any other shape.
inline llvm::StringRef scopeOfValue(llvm::StringRef Text) {
  auto [Scope, Value] = Text.split("::");
  return !Value.empty() && isName(Scope.trim()) && isName(Value.trim())
             ? Scope.trim()
             : "";
}

} // namespace bindcheck::script

#endif
