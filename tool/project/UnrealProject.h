// The units of an Unreal project: its modules', its plugins' and the engine's.

#ifndef BINDCHECK_TOOL_PROJECT_UNREALPROJECT_H
#define BINDCHECK_TOOL_PROJECT_UNREALPROJECT_H

#include "tool/project/Project.h"

namespace bindcheck::tool {

/// Adds to \p Result what the project's latest build compiled, and the sources
/// that it should have compiled and did not.
llvm::Error loadUnrealProject(const Request &Run, FolderTree &Tree,
                              Project &Result);

} // namespace bindcheck::tool

#endif
