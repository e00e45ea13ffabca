// What one file's text shows, whichever way its conditions fall.

#ifndef BINDCHECK_TOOL_SELECT_OUTLINE_H
#define BINDCHECK_TOOL_SELECT_OUTLINE_H

#include "tool/select/Signs.h"

namespace bindcheck::tool {

/// Macros are told apart by this. A collision costs time, and nothing else.
uint32_t hashMacroText(llvm::StringRef Text);

struct Outline {
  struct Include {
    /// As written: `"Name.h"`, `<Name.h>`, or the use of a macro.
    std::string Text;
    bool IsNext = false;
    /// It is under an #if other than the file's include guard.
    bool IsConditional = false;

    template <typename Archive> void transfer(Archive &A) {
      A(Text, IsNext, IsConditional);
    }
  };
  struct Definition {
    uint32_t NameHash = 0;
    /// Of all that follows `#define`.
    uint32_t TextHash = 0;

    template <typename Archive> void transfer(Archive &A) {
      A(NameHash, TextHash);
    }
  };

  std::vector<Include> Includes;
  /// So many of those come before anything else in the file.
  uint32_t LeadingIncludeCount = 0;
  std::vector<Definition> Definitions;
  /// The hashes of the names in its conditions.
  std::vector<uint32_t> TestedMacros;
  Signs OwnSigns = 0;

  template <typename Archive> void transfer(Archive &A) {
    A(Includes, LeadingIncludeCount, Definitions, TestedMacros, OwnSigns);
  }
};

Outline readOutline(llvm::StringRef Bytes, const Vocabulary &Words);

} // namespace bindcheck::tool

#endif
