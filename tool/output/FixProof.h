// Proves fixes before they are written, by making them in memory and checking
// again. A fix stands if its finding is gone, and neither a finding nor a
// compiler error has come.

#ifndef BINDCHECK_TOOL_OUTPUT_FIXPROOF_H
#define BINDCHECK_TOOL_OUTPUT_FIXPROOF_H

#include "tool/output/Fixes.h"
#include "tool/session/Session.h"

namespace bindcheck::tool {

/// Repeats the run with \p Texts in place of some files. Null if it fails.
using CheckAgain = llvm::function_ref<std::unique_ptr<Session>(
    llvm::ArrayRef<EditedText> Texts)>;

/// Those of \p Candidates that stand together. If they cannot be tried, that is
/// a problem of \p Before.
FixPlan proveFixes(const FixPlan &Candidates, Outcome &Before,
                   CheckAgain Check);

} // namespace bindcheck::tool

#endif
