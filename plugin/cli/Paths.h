// Paths as compile databases spell them.

#ifndef BINDCHECK_PLUGIN_CLI_PATHS_H
#define BINDCHECK_PLUGIN_CLI_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace bindcheck::cli {

/// \p Path made absolute from \p Directory, with no dots left in it.
std::string absolutePath(llvm::StringRef Directory, llvm::StringRef Path);

/// \p Path with a Windows tool's backslashes turned into this system's
/// separators, unless a file has that very name.
std::string hostPath(llvm::StringRef Directory, llvm::StringRef Path);

/// \p Path with links resolved, or as it is if there is no such file.
std::string realPath(llvm::StringRef Path);

/// Whether \p Path is \p Directory or lies below it.
bool isWithin(llvm::StringRef Directory, llvm::StringRef Path);

} // namespace bindcheck::cli

#endif
