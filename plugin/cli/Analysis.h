// From the parsed units to the findings, and to what could not be checked.

#ifndef BINDCHECK_PLUGIN_CLI_ANALYSIS_H
#define BINDCHECK_PLUGIN_CLI_ANALYSIS_H

#include "run/Coverage.h"
#include "nolint/NoLintFilter.h"
#include "run/RunChecks.h"
#include "support/FactStorage.h"
#include "parse/UnitParser.h"
#include "report/SourceTexts.h"

namespace bindcheck::cli {

struct Analysis {
  /// Sorted by position.
  std::vector<Finding> Findings;
  Coverage Covered;
  /// Findings that NOLINT silenced.
  size_t Suppressed = 0;
  std::vector<NoLintFilter::Unmatched> UnmatchedComments;
  /// Units that did not parse, for a reason that no finding explains.
  size_t Failed = 0;
  Extent Seen = Extent::Part;
  /// These own the files that positions point to.
  std::deque<MergedFacts> Merged;
};

/// Adds to \p Checked's problems. \p IsWholeDatabase is false when only some of
/// the project's files were asked for.
Analysis analyze(Project &Checked, const IncludeGraph &Graph,
                 llvm::ArrayRef<ParsedUnit> Parsed, bool IsWholeDatabase,
                 SourceTexts &Texts);

} // namespace bindcheck::cli

#endif
