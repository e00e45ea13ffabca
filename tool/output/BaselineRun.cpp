#include "tool/output/BaselineRun.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/base/WholeFile.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

/// Whether a run on one file can miss what the check found in it before.
static bool needsOtherFiles(StringRef Check) {
  return any_of(ArrayRef{CheckId::UnboundType, CheckId::DuplicateBind,
                         CheckId::RegistrationOrder, CheckId::ValueClass},
                [&](CheckId Id) { return checkInfo(Id).Name == Check; });
}

/// Whether \p Entry is about a file that the user named, or a source below a
/// folder that they named. A header there may have includers elsewhere.
static bool isAboutNamedFile(const Baseline &Accepted,
                             const BaselineEntry &Entry, const Outcome &Done) {
  for (const NamedPath &Named : Done.Sources.NamedPaths) {
    if (!Done.Unparsed.CheckedPaths.contains(Named.RealPath))
      continue;
    if (Named.PathKind != NamedPath::Folder) {
      if (Accepted.isAbout(Entry, Named.RealPath))
        return true;
      continue;
    }
    if (engine::isHeaderPath(Entry.Path))
      continue;
    for (StringRef Root = Named.RealPath; !Root.empty();
         Root = sys::path::parent_path(Root))
      if (const std::string Path = joinPath(Root, Entry.Path);
          Done.Tree.disk().isFile(Path) && isWithin(Named.RealPath, Path))
        return true;
  }
  return false;
}

/// Whether \p Entry is about a file of the engine that no command compiles
/// here.
static bool isAboutPrebuiltModule(const BaselineEntry &Entry,
                                  const Project &Sources) {
  if (!Sources.Build)
    return false;
  const std::string Path = joinPath(
      sys::path::parent_path(Sources.Build->EngineDirectory), Entry.Path);
  return any_of(Sources.PrebuiltModules,
                [&](StringRef Module) { return isWithin(Module, Path); });
}

/// A finding that is hidden in some way still occurs.
static std::vector<const Finding *> allFindings(const Analysis &Result) {
  std::vector<const Finding *> Findings;
  append_range(Findings, make_pointer_range(Result.Findings));
  append_range(Findings, make_pointer_range(Result.Hidden));
  return Findings;
}

std::vector<BaselineEntry> findGoneEntries(const Baseline &Accepted,
                                           const Outcome &Done) {
  std::vector<BaselineEntry> Gone;
  if (!Done.isComplete() || Done.Result.Failures.leavesCodeOut())
    return Gone;
  const Baseline::Matches Known = Accepted.match(allFindings(Done.Result));
  for (const BaselineEntry &Entry : Accepted.entries()) {
    // A newer bindcheck may have written it.
    const bool IsKnownCheck = any_of(AllChecks, [&](const CheckInfo &Check) {
      return Check.Name == Entry.Check;
    });
    if (IsKnownCheck && !Known.Occurring.contains(&Entry) &&
        !isAboutPrebuiltModule(Entry, Done.Sources) &&
        (Done.Run.Paths.empty() || (!needsOtherFiles(Entry.Check) &&
                                    isAboutNamedFile(Accepted, Entry, Done))))
      Gone.push_back(Entry);
  }
  return Gone;
}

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
entriesToKeep(StringRef Path, const Outcome &Done,
              DenseSet<const Finding *> &Covered) {
  const Disk &Files = Done.Tree.disk();
  if (const ErrorOr<std::string> Text = Files.readText(Path);
      !Text || StringRef(*Text).trim().empty())
    return BaselineEntries();
  Expected<Baseline> Earlier = Baseline::load(*Files.fileSystem(), Path);
  if (!Earlier) {
    // Writing it again is the way out of a merge conflict.
    if (!Done.Run.Paths.empty() || !Done.isComplete())
      return Earlier.takeError();
    consumeError(Earlier.takeError());
    return BaselineEntries();
  }

  BaselineEntries Kept = Earlier->entries();
  for (const BaselineEntry &Entry : findGoneEntries(*Earlier, Done))
    Kept.erase(Entry);
  Covered = Earlier->match(allFindings(Done.Result)).Accepted;
  return Kept;
}

Expected<size_t> writeBaseline(StringRef Path, Outcome &Done,
                               const ProjectPaths &Paths) {
  DenseSet<const Finding *> Covered;
  Expected<BaselineEntries> Entries = entriesToKeep(Path, Done, Covered);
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
  Analysis &Result = Done.Result;
  for (const HiddenFinding &Found : Result.Hidden)
    if (Found.Reason == HiddenBecause::InBaseline)
      Accept(Found);
  for (const Finding &Found : Result.Findings)
    if (!Found.IsPastLimit)
      Accept(Found);

  const Disk &Files = Done.Tree.disk();
  if (Error Failure =
          replaceUsersFile(Files.realPath(Path), formatBaseline(*Entries)))
    return makeError("cannot write the baseline '" + Path +
                     "': " + toString(std::move(Failure)));
  Expected<Baseline> Written = Baseline::load(*Files.fileSystem(), Path);
  if (!Written)
    return Written.takeError();
  Written->hide(Result.Findings, Result.Hidden);
  return Entries->size();
}

} // namespace bindcheck::tool
