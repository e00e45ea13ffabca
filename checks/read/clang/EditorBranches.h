// The branches of #if that a packaged game leaves out. They are read from the
// text, so that one in a precompiled header is found too.

#ifndef BINDCHECK_READ_CLANG_EDITORBRANCHES_H
#define BINDCHECK_READ_CLANG_EDITORBRANCHES_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace bindcheck {

class EditorBranches {
public:
  struct Branch {
    clang::SourceLocation DirectiveAt;
    /// The offsets of its code.
    unsigned Begin = 0;
    unsigned End = 0;
    /// Another branch of its #if has a call that may bind anything.
    bool MayHaveReplacement = false;
  };

  explicit EditorBranches(clang::Preprocessor &PP) : PP(PP) {}

  /// The outermost such branch around \p Loc in its file. Or else the one that
  /// defines a macro which \p Loc comes through, if a packaged game defines
  /// that as nothing. Otherwise null.
  const Branch *around(clang::SourceLocation Loc);

  /// What a packaged game defines a macro as, whose definition here is in such
  /// a branch.
  enum class PackagedMacro : uint8_t { Unknown, Empty, Zero };
  PackagedMacro whenPackaged(llvm::StringRef Name,
                             clang::SourceLocation DefinedAt);

  /// Whether the file of \p Loc has \p Name in a string that a packaged game
  /// may have and the editor does not.
  bool mayBeReplaced(llvm::StringRef Name, clang::SourceLocation Loc);

  /// Whether the file of \p Loc has \p Text outside such branches, other than
  /// in the literal at \p Own.
  bool hasOutside(llvm::StringRef Text, clang::SourceLocation Loc,
                  clang::SourceLocation Own);

  struct FileBranches {
    /// In order, and apart from each other.
    std::vector<Branch> EditorOnly;
    std::vector<llvm::StringRef> PackagedStrings;
    /// The macros that are defined outside those branches.
    llvm::StringMap<PackagedMacro> PackagedMacros;
  };

private:
  const FileBranches &scan(clang::FileID File);
  const Branch *aroundInFile(clang::SourceLocation Loc);

  clang::Preprocessor &PP;
  /// The scan of one file may start that of another.
  std::map<clang::FileID, FileBranches> Files;
};

} // namespace bindcheck

#endif
