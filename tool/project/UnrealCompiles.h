// Reads the compile commands that UnrealBuildTool left in response files.

#ifndef BINDCHECK_TOOL_PROJECT_UNREALCOMPILES_H
#define BINDCHECK_TOOL_PROJECT_UNREALCOMPILES_H

#include "tool/base/Problem.h"
#include "tool/project/Unit.h"
#include "tool/project/UnrealBuild.h"

namespace bindcheck::tool {

/// The compiles of one module.
struct ModuleCompiles {
  std::vector<Unit> Units;
  /// The commands that write precompiled headers.
  std::vector<Unit> PchWriters;
  /// For the response files that could not be read.
  std::vector<Problem> Problems;
  /// Response files that an earlier build left behind.
  size_t StaleCount = 0;
};

/// \p Module is one of UnrealBuild::moduleFolders.
ModuleCompiles readModuleCompiles(const UnrealBuild &Build, Folder &Module,
                                  FolderTree &Tree, UnitReader &Commands);

} // namespace bindcheck::tool

#endif
