// All that a run has found out.

#ifndef BINDCHECK_TOOL_ANALYSIS_OUTCOME_H
#define BINDCHECK_TOOL_ANALYSIS_OUTCOME_H

#include "tool/analysis/Analysis.h"
#include "tool/analysis/Unplanned.h"

namespace bindcheck::tool {

/// Its members are filled in from top to bottom.
struct Outcome {
  Outcome(const Request &Run, const Disk &Files)
      : Run(Run), Tree(Files), Sources(Run, Tree),
        Texts(Files, /*KeepsSpelling=*/Run.CompilerFlags.has_value()) {}

  const Request &Run;
  FolderTree Tree;
  Project Sources;
  Plan Work;
  Unplanned Unparsed;
  std::vector<ParsedUnit> Parsed;
  SourceTexts Texts;
  Analysis Result;
  /// Those of all the above, and then those of the output.
  std::vector<Problem> Problems;

  /// Whether everything that was asked for has been checked.
  bool isComplete() const {
    return Problems.empty() &&
           llvm::none_of(Result.Findings, std::mem_fn(&Finding::IsPastLimit));
  }
};

} // namespace bindcheck::tool

#endif
