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
  /// The command of one of its C++ sources, even if that is gone.
  const Flags *Command = nullptr;
  /// The path of one of its sources that no tool has generated, likewise.
  std::string WrittenSource;
  /// Where its commands write, if that is another folder than theirs. They have
  /// then been copied from there.
  std::string OriginalFolder;
};

/// \p Module is one of UnrealBuild::compileFolders.
ModuleCompiles readModuleCompiles(const UnrealBuild &Build, Folder &Module,
                                  FolderTree &Tree, UnitReader &Commands);

} // namespace bindcheck::tool

#endif
