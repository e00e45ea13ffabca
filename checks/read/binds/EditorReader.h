// Finds the binds that a packaged game lacks.

#ifndef BINDCHECK_READ_BINDS_EDITORREADER_H
#define BINDCHECK_READ_BINDS_EDITORREADER_H

#include "read/clang/EditorBranches.h"
#include "read/clang/EditorModules.h"
#include "read/clang/ReadContext.h"

namespace bindcheck {

class EditorReader {
public:
  explicit EditorReader(ReadContext &Ctx)
      : Ctx(Ctx), Branches(Ctx.PP), Modules(Ctx.SM) {}

  /// \p Places are those of a bind's call, and of the calls that lead to it.
  bool isEditorOnly(llvm::ArrayRef<clang::SourceLocation> Places);

  /// For a bind that is editor-only. Null if it cannot be marked or need not
  /// be, or if a packaged game may have another in its place.
  const EditorPlace *
  findNeedOfMark(const Bind &Call,
                 llvm::ArrayRef<clang::SourceLocation> Places);

private:
  bool isEditorCode(clang::SourceLocation Loc);
  bool mayBeEditorClass(const Bind &Call);

  ReadContext &Ctx;
  EditorBranches Branches;
  EditorModules Modules;
  /// The types that only the editor registers, of the first so many.
  llvm::StringSet<> EditorTypes;
  size_t SeenRegistrations = 0;
};

} // namespace bindcheck

#endif
