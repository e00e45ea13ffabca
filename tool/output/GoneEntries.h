// Which of a baseline's entries a run has looked for, and has not found.

#ifndef BINDCHECK_TOOL_OUTPUT_GONEENTRIES_H
#define BINDCHECK_TOOL_OUTPUT_GONEENTRIES_H

#include "tool/output/ProjectPaths.h"

namespace bindcheck::tool {

std::vector<BaselineEntry> findGoneEntries(const Baseline &Accepted,
                                           Outcome &Checked,
                                           const ProjectPaths &Paths);

} // namespace bindcheck::tool

#endif
