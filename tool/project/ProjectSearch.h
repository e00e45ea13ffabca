// Finds a project that the user has not named.

#ifndef BINDCHECK_TOOL_PROJECT_PROJECTSEARCH_H
#define BINDCHECK_TOOL_PROJECT_PROJECTSEARCH_H

#include "tool/base/Disk.h"
#include "tool/project/Request.h"

namespace bindcheck::tool {

inline constexpr llvm::StringLiteral DatabaseName = "compile_commands.json";

bool isProjectFile(llvm::StringRef Path);

/// The .uproject in \p Directory or the nearest folder above; empty if there is
/// none.
llvm::Expected<std::string> findProjectAround(const Disk &Files,
                                              llvm::StringRef Directory);

/// The nearest database in a folder of \p Path, or in `build` there; empty if
/// there is none.
std::string findDatabaseAbove(const Disk &Files, llvm::StringRef Path);

/// Gives \p Run its project's cache, unless the user has said otherwise.
void useDefaultCache(Request &Run);

} // namespace bindcheck::tool

#endif
