// What a run says on standard error when it ends.

#ifndef BINDCHECK_PLUGIN_CLI_SUMMARY_H
#define BINDCHECK_PLUGIN_CLI_SUMMARY_H

#include "Analysis.h"
#include "Fixes.h"

namespace bindcheck::cli {

struct Summary {
  const Arguments &Args;
  const Project &Checked;
  const Selection &Chosen;
  llvm::ArrayRef<ParsedUnit> Parsed;
  const Analysis &Result;
  FixCounts Fixed;
  SourceTexts &Texts;

  void write(llvm::raw_ostream &OS) const;

private:
  void writeProblems(llvm::raw_ostream &OS) const;
  void writeEachFile(llvm::raw_ostream &OS) const;
  void writeFiles(llvm::raw_ostream &OS) const;
  void writeCoverage(llvm::raw_ostream &OS) const;
  void writeOutcome(llvm::raw_ostream &OS) const;
};

} // namespace bindcheck::cli

#endif
