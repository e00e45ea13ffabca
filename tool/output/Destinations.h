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

} // namespace bindcheck::tool

#endif
