// Macro invocations as tokens: taken from the preprocessor, or recovered from
// the source where a precompiled header kept only their results.

#ifndef BINDCHECK_READ_CLANG_MACROTOKENS_H
#define BINDCHECK_READ_CLANG_MACROTOKENS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/StringSaver.h"
#include <optional>
#include <vector>

namespace clang {
class IdentifierInfo;
class MacroArgs;
class MacroInfo;
class Preprocessor;
class Token;
} // namespace clang

namespace bindcheck {

struct MacroToken {
  llvm::StringRef Text;
  clang::SourceLocation Loc;
  /// An identifier or a keyword.
  bool IsWord = false;
  /// False only where the word is known never to have been a macro.
  bool MayBeMacro = false;
};

using Tokens = llvm::ArrayRef<MacroToken>;

struct MacroCall {
  MacroToken Name;
  std::vector<Tokens> Arguments;
  /// The closing parenthesis.
  clang::SourceLocation End;
};

/// Null for a word that the translation unit has never met. It adds nothing to
/// the identifier table that a precompiled header would then hold.
clang::IdentifierInfo *findIdentifier(clang::Preprocessor &PP,
                                      llvm::StringRef Word);

/// The tokens as text, spaced in one way however they were written.
std::string joinTokens(Tokens Input);

/// It expands macros by itself, so as to leave the preprocessor's state alone.
class MacroTokenReader {
public:
  explicit MacroTokenReader(clang::Preprocessor &PP) : PP(PP) {}

  /// Variadic arguments are split at their commas.
  MacroCall capture(const clang::Token &Name, const clang::MacroArgs &Arguments,
                    bool IsVariadic, clang::SourceLocation End);

  /// \p Input with its macros expanded as they were defined at \p At.
  Tokens expand(Tokens Input, clang::SourceLocation At);

  using NameTest = llvm::function_ref<bool(llvm::StringRef)>;
  /// The invocations of wanted macros that the outermost invocation around
  /// \p Loc is, or expands to.
  std::vector<MacroCall> recover(clang::SourceLocation Loc, NameTest IsWanted);

  /// The invocation that \p Close ends, as it is written in its file, if the
  /// macro's name contains \p Stem.
  std::optional<MacroCall> recoverEndingAt(clang::SourceLocation Close,
                                           llvm::StringRef Stem);

  /// Ends the life of all the Tokens so far, but not of their text.
  void releaseTokens() { Arena.Reset(); }

private:
  class Expansion;
  MacroToken convert(const clang::Token &Tok);
  llvm::SmallVector<MacroToken, 32> lexAgain(clang::SourceRange InFile);

  clang::Preprocessor &PP;
  llvm::BumpPtrAllocator Arena;
  llvm::BumpPtrAllocator TextArena;
  llvm::StringSaver Saver{TextArena};
};

} // namespace bindcheck

#endif
