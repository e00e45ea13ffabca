// The modules that a packaged game leaves out, going by the .uplugin or
// .uproject beside the folder `Source` that a file lies in.

#ifndef BINDCHECK_READ_CLANG_EDITORMODULES_H
#define BINDCHECK_READ_CLANG_EDITORMODULES_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace bindcheck {

class EditorModules {
public:
  explicit EditorModules(const clang::SourceManager &SM) : SM(SM) {}

  /// The editor module that \p Loc lies in. Empty if there is none, or if that
  /// is not known.
  llvm::StringRef around(clang::SourceLocation Loc);

  /// Whether a class that is declared at \p Loc may be editor-only to the fork.
  bool mayHoldEditorClass(clang::SourceLocation Loc);

private:
  /// For each module, whether only the editor has it.
  using Modules = llvm::StringMap<bool>;
  const Modules &modulesOf(llvm::StringRef Folder);
  llvm::StringRef findModule(llvm::StringRef Path);
  std::string pathOf(clang::FileID File) const;

  const clang::SourceManager &SM;
  llvm::StringMap<Modules> ModulesByFolder;
  llvm::DenseMap<clang::FileID, llvm::StringRef> ModuleByFile;
};

} // namespace bindcheck

#endif
