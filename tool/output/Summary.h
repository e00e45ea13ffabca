// What a run says on standard error when it ends.

#ifndef BINDCHECK_TOOL_OUTPUT_SUMMARY_H
#define BINDCHECK_TOOL_OUTPUT_SUMMARY_H

#include "tool/analysis/Outcome.h"
#include "tool/output/Fixes.h"

namespace bindcheck::tool {

void writeSummary(Outcome &Done, FixCounts Fixed, llvm::raw_ostream &OS);

} // namespace bindcheck::tool

#endif
