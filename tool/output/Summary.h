// What a run says on standard error when it ends.

#ifndef BINDCHECK_TOOL_OUTPUT_SUMMARY_H
#define BINDCHECK_TOOL_OUTPUT_SUMMARY_H

#include "support/Baseline.h"
#include "tool/output/Fixes.h"

namespace bindcheck::tool {

/// What was done with the findings.
struct Aftermath {
  FixPlan Fixes;
  FixCounts Fixed;
  std::vector<BaselineEntry> GoneEntries;
  std::optional<size_t> WrittenEntryCount;
};

void writeSummary(Outcome &Checked, const Aftermath &After,
                  llvm::raw_ostream &OS);

} // namespace bindcheck::tool

#endif
