#include "tool/session/Session.h"
#include "base/Assert.h"
#include "base/Wording.h"
#include "tool/base/Hash.h"
#include "tool/select/Selection.h"
#include "clang/Basic/Version.h"

using namespace llvm;

namespace bindcheck::tool {

Session::Session(Request Asked, Disk Edited)
    : Run(std::move(Asked)), Files(std::move(Edited)),
      Store(Run.CacheDirectory), Hashes(Files, Store), Checked(Run, Files) {}

Expected<std::unique_ptr<Session>> Session::run(Request Run, const Host &World,
                                                ArrayRef<EditedText> Texts) {
  std::unique_ptr<Session> Result(
      new Session(std::move(Run), World.Files.with(Texts)));
  if (Error Failure = Result->check(World, Texts))
    return Failure;
  return Result;
}

Error Session::loadProject() {
  if (Error Failure = Checked.Sources.load())
    return Failure;
  const StringRef BaselineFile = Checked.baselineFile();
  if (BaselineFile.empty())
    return Error::success();
  return Checked.loadBaseline(BaselineFile).moveInto(Checked.Accepted);
}

Expected<uint64_t> Session::identifyProgram(StringRef Executable) {
  Hash ProgramId = Hash().add(clang::getClangFullVersion());
  if (Run.CacheDirectory.empty())
    return ProgramId.value();
  const ErrorOr<const uint64_t &> Program = Hashes.of(Executable);
  if (!Program)
    return makeError("cannot read '" + Executable +
                     "': " + Program.getError().message() + "; use --no-cache");
  return ProgramId.add(*Program).value();
}

Error Session::check(const Host &World, ArrayRef<EditedText> Texts) {
  auto Stale = [] { return makeError("the check was given up"); };
  const Project &Sources = Checked.Sources;
  Progress Meter(World.Log);
  Meter.setPhase("reading the commands");
  if (Error Failure = loadProject())
    return Failure;
  if (World.IsStale())
    return Stale();
  if (Sources.Build)
    Meter.say(Sources.Build->heading());

  Expected<std::string> Resources =
      findResourceDirectory(Files, World.Executable);
  if (!Resources)
    return Resources.takeError();
  Compilers.emplace(Files, *Resources);
  Expected<uint64_t> ProgramId = identifyProgram(World.Executable);
  if (!ProgramId)
    return ProgramId.takeError();

  Meter.setPhase("scanning " + countOf(Sources.Units.size(), "file"));
  Includes.emplace(Sources, Checked.Tree, *Compilers, Store, *ProgramId);
  Checked.Work = makePlan(Run, Sources, Checked.Tree, *Compilers, *Includes);
  BINDCHECK_ASSERT(Checked.Work.Verdicts.size() == Sources.Units.size(),
                   "each unit has a verdict");

  Meter.setPhase("comparing files with the cache");
  DependencyChecker Checker(Checked.Tree, Hashes);
  auto Parse = [&](ParseJob Job) {
    Job.EditedTexts = Texts;
    return World.Parse(Job);
  };
  Checked.Parsed =
      runPlan(Run, Checked.Work, Sources,
              {Parse, *Compilers, Store, Checker, Meter, *ProgramId});
  BINDCHECK_ASSERT(is_sorted(Checked.Parsed,
                             [](const ParsedUnit &A, const ParsedUnit &B) {
                               return A.UnitIndex < B.UnitIndex;
                             }),
                   "the parses are in the order of their units");
  if (World.IsStale())
    return Stale();

  Meter.setPhase("checking");
  Checked.Unparsed = findUnplanned(Run, Sources, Checked.Work, Checked.Parsed,
                                   Checked.Tree, *Includes);
  if (Sources.Build)
    Names.emplace(Sources, Checked.Tree, Store, *ProgramId);
  analyzeParses();

  Hashes.save();
  if (Names)
    Names->save();
  Includes->outlines().save();
  Store.prune(Run.MaxCacheBytes);
  return Error::success();
}

void Session::analyzeParses() {
  Checked.Problems = Checked.Sources.Problems;
  append_range(Checked.Problems, Checked.Unparsed.Problems);
  const bool IsWholeProject = Run.Paths.empty() && Checked.Problems.empty();
  Checked.Result = analyze({Run, Checked.Sources, Checked.Work, Checked.Parsed,
                            IsWholeProject, Names ? &*Names : nullptr},
                           Checked.Texts, *Includes, Checked.Tree);
  if (Checked.Accepted)
    Checked.Accepted->hide(Checked.Result.Findings, Checked.Result.Hidden);
  append_range(Checked.Problems, Checked.Result.Problems);
  append_range(Checked.Problems, Checked.Result.Failures.Problems);
}

void Session::analyzeAgain(const Disk &Saved, ArrayRef<EditedText> Texts) {
  Files = Saved.with(Texts);
  Checked.Texts.forget();
  analyzeParses();
}

} // namespace bindcheck::tool
