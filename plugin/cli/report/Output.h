// The three ways to write findings.

#ifndef BINDCHECK_PLUGIN_CLI_OUTPUT_H
#define BINDCHECK_PLUGIN_CLI_OUTPUT_H

#include "nolint/NoLintFilter.h"
#include "Problem.h"
#include "SourceTexts.h"
#include "llvm/Support/JSON.h"

namespace bindcheck::cli {

struct RunReport {
  llvm::ArrayRef<Finding> Findings;
  llvm::ArrayRef<Problem> Problems;
  llvm::ArrayRef<NoLintFilter::Unmatched> UnmatchedComments;
  SourceTexts &Texts;
  /// The folder that the formats for machines give paths from.
  std::string Root;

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

} // namespace bindcheck::cli

#endif
