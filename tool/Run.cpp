#include "tool/Run.h"
#include "base/Assert.h"
#include "base/Wording.h"
#include "tool/analysis/UnrealNames.h"
#include "tool/base/Hash.h"
#include "tool/select/Selection.h"
#include "clang/Basic/Version.h"

using namespace llvm;

namespace bindcheck::tool {

Expected<std::unique_ptr<Outcome>> run(const Request &Run, const Host &World) {
  auto Checked = std::make_unique<Outcome>(Run, World.Files);
  const Project &Sources = Checked->Sources;
  Progress Meter(World.Log);
  Meter.setPhase("reading the commands");
  if (Error Failure = Checked->Sources.load())
    return Failure;
  // A baseline that is about to be written need not be there yet.
  const StringRef BaselineFile =
      Run.BaselineFile.empty() && Run.NewBaselineFile.empty() && !Run.ListsBinds
          ? Sources.Config.baselineFile()
          : Run.BaselineFile;
  if (!BaselineFile.empty())
    if (Error Failure =
            Checked->loadBaseline(BaselineFile).moveInto(Checked->Accepted))
      return Failure;
  if (const std::optional<UnrealBuild> &Build = Sources.Build)
    Meter.say("reading the build " + Build->name() + ", with the engine at " +
              Build->EngineDirectory);

  Expected<std::string> Resources =
      findResourceDirectory(World.Files, World.Executable);
  if (!Resources)
    return Resources.takeError();
  Toolchains Compilers(World.Files, *Resources);
  const Cache Store(Run.CacheDirectory);
  FileDigests<uint64_t> ContentHashes(
      World.Files, Store, Hash().add("hashes " BINDCHECK_VERSION).value(),
      [](StringRef Bytes) { return xxHash64(Bytes); });
  Hash ProgramId = Hash().add(clang::getClangFullVersion());
  if (!Run.CacheDirectory.empty()) {
    const ErrorOr<const uint64_t &> Program =
        ContentHashes.of(World.Executable);
    if (!Program)
      return makeError("cannot read '" + World.Executable + "': " +
                       Program.getError().message() + "; use --no-cache");
    ProgramId.add(*Program);
  }

  Meter.setPhase("scanning " + countOf(Sources.Units.size(), "file"));
  Reach Includes(Sources, Checked->Tree, Compilers, Store, ProgramId.value());
  Checked->Work = makePlan(Run, Sources, Checked->Tree, Compilers, Includes);
  BINDCHECK_ASSERT(Checked->Work.Verdicts.size() == Sources.Units.size(),
                   "each unit has a verdict");

  Meter.setPhase("comparing files with the cache");
  DependencyChecker Checker(Checked->Tree, ContentHashes);
  Checked->Parsed = runPlan(
      Run, Checked->Work, Sources,
      {World.Parse, Compilers, Store, Checker, Meter, ProgramId.value()});
  BINDCHECK_ASSERT(is_sorted(Checked->Parsed,
                             [](const ParsedUnit &A, const ParsedUnit &B) {
                               return A.UnitIndex < B.UnitIndex;
                             }),
                   "the parses are in the order of their units");

  Meter.setPhase("checking");
  Checked->Unparsed = findUnplanned(Run, Sources, Checked->Work,
                                    Checked->Parsed, Checked->Tree, Includes);
  append_range(Checked->Problems, Sources.Problems);
  append_range(Checked->Problems, Checked->Unparsed.Problems);
  const bool IsWholeProject = Run.Paths.empty() && Checked->Problems.empty();
  std::optional<UnrealNames> Names;
  if (Sources.Build)
    Names.emplace(Sources, Checked->Tree, Store, ProgramId.value());
  Checked->Result = analyze({Run, Sources, Checked->Work, Checked->Parsed,
                             IsWholeProject, Names ? &*Names : nullptr},
                            Checked->Texts, Includes, Checked->Tree);
  if (Checked->Accepted)
    Checked->Accepted->hide(Checked->Result.Findings, Checked->Result.Hidden);
  append_range(Checked->Problems, Checked->Result.Problems);
  append_range(Checked->Problems, Checked->Result.Failures.Problems);

  ContentHashes.save();
  if (Names)
    Names->save();
  Includes.outlines().save();
  Store.prune(Run.MaxCacheBytes);
  return Checked;
}

} // namespace bindcheck::tool
