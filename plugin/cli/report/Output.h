// The three ways to write findings.

#ifndef BINDCHECK_PLUGIN_CLI_OUTPUT_H
#define BINDCHECK_PLUGIN_CLI_OUTPUT_H

#include "NoLintFilter.h"
#include "Problem.h"
#include "SourceTexts.h"
#include "model/Finding.h"

namespace bindcheck::cli {

struct Report {
  llvm::ArrayRef<Finding> Findings;
  llvm::ArrayRef<Problem> Problems;
  llvm::ArrayRef<NoLintFilter::Unmatched> UnmatchedComments;
  SourceTexts &Texts;
  /// The folder that the formats for machines give paths from.
  std::string Root;

  /// With slashes; nothing for a path outside Root.
  std::optional<std::string> relative(llvm::StringRef Path) const;
};

/// Findings only; the problems go to standard error in every format.
void writeText(const Report &All, llvm::raw_ostream &OS);
void writeSarif(const Report &All, llvm::raw_ostream &OS);
void writeGitHub(const Report &All, llvm::raw_ostream &OS);

} // namespace bindcheck::cli

#endif
