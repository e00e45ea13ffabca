// The executable as the user meets it: arguments in, output and a status out.

#ifndef BINDCHECK_TOOL_COMMAND_H
#define BINDCHECK_TOOL_COMMAND_H

#include "llvm/ADT/ArrayRef.h"

namespace bindcheck::tool {

/// Returns the exit status.
int runCommand(llvm::ArrayRef<const char *> Argv);

} // namespace bindcheck::tool

#endif
