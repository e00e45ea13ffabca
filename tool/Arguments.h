// The executable's command line.

#ifndef BINDCHECK_TOOL_ARGUMENTS_H
#define BINDCHECK_TOOL_ARGUMENTS_H

#include "tool/project/Request.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace bindcheck::tool {

/// Prints and exits for --help and --version.
llvm::Expected<Request> parseArguments(llvm::ArrayRef<const char *> Argv);

} // namespace bindcheck::tool

#endif
