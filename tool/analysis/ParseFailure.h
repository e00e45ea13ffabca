// Sorts the parses that went wrong into those that the user has to act on, and
// those that `exclude` covers.

#ifndef BINDCHECK_TOOL_ANALYSIS_PARSEFAILURE_H
#define BINDCHECK_TOOL_ANALYSIS_PARSEFAILURE_H

#include "support/Finding.h"
#include "tool/parse/PlanRunner.h"
#include <set>

namespace bindcheck::tool {

/// For a unit or a preamble, the errors that no finding explains.
using UnexplainedErrors =
    llvm::DenseMap<const ParseResult *, std::vector<const ParseError *>>;

struct ParseFailures {
  /// One for each cause.
  std::vector<Problem> Problems;
  /// The units that those are about.
  size_t FailedCount = 0;
  /// The sources that were not checked at all, by grace of `exclude`.
  std::set<std::string> LeftOutSources;
  /// The excluded files whose errors were passed over. The code around those
  /// errors was checked.
  std::set<std::string> ExcusedFiles;
  /// What `exclude` would have to match for those problems to go. Each starts
  /// with a slash.
  std::set<std::string> PathEndsToExclude;
  /// For each unit, the files that may not have given all of their facts.
  std::vector<std::pair<const Unit *, std::vector<std::string>>> UnreadFiles;

  bool leavesCodeOut() const {
    return !LeftOutSources.empty() || !ExcusedFiles.empty();
  }
};

ParseFailures judgeFailures(const Project &Sources,
                            llvm::ArrayRef<ParsedUnit> Parsed,
                            const UnexplainedErrors &Errors,
                            llvm::ArrayRef<Finding> Findings);

} // namespace bindcheck::tool

#endif
