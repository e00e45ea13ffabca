#include "tool/output/BaselineRun.h"
#include "base/Wording.h"
#include "tool/base/WholeFile.h"
#include "tool/output/GoneEntries.h"

using namespace llvm;

namespace bindcheck::tool {

Error checkReplaceable(const Disk &Files, StringRef Path) {
  auto Bytes = Files.readBytes(Path);
  const StringRef Text = Bytes ? (*Bytes)->getBuffer() : "";
  if (Text.trim().empty() || hasBaselineHeader(Text))
    return Error::success();
  return makeError(toString(parseBaseline(Text, Path).takeError()) +
                   "; it was not overwritten");
}

/// What the file at \p Path holds that this run cannot replace. \p Covered gets
/// the findings that those entries stand for.
static Expected<BaselineEntries>
entriesToKeep(StringRef Path, Outcome &Checked, const ProjectPaths &Paths,
              DenseSet<const Finding *> &Covered) {
  const Disk &Files = Checked.Tree.disk();
  if (const ErrorOr<std::string> Text = Files.readText(Path);
      !Text || StringRef(*Text).trim().empty())
    return BaselineEntries();
  // Writing it again is the way out of a merge conflict.
  Expected<Baseline> Earlier = Checked.loadBaseline(Path, OnDamage::SkipLine);
  if (!Earlier)
    return Earlier.takeError();

  BaselineEntries Kept = Earlier->entries();
  for (const BaselineEntry &Entry : findGoneEntries(*Earlier, Checked, Paths))
    Kept.erase(Entry);
  Covered = Earlier->match(Checked.Result.allFindings()).Accepted;
  return Kept;
}

Expected<size_t> writeBaseline(StringRef Path, Outcome &Checked,
                               const ProjectPaths &Paths) {
  DenseSet<const Finding *> Covered;
  Expected<BaselineEntries> Entries =
      entriesToKeep(Path, Checked, Paths, Covered);
  if (!Entries)
    return Entries.takeError();
  auto Accept = [&](const Finding &Found) {
    if (Covered.contains(&Found))
      return;
    const std::string File = Paths.portable(Found.At.path());
    Entries->insert({File, checkInfo(Found.Check).Name.str(), Found.Subject});
    for (const Occurrence &Use : Found.OtherUses)
      Entries->insert({File, checkInfo(Use.Check).Name.str(), Use.Subject});
  };
  Analysis &Result = Checked.Result;
  for (const HiddenFinding &Found : Result.Hidden)
    if (Found.Reason == HiddenBecause::InBaseline)
      Accept(Found);
  for (const Finding &Found : Result.Findings)
    if (!Found.IsPastLimit)
      Accept(Found);

  const Disk &Files = Checked.Tree.disk();
  if (Error Failure =
          replaceUsersFile(Files.realPath(Path), formatBaseline(*Entries)))
    return makeError("cannot write the baseline '" + Path +
                     "': " + toString(std::move(Failure)));
  Expected<Baseline> Written = Checked.loadBaseline(Path);
  if (!Written)
    return Written.takeError();
  Written->hide(Result.Findings, Result.Hidden);
  return Entries->size();
}

} // namespace bindcheck::tool
