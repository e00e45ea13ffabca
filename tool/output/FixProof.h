// Proves fixes before they are written, by making them in memory and checking
// again. A fix stands if its finding is gone, and neither a finding nor a
// compiler error has come.

#ifndef BINDCHECK_TOOL_OUTPUT_FIXPROOF_H
#define BINDCHECK_TOOL_OUTPUT_FIXPROOF_H

#include "tool/output/Fixes.h"

namespace bindcheck::tool {

/// Repeats the run on \p Files, which have \p Texts in them. Null if it fails.
using CheckAgain = llvm::function_ref<std::unique_ptr<Outcome>(
    const Disk &Files, llvm::ArrayRef<EditedText> Texts)>;

/// Those of \p Candidates that stand together. If they cannot be tried, that is
/// a problem of \p Before.
FixPlan proveFixes(const FixPlan &Candidates, Outcome &Before,
                   CheckAgain Check);

} // namespace bindcheck::tool

#endif
