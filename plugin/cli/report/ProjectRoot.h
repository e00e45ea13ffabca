// The folder that SARIF and annotations give paths from.

#ifndef BINDCHECK_PLUGIN_CLI_PROJECTROOT_H
#define BINDCHECK_PLUGIN_CLI_PROJECTROOT_H

#include "Project.h"

namespace bindcheck::cli {

/// The first of these that holds one of \p Sources: the work tree around the
/// current directory, the work tree around the database or a source, and the
/// current directory. Failing those, the folder that holds the database and all
/// of them.
std::string findProjectRoot(const Arguments &Args,
                            llvm::ArrayRef<std::string> Sources);

} // namespace bindcheck::cli

#endif
