// Keeps a report from being written over one of the run's inputs.

#ifndef BINDCHECK_TOOL_OUTPUT_DESTINATIONS_H
#define BINDCHECK_TOOL_OUTPUT_DESTINATIONS_H

#include "tool/base/Disk.h"
#include "tool/project/Request.h"
#include "llvm/Support/Error.h"

namespace bindcheck::tool {

/// Fails if --output or --export-fixes names a C++ file that exists, or a file
/// that the run has another use for. That is what becomes of a forgotten value:
///
///   bindcheck --export-fixes Source/Binds.cpp Game.uproject
llvm::Error checkDestinations(const Request &Run, const Disk &Files);

/// Has \p Write make the file at \p Path, or with "-" write to standard output.
/// If that fails, a plain file is left as it was.
llvm::Error writeTo(llvm::StringRef Path, const Request &Run, const Disk &Files,
                    llvm::function_ref<void(llvm::raw_ostream &)> Write);

/// A stream that is destroyed with its error unread ends the program.
std::error_code finishWriting(llvm::raw_fd_ostream &OS);

} // namespace bindcheck::tool

#endif
