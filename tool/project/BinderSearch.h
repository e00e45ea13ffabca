// Rules out most of an engine without following its includes.
//
// UnrealBuildTool puts a module's headers on the search path of the modules
// that depend on it, and no other module can call it. So a module of the engine
// that does not have the binder's header on its search path holds no bind.

#ifndef BINDCHECK_TOOL_PROJECT_BINDERSEARCH_H
#define BINDCHECK_TOOL_PROJECT_BINDERSEARCH_H

#include "tool/base/FolderTree.h"
#include "tool/project/Flags.h"
#include "llvm/ADT/DenseMap.h"

namespace bindcheck::tool {

/// For the commands of one build, which all run in one directory.
class BinderSearch {
public:
  explicit BinderSearch(FolderTree &Tree) : Tree(Tree) {}

  /// Whether the binder's header is on the search path, by its usual name.
  bool succeedsFor(const Flags &Command);

private:
  FolderTree &Tree;
  /// By the address of a search path, and of one of its folders' names.
  llvm::DenseMap<const void *, bool> Answers;
};

} // namespace bindcheck::tool

#endif
