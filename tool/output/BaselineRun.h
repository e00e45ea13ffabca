// What the executable does with --baseline and --write-baseline.

#ifndef BINDCHECK_TOOL_OUTPUT_BASELINERUN_H
#define BINDCHECK_TOOL_OUTPUT_BASELINERUN_H

#include "support/Baseline.h"
#include "tool/output/ProjectPaths.h"

namespace bindcheck::tool {

/// Fails if \p Path holds something that writing a baseline would destroy.
llvm::Error checkReplaceable(const Disk &Files, llvm::StringRef Path);

/// Accepts the run's findings, and hides them. The file keeps the entries that
/// the run says nothing about. Returns how many it then has.
llvm::Expected<size_t> writeBaseline(llvm::StringRef Path, Outcome &Checked,
                                     const ProjectPaths &Paths);

} // namespace bindcheck::tool

#endif
