// --fix

#ifndef BINDCHECK_TOOL_OUTPUT_FIXES_H
#define BINDCHECK_TOOL_OUTPUT_FIXES_H

#include "support/Finding.h"
#include "tool/analysis/SourceTexts.h"
#include "tool/base/Problem.h"
#include "llvm/Support/Chrono.h"

namespace bindcheck::tool {

struct FixCounts {
  size_t Applied = 0;
  size_t Files = 0;
  /// Left for another run, since they overlap one that was applied.
  size_t Overlapping = 0;
};

/// A file that has changed since \p Start, or is read-only, is left alone and
/// added to \p Problems.
FixCounts applyFixes(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                     llvm::sys::TimePoint<> Start,
                     std::vector<Problem> &Problems);

} // namespace bindcheck::tool

#endif
