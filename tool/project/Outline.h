// What one file's text shows, whichever way its conditions fall: the files that
// it includes, and whether it names the binder or a wrapper macro.

#ifndef BINDCHECK_TOOL_PROJECT_OUTLINE_H
#define BINDCHECK_TOOL_PROJECT_OUTLINE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include <vector>

namespace clang {
class LangOptions;
} // namespace clang

namespace bindcheck::tool {

/// For lexing a file without its command.
const clang::LangOptions &cppOptions();

/// Macros are told apart by this. A collision costs time, and nothing else.
uint32_t hashMacroName(llvm::StringRef Name);

/// Identifiers of which every compilation with a bind or a wrapper must contain
/// one: the binder's definition spells its name, and a macro's `#define` spells
/// the macro's. \p MacroStems are the values of the option `macro-name`.
llvm::StringSet<> bindWordsFor(llvm::ArrayRef<std::string> MacroStems);

struct Outline {
  struct Include {
    /// Without its quotes or angle brackets.
    std::string Name;
    bool IsQuoted = false;
    bool IsNext = false;
    /// It is under an #if other than the file's include guard.
    bool IsConditional = false;

    std::string spelling() const {
      return IsQuoted ? '"' + Name + '"' : '<' + Name + '>';
    }
    template <typename Archive> void transfer(Archive &A) {
      A(Name, IsQuoted, IsNext, IsConditional);
    }
  };

  std::vector<Include> Includes;
  /// So many of those come before anything else in the file.
  uint32_t LeadingIncludeCount = 0;
  /// So many bytes, after any byte order mark, hold only comments and whole
  /// directives and conditions, none of which defines a macro.
  uint32_t LeadingDirectivesSize = 0;
  /// The hashes of the names in its conditions.
  std::vector<uint32_t> TestedMacros;
  bool HasBindWord = false;
  /// It has an #include whose name comes from a macro.
  bool HasComputedInclude = false;
  /// Its encoding may have hidden any of the above.
  bool IsGarbled = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Includes, LeadingIncludeCount, LeadingDirectivesSize, TestedMacros,
      HasBindWord, HasComputedInclude, IsGarbled);
  }
};

Outline readOutline(llvm::StringRef Bytes,
                    const llvm::StringSet<> &BindWords = {});

} // namespace bindcheck::tool

#endif
