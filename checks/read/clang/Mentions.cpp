#include "read/clang/Mentions.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace bindcheck {

void forEachNameOrBrace(StringRef Text, const LangOptions &Lang,
                        llvm::function_ref<void(const NameOrBrace &)> Visit) {
  Lexer Raw(SourceLocation(), Lang, Text.begin(), Text.begin(), Text.end());
  SmallVector<std::optional<unsigned>> Arms{std::nullopt};
  bool IsDirective = false;
  bool IsOperand = false;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    const bool FollowsHash =
        std::exchange(IsDirective, Tok.is(tok::hash) && Tok.isAtStartOfLine());
    const unsigned Offset = Raw.getCurrentBufferOffset() - Tok.getLength();
    if (Tok.isOneOf(tok::l_brace, tok::r_brace))
      Visit({Tok.is(tok::l_brace) ? "{" : "}", Offset, Arms.back()});
    if (Tok.isNot(tok::raw_identifier))
      continue;
    const StringRef Word = Tok.getRawIdentifier();
    if (FollowsHash && (Word == "endif" || Word.starts_with("el")) &&
        Arms.size() > 1)
      Arms.pop_back();
    if (FollowsHash && (Word.starts_with("if") || Word.starts_with("el")))
      Arms.emplace_back(Offset);
    if (!FollowsHash && !IsOperand)
      Visit({Word, Offset, Arms.back()});
    IsOperand = FollowsHash ? Word.contains("def") : Word == "defined";
  }
}

} // namespace bindcheck
