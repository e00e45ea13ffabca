// Rules out most of an engine without following its includes.
//
// UnrealBuildTool puts a module's headers on the search path of the modules
// that depend on it, and no other module can call it. So a module of the engine
// that does not have the binder's header on its search path holds no bind.

#ifndef BINDCHECK_TOOL_SELECT_ENGINEMODULES_H
#define BINDCHECK_TOOL_SELECT_ENGINEMODULES_H

#include "tool/project/Unit.h"
#include "llvm/ADT/DenseMap.h"

namespace bindcheck::tool {

class EngineModules {
public:
  /// \p Units are all that the run has.
  EngineModules(llvm::ArrayRef<Unit> Units, FolderTree &Tree);

  /// Whether \p Source is the engine's, and cannot reach the binder.
  bool lacksBinder(const Unit &Source);

private:
  bool searchesBinder(const Flags &Command);

  FolderTree &Tree;
  /// By the address of a search path, and of one of its folders' names.
  llvm::DenseMap<const void *, bool> Answers;
  /// Some unit finds the binder's header by its usual name. In a fork where
  /// none does, nothing is ruled out.
  bool IsBinderKnown = false;
};

} // namespace bindcheck::tool

#endif
