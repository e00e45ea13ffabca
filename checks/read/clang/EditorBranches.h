// The branches of #if that a packaged game leaves out. They are read from the
// text, so that one in a precompiled header is found too.

#ifndef BINDCHECK_READ_CLANG_EDITORBRANCHES_H
#define BINDCHECK_READ_CLANG_EDITORBRANCHES_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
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

  /// The outermost such branch around \p Loc in its file, or null.
  const Branch *around(clang::SourceLocation Loc);

  /// Whether the file of \p Loc has \p Name in a string that a packaged game
  /// may have and the editor does not.
  bool mayBeReplaced(llvm::StringRef Name, clang::SourceLocation Loc);

  struct FileBranches {
    /// In order, and apart from each other.
    std::vector<Branch> EditorOnly;
    std::vector<llvm::StringRef> PackagedStrings;
  };

private:
  const FileBranches &scan(clang::FileID File);

  clang::Preprocessor &PP;
  llvm::DenseMap<clang::FileID, FileBranches> Files;
};

} // namespace bindcheck

#endif
