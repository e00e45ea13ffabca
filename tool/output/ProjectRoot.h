// The folder that SARIF and annotations give paths from.

#ifndef BINDCHECK_TOOL_OUTPUT_PROJECTROOT_H
#define BINDCHECK_TOOL_OUTPUT_PROJECTROOT_H

#include "tool/analysis/Outcome.h"

namespace bindcheck::tool {

/// The first of these that holds one of \p Sources: the work tree around the
/// current directory, the work tree around the database or a source, and the
/// current directory. Failing those, the folder that holds the database and all
/// of them.
std::string findProjectRoot(const Outcome &Done);

} // namespace bindcheck::tool

#endif
