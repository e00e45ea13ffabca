#include "tool/analysis/FileChecks.h"

using namespace llvm;

namespace bindcheck::tool {

const Options *FileChecks::optionsAt(Position At) {
  Expected<const Options *> Opts = Config.forFile(At.path());
  if (Opts)
    return *Opts;
  Complaints.insert(toString(Opts.takeError()));
  return &Config.forProject();
}

CheckResults FileChecks::run(Facts &Model, Extent Scope) {
  auto HasNoLint = [&](const Finding &Found) {
    const clang::SourceLocation Loc = Texts.locate(Found.At);
    return Loc.isValid() && NoLint.suppresses(Found.Check, Loc);
  };
  CheckResults All;
  // The list grows when a finding's file has a .clang-tidy of its own.
  for (size_t Index = 0; Index < OptionSets.size(); ++Index) {
    const Options *Opts = OptionSets[Index];
    auto Applies = [&](const Finding &Found) {
      const Options *Own = optionsAt(Found.At);
      OptionSets.insert(Own);
      return Own == Opts;
    };
    CheckResults Results = runChecks(Model, *Opts, Scope, HasNoLint);
    for (Finding &Found : Results.Findings)
      if (Applies(Found))
        All.Findings.push_back(std::move(Found));
    for (HiddenFinding &Found : Results.Hidden)
      if (Found.Reason >= HiddenBecause::CheckIsOff &&
          Found.Reason != HiddenBecause::InSystemHeader && Applies(Found))
        All.Hidden.push_back(std::move(Found));
  }
  return All;
}

} // namespace bindcheck::tool
