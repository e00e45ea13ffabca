// Runs the checks so that each file gets the findings of its own options.

#ifndef BINDCHECK_TOOL_ANALYSIS_FILECHECKS_H
#define BINDCHECK_TOOL_ANALYSIS_FILECHECKS_H

#include "nolint/NoLintFilter.h"
#include "run/RunChecks.h"
#include "tool/analysis/SourceTexts.h"
#include "tool/project/Configuration.h"
#include "llvm/ADT/SetVector.h"

namespace bindcheck::tool {

class FileChecks {
public:
  FileChecks(Configuration &Config, SourceTexts &Texts)
      : Config(Config), Texts(Texts), NoLint(Texts.manager()) {
    OptionSets.insert(&Config.forProject());
  }

  /// Options that no finding leads to are tried only if they are added.
  void addOptions(const Options &Opts) { OptionSets.insert(&Opts); }

  /// Of the hidden findings, it gives those that the user hid.
  CheckResults run(Facts &Model, Extent Scope);

  std::vector<NoLintFilter::Unmatched> unmatchedComments() {
    return NoLint.unmatched();
  }
  /// What is wrong with the .clang-tidy files that only headers have.
  const std::set<std::string> &complaints() const { return Complaints; }

private:
  const Options *optionsAt(Position At);

  Configuration &Config;
  SourceTexts &Texts;
  NoLintFilter NoLint;
  llvm::SetVector<const Options *> OptionSets;
  std::set<std::string> Complaints;
};

} // namespace bindcheck::tool

#endif
