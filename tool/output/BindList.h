// Everything that the project's C++ registers with the script engine.
// docs/list-binds.md has both forms, of which the JSON one is a promise.

#ifndef BINDCHECK_TOOL_OUTPUT_BINDLIST_H
#define BINDCHECK_TOOL_OUTPUT_BINDLIST_H

#include "tool/output/ProjectPaths.h"

namespace bindcheck::tool {

/// Sorted, and with nothing that changes when lines move.
void writeBindsAsText(Outcome &Checked, llvm::raw_ostream &OS);

void writeBindsAsJson(Outcome &Checked, const ProjectPaths &Paths,
                      llvm::raw_ostream &OS);

} // namespace bindcheck::tool

#endif
