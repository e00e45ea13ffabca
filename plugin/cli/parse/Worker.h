// Each parse runs in a process of its own, a second copy of this program, so
// that a crash or a stack overflow in Clang costs one file and no more.

#ifndef BINDCHECK_PLUGIN_CLI_WORKER_H
#define BINDCHECK_PLUGIN_CLI_WORKER_H

#include "ParseJob.h"

namespace bindcheck::cli {

/// The first argument of such a process. The second is the file that holds its
/// request, and afterwards its result.
inline constexpr llvm::StringLiteral WorkerFlag = "--internal-parse";

ParseResult parseInWorker(llvm::StringRef Executable, ParseRequest &Request);

/// The worker's main function.
int runWorker(llvm::StringRef File);

/// Sets the environment that the workers inherit, before any thread starts.
void tuneWorkers();

} // namespace bindcheck::cli

#endif
