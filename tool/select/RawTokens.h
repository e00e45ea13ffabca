// A file's tokens before any preprocessing, as Clang's own lexer finds them.

#ifndef BINDCHECK_TOOL_SELECT_RAWTOKENS_H
#define BINDCHECK_TOOL_SELECT_RAWTOKENS_H

#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace bindcheck::tool {

struct RawToken {
  /// With any backslash and line end inside it taken out.
  llvm::StringRef Text;
  clang::tok::TokenKind Kind = clang::tok::unknown;
  bool FollowsSpace = false;

  bool is(clang::tok::TokenKind Other) const { return Kind == Other; }
  bool isWord() const { return is(clang::tok::raw_identifier); }
};

using RawTokens = llvm::ArrayRef<RawToken>;

/// Calls \p VisitDirective with the tokens after each `#` that starts a line,
/// and \p VisitCode with the tokens between directives. \p Text must be
/// followed by a zero. The tokens point into it and into \p Saver.
void lexRaw(llvm::StringRef Text, llvm::StringSaver &Saver,
            llvm::function_ref<void(RawTokens)> VisitDirective,
            llvm::function_ref<void(RawTokens)> VisitCode);

/// Whether a directive of this name reads another file.
bool isIncludeDirective(llvm::StringRef Name);

/// The tokens' text, with one blank wherever they had any.
std::string joinTokens(RawTokens Tokens);

} // namespace bindcheck::tool

#endif
