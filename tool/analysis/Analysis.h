// From the parsed units to the findings, and to what could not be checked.

#ifndef BINDCHECK_TOOL_ANALYSIS_ANALYSIS_H
#define BINDCHECK_TOOL_ANALYSIS_ANALYSIS_H

#include "nolint/NoLintFilter.h"
#include "run/Coverage.h"
#include "run/RunChecks.h"
#include "tool/analysis/MergedParses.h"
#include "tool/analysis/SourceTexts.h"
#include "tool/select/Reach.h"

namespace bindcheck::tool {

struct Analysis {
  /// Sorted by position.
  std::vector<Finding> Findings;
  /// Those that the user's own settings and comments hid, each once.
  std::vector<HiddenFinding> Hidden;
  Coverage Covered;
  std::vector<NoLintFilter::Unmatched> UnmatchedComments;
  ParseFailures Failures;
  /// Other than those of the failures.
  std::vector<Problem> Problems;
  /// The wrappers, BINDs and binds that Covered lacks because of `exclude`.
  size_t ExcludedBindCount = 0;
  /// Findings that are not shown, since their source only shares a unity file
  /// with one that was named.
  size_t UnnamedFindingCount = 0;
  Extent Scope = Extent::Part;
  /// These own the files that positions point to.
  /// The first has all parses.
  std::deque<MergedParses> Models;

  /// A finding that is hidden in some way still occurs.
  std::vector<const Finding *> allFindings() const {
    std::vector<const Finding *> All;
    llvm::append_range(All, llvm::make_pointer_range(Findings));
    llvm::append_range(All, llvm::make_pointer_range(Hidden));
    return All;
  }
};

struct AnalysisInput {
  const Request &Run;
  const Project &Sources;
  const Plan &Work;
  llvm::ArrayRef<ParsedUnit> Parsed;
  /// Every source of the project has been parsed, or has no binds.
  bool IsWholeProject;
  /// Null but for an Unreal project.
  BuildNames *Names;
};

Analysis analyze(const AnalysisInput &Input, SourceTexts &Texts,
                 Reach &Includes, FolderTree &Tree);

} // namespace bindcheck::tool

#endif
