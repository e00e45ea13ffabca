// Writing a file so that no reader ever sees a part of it.

#ifndef BINDCHECK_TOOL_BASE_WHOLEFILE_H
#define BINDCHECK_TOOL_BASE_WHOLEFILE_H

#include "llvm/Support/Error.h"

namespace bindcheck::tool {

/// Writes beside \p Path and renames. Unlike llvm::writeToOutput, it takes a
/// `%` in the path for itself, and survives a full disk.
llvm::Error writeWholeFile(llvm::StringRef Path, llvm::StringRef Content);

/// The same, for contents that are too large to be held in memory first. If
/// \p Write fails, \p Path stays as it is.
llvm::Error
streamWholeFile(llvm::StringRef Path,
                llvm::function_ref<llvm::Error(llvm::raw_fd_stream &)> Write);

/// Deletes the file at \p Path if a streamWholeFile that was killed has left
/// it.
void removeIfAbandoned(llvm::StringRef Path);

/// As writeWholeFile, but a file that is there keeps its owner and permissions.
/// Fails if it is read-only, or if a new file cannot take its place in every
/// respect.
llvm::Error replaceUsersFile(llvm::StringRef Path, llvm::StringRef Content);

} // namespace bindcheck::tool

#endif
