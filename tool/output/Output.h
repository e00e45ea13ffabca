// The three ways to write findings.

#ifndef BINDCHECK_TOOL_OUTPUT_OUTPUT_H
#define BINDCHECK_TOOL_OUTPUT_OUTPUT_H

#include "nolint/NoLintFilter.h"
#include "support/Finding.h"
#include "tool/analysis/SourceTexts.h"
#include "tool/base/Problem.h"
#include "llvm/Support/JSON.h"

namespace bindcheck::tool {

struct RunReport {
  llvm::ArrayRef<Finding> Findings;
  llvm::ArrayRef<Problem> Problems;
  llvm::ArrayRef<NoLintFilter::Unmatched> UnmatchedComments;
  SourceTexts &Texts;
  /// The folder that the formats for machines give paths from.
  std::string Root;
  bool IsComplete;

  /// With slashes; nothing for a path outside Root.
  std::optional<std::string> relative(llvm::StringRef Path) const;
};

inline std::string validText(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

/// Findings only; the problems go to standard error in every format.
void writeText(const RunReport &All, llvm::raw_ostream &OS);
void writeSarif(const RunReport &All, llvm::raw_ostream &OS);
void writeGitHub(const RunReport &All, llvm::raw_ostream &OS);

} // namespace bindcheck::tool

#endif
