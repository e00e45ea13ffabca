// All that a run has found out.

#ifndef BINDCHECK_TOOL_ANALYSIS_OUTCOME_H
#define BINDCHECK_TOOL_ANALYSIS_OUTCOME_H

#include "support/Baseline.h"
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
  std::optional<Baseline> Accepted;
  Plan Work;
  Unplanned Unparsed;
  std::vector<ParsedUnit> Parsed;
  SourceTexts Texts;
  Analysis Result;
  /// Those of all the above, and then those of the output.
  std::vector<Problem> Problems;

  /// Empty if the run has none. One that is about to be written need not be
  /// there yet.
  llvm::StringRef baselineFile() const {
    const bool UsesConfigured = Run.BaselineFile.empty() &&
                                Run.NewBaselineFile.empty() && !Run.ListsBinds;
    return UsesConfigured ? Sources.Config.baselineFile() : Run.BaselineFile;
  }

  llvm::Expected<Baseline>
  loadBaseline(llvm::StringRef Path, OnDamage Policy = OnDamage::Refuse) const {
    auto Loaded = Baseline::load(*Tree.disk().fileSystem(), Path, Policy);
    if (Loaded && Sources.Build)
      Loaded->setProject(Sources.Build->ProjectDirectory);
    return Loaded;
  }

  /// The hashes of each parsed file's contents, by the hash of its real path.
  std::map<uint64_t, std::set<uint64_t>> parsedTexts() const {
    std::map<uint64_t, std::set<uint64_t>> Hashes;
    for (const ParsedUnit &Parse : Parsed)
      for (const ParseResult *Part : {&Parse.Result, Parse.Preamble.get()})
        if (Part)
          for (const ParsedText &Text : Part->Texts)
            Hashes[Text.RealPathHash].insert(Text.ContentHash);
    return Hashes;
  }

  /// Whether everything that was asked for has been checked.
  bool isComplete() const {
    return Problems.empty() &&
           llvm::none_of(Result.Findings, std::mem_fn(&Finding::IsPastLimit));
  }
};

} // namespace bindcheck::tool

#endif
