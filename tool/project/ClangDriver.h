// Clang's driver, which turns a command into the settings of a parse, and the
// few other things that only Clang can tell about a project's commands.

#ifndef BINDCHECK_TOOL_PROJECT_CLANGDRIVER_H
#define BINDCHECK_TOOL_PROJECT_CLANGDRIVER_H

#include "tool/base/Disk.h"

namespace clang {
class DiagnosticConsumer;
namespace tooling {
class ToolAction;
} // namespace tooling
} // namespace clang

namespace bindcheck::tool {

/// Gives \p Action the settings that \p Words come to in \p Directory.
void runDriver(std::vector<std::string> Words, llvm::StringRef Directory,
               llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
               clang::tooling::ToolAction &Action,
               clang::DiagnosticConsumer &Diagnostics);

/// The folders that a compiler started with \p Words searches for headers
/// without being told to.
std::vector<std::string> findDefaultFolders(const Disk &Files,
                                            std::vector<std::string> Words,
                                            llvm::StringRef Directory);

/// The target of a name such as aarch64-linux-gnu-g++; empty if it has none.
std::string targetInProgramName(llvm::StringRef Name);

/// The file that a precompiled header was made from; empty if it does not say.
std::string originalSourceOfPch(const Disk &Files, llvm::StringRef Path);

} // namespace bindcheck::tool

#endif
