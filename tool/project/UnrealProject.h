// The units of an Unreal project: whatever its build compiled, wherever the
// build tool put the commands.

#ifndef BINDCHECK_TOOL_PROJECT_UNREALPROJECT_H
#define BINDCHECK_TOOL_PROJECT_UNREALPROJECT_H

#include "tool/project/Project.h"

namespace bindcheck::tool {

/// Adds to \p Result what the project's latest build compiled, and what has
/// come since.
llvm::Error loadUnrealProject(const Request &Run, FolderTree &Tree,
                              Project &Result);

} // namespace bindcheck::tool

#endif
