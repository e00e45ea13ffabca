// All that the executable asks of Clang's driver and parser.

#ifndef BINDCHECK_PLUGIN_CLI_FRONTEND_H
#define BINDCHECK_PLUGIN_CLI_FRONTEND_H

#include "ParseJob.h"
#include "Toolchain.h"

namespace bindcheck::cli {

/// Parses in this process, whose current directory is the request's. The
/// memory is not given back.
ParseResult parse(const ParseRequest &Request);

/// Fills in the directories that \p Compiler searches without being told to.
void findDefaultDirectories(const Flags &Command, Toolchain &Compiler);

/// The target of a name such as aarch64-linux-gnu-g++; empty if it has none.
std::string targetInProgramName(llvm::StringRef Name);

/// The file that a precompiled header was made from; empty if it does not say.
std::string originalSourceOfPch(llvm::StringRef Path);

} // namespace bindcheck::cli

#endif
