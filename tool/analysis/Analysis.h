// From the parsed units to the findings, and to what could not be checked.

#ifndef BINDCHECK_TOOL_ANALYSIS_ANALYSIS_H
#define BINDCHECK_TOOL_ANALYSIS_ANALYSIS_H

#include "nolint/NoLintFilter.h"
#include "run/Coverage.h"
#include "run/RunChecks.h"
#include "support/FactStorage.h"
#include "tool/analysis/SourceTexts.h"
#include "tool/parse/PlanRunner.h"
#include "tool/project/Project.h"

namespace bindcheck::tool {

struct Analysis {
  /// Sorted by position.
  std::vector<Finding> Findings;
  /// Those that the user's own settings and comments hid, each once.
  std::vector<HiddenFinding> Hidden;
  Coverage Covered;
  std::vector<NoLintFilter::Unmatched> UnmatchedComments;
  /// Units that did not parse, for a reason that no finding explains.
  size_t FailedCount = 0;
  /// Those that did not either, but that `exclude` leaves out.
  size_t LeftOutCount = 0;
  /// The wrappers, BINDs and binds that Covered lacks because of `exclude`.
  size_t ExcludedBindCount = 0;
  /// Findings that are not shown, since their source only shares a unity file
  /// with one that was named.
  size_t UnnamedFindingCount = 0;
  Extent Scope = Extent::Part;
  /// These own the files that positions point to.
  std::deque<MergedFacts> Models;
};

/// Adds to \p Sources' problems.
Analysis analyze(const Request &Run, Project &Sources, const Plan &Work,
                 llvm::ArrayRef<ParsedUnit> Parsed, SourceTexts &Texts);

} // namespace bindcheck::tool

#endif
