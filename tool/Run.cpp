#include "tool/Run.h"
#include "base/Wording.h"
#include "tool/analysis/UnrealNames.h"
#include "tool/base/Hash.h"
#include "tool/select/Selection.h"
#include "clang/Basic/Version.h"

using namespace llvm;

namespace bindcheck::tool {

Expected<std::unique_ptr<Outcome>> run(const Request &Run, const Host &World) {
  auto Done = std::make_unique<Outcome>(Run, World.Files);
  const Project &Sources = Done->Sources;
  Progress Meter(World.Log);
  Meter.setPhase("reading the commands");
  if (Error Failure = Done->Sources.load())
    return Failure;
  // A baseline that is about to be written need not be there yet.
  const StringRef BaselineFile =
      Run.BaselineFile.empty() && Run.NewBaselineFile.empty() && !Run.ListsBinds
          ? Sources.Config.baselineFile()
          : Run.BaselineFile;
  if (!BaselineFile.empty())
    if (Error Failure =
            Done->loadBaseline(BaselineFile).moveInto(Done->Accepted))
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
  Reach Includes(Sources, Done->Tree, Compilers, Store, ProgramId.value());
  Done->Work = makePlan(Run, Sources, Done->Tree, Compilers, Includes);

  Meter.setPhase("comparing files with the cache");
  DependencyChecker Checker(Done->Tree, ContentHashes);
  Done->Parsed = runPlan(
      Run, Done->Work, Sources,
      {World.Parse, Compilers, Store, Checker, Meter, ProgramId.value()});

  Meter.setPhase("checking");
  Done->Unparsed = findUnplanned(Run, Sources, Done->Work, Done->Parsed,
                                 Done->Tree, Includes);
  append_range(Done->Problems, Sources.Problems);
  append_range(Done->Problems, Done->Unparsed.Problems);
  const bool IsWholeProject = Run.Paths.empty() && Done->Problems.empty();
  std::optional<UnrealNames> Names;
  if (Sources.Build)
    Names.emplace(Sources, Done->Tree, Store, ProgramId.value());
  Done->Result = analyze({Run, Sources, Done->Work, Done->Parsed,
                          IsWholeProject, Names ? &*Names : nullptr},
                         Done->Texts, Includes, Done->Tree);
  if (Done->Accepted)
    Done->Accepted->hide(Done->Result.Findings, Done->Result.Hidden);
  append_range(Done->Problems, Done->Result.Problems);
  append_range(Done->Problems, Done->Result.Failures.Problems);

  ContentHashes.save();
  if (Names)
    Names->save();
  Includes.outlines().save();
  Store.prune(Run.MaxCacheBytes);
  return Done;
}

} // namespace bindcheck::tool
