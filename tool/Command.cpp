#include "tool/Command.h"
#include "base/Wording.h"
#include "tool/Arguments.h"
#include "tool/Run.h"
#include "tool/output/BaselineRun.h"
#include "tool/output/CheckPages.h"
#include "tool/output/Destinations.h"
#include "tool/output/FixExport.h"
#include "tool/output/Output.h"
#include "tool/output/Summary.h"
#include "tool/parse/Worker.h"
#include "llvm/Support/Process.h"
#include <csignal>

using namespace llvm;

namespace bindcheck::tool {
namespace {

enum ExitStatus : uint8_t { Clean, HasFindings, Incomplete };

/// Makes a failed write an error that can be reported, whatever its cause.
void prepareForWriting() {
  // With standard error closed, the next file to be opened would take its
  // place.
  std::ignore = sys::Process::FixupStandardFileDescriptors();
#ifndef _WIN32
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGXFSZ);
  sigaddset(&Signals, SIGPIPE);
  sigprocmask(SIG_BLOCK, &Signals, nullptr);
#endif
}

/// A stream that is destroyed with its error unread ends the program.
std::error_code finishWriting(raw_fd_ostream &OS) {
  OS.flush();
  const std::error_code Failure = OS.error();
  OS.clear_error();
  return Failure;
}

Error cannotWrite(StringRef Path, std::error_code Failure) {
  if (!Failure)
    return Error::success();
  return makeError(
      "cannot write " +
      (Path == "-" ? "to standard output" : "'" + Path.str() + "'") + ": " +
      Failure.message());
}

Format formatOf(const Outcome &Done) {
  const std::vector<Unit> &Units = Done.Sources.Units;
  const bool IsBuiltWithMsvc =
      Done.Sources.Build && !Units.empty() && Units.front().Command->IsCl;
  return Done.Run.OutputFormat.value_or(IsBuiltWithMsvc ? Format::Msvc
                                                        : Format::Text);
}

Error writeFindings(Outcome &Done, raw_fd_ostream &OS) {
  const ProjectPaths Paths(Done);
  const Format Style = formatOf(Done);
  switch (Style) {
  case Format::Text:
    writeText(Done, OS);
    break;
  case Format::Msvc:
    writeMsvc(Done, OS);
    break;
  case Format::Sarif:
    writeSarif(Done, Paths, OS);
    break;
  case Format::GitHub:
    writeGitHub(Done, Paths, OS);
    break;
  case Format::JUnit:
    writeJUnit(Done, Paths, OS);
    break;
  }
  if (Style != Format::Text)
    writeUnmatchedComments(Done, errs());
  return cannotWrite(Done.Run.OutputFile, finishWriting(OS));
}

Error exportFixes(Outcome &Done, Aftermath &After) {
  const StringRef Path = Done.Run.ExportedFixes;
  const bool IsPatch = Path.ends_with(".patch");
  const ProjectPaths Paths(Done);
  // `git apply` refuses a whole patch for one file outside the work tree.
  const FixPlan Fixes = planFixes(Done, IsPatch ? Paths.root() : "");
  After.LeftFixes = Fixes.Left;
  After.ExportedFixCount = Fixes.Findings.size();

  std::error_code Failure;
  raw_fd_ostream OS(Path, Failure);
  if (Failure)
    return cannotWrite(Path, Failure);
  if (IsPatch)
    writeFixesAsPatch(Fixes, Paths, OS);
  else
    writeFixesAsYaml(Done, Fixes, OS);
  return cannotWrite(Path, finishWriting(OS));
}

Error writeFilesToFix(Outcome &Done, raw_fd_ostream &OS) {
  const FixPlan Fixes = planFixes(Done);
  for (StringRef Path : make_first_range(Fixes.Files))
    OS << Path << "\n";
  return cannotWrite(Done.Run.OutputFile, finishWriting(OS));
}

void addProblem(Outcome &Done, Error Failure) {
  if (Failure)
    Done.Problems.push_back({"", toString(std::move(Failure))});
}

/// Applies the baseline and the fixes, and writes those that were asked for.
Aftermath actOnFindings(Outcome &Done,
                        const std::optional<Baseline> &Accepted) {
  const Request &Run = Done.Run;
  Aftermath After;
  if (Accepted) {
    Accepted->hide(Done.Result.Findings, Done.Result.Hidden);
    After.GoneEntries = findGoneEntries(*Accepted, Done);
  }
  if (!Run.NewBaselineFile.empty())
    addProblem(Done,
               writeBaseline(Run.NewBaselineFile, Done, ProjectPaths(Done))
                   .moveInto(After.WrittenEntryCount));
  if (!Run.ExportedFixes.empty())
    addProblem(Done, exportFixes(Done, After));
  if (Run.AppliesFixes) {
    // The report goes on showing the files as they were.
    const FixPlan Fixes = planFixes(Done);
    After.LeftFixes = Fixes.Left;
    After.Fixed = applyFixes(Fixes, Done);
  }
  return After;
}

Expected<ExitStatus> check(const Request &Run, const Host &World,
                           raw_fd_ostream &Output) {
  // A mistake in these should not wait for the end of a long run.
  std::optional<Baseline> Accepted;
  if (!Run.BaselineFile.empty())
    if (Error Failure =
            Baseline::load(*World.Files.fileSystem(), Run.BaselineFile)
                .moveInto(Accepted))
      return Failure;
  if (!Run.NewBaselineFile.empty())
    if (Error Failure = checkReplaceable(World.Files, Run.NewBaselineFile))
      return Failure;

  std::unique_ptr<Outcome> Done;
  if (Error Failure = run(Run, World).moveInto(Done))
    return Failure;
  const Aftermath After = actOnFindings(*Done, Accepted);
  addProblem(*Done, Run.ListsFilesToFix ? writeFilesToFix(*Done, Output)
                                        : writeFindings(*Done, Output));
  errs().SetBuffered();
  writeSummary(*Done, After, errs());
  errs().SetUnbuffered();

  if (!Done->isComplete())
    return Incomplete;
  return Done->Result.Findings.empty() || Run.ListsFilesToFix ? Clean
                                                              : HasFindings;
}

/// --explain, --list-checks and --dump-config.
Error answerQuestion(const Request &Run, const Disk &Files) {
  if (!Run.CheckToExplain.empty()) {
    Expected<StringRef> Page = pageNamed(Run.CheckToExplain);
    if (!Page)
      return Page.takeError();
    outs() << *Page;
    return Error::success();
  }

  FolderTree Tree(Files);
  Project Sources(Run, Tree);
  if (Error Failure = Sources.load())
    return Failure;
  if (Run.DumpsConfig)
    return Sources.Config.dump(
        Sources.NamedPaths.empty() ? "" : Sources.NamedPaths.front().RealPath,
        outs());
  for (const CheckInfo &Check : AllChecks)
    if (Sources.Config.forProject().Checks.contains(Check.Id))
      outs() << Check.Name << "\n";
  return Error::success();
}

Expected<ExitStatus> obey(const Request &Run, const std::string &Executable) {
  const Disk Files = Disk::real();
  if (Run.isQuestion()) {
    if (Error Failure = answerQuestion(Run, Files))
      return Failure;
    if (Error Failure = cannotWrite("-", finishWriting(outs())))
      return Failure;
    return Clean;
  }

  if (Error Failure = checkDestinations(Run, Files))
    return Failure;
  std::error_code Fault;
  raw_fd_ostream Output(Run.OutputFile, Fault);
  if (Fault)
    return cannotWrite(Run.OutputFile, Fault);
  Workers Processes(Executable, Run.TimeoutSeconds);
  Expected<ExitStatus> Status =
      check(Run,
            {Files, [&](const ParseJob &Job) { return Processes.parse(Job); },
             Executable, errs()},
            Output);
  if (Status)
    return Status;

  // A program that reads the report must get a valid one that says so.
  const std::string Reason = toString(Status.takeError());
  Outcome Stopped(Run, Files);
  Stopped.Problems.push_back({"", Reason});
  consumeError(writeFindings(Stopped, Output));
  return makeError(Reason);
}

} // namespace

int runCommand(ArrayRef<const char *> Argv) {
  prepareForWriting();
  static int Anchor;
  Expected<Request> Run = parseArguments(Argv);
  Expected<ExitStatus> Status =
      Run ? obey(*Run, sys::fs::getMainExecutable(Argv[0], &Anchor))
          : Run.takeError();
  if (!Status) {
    errs() << "bindcheck: error: " << printable(toString(Status.takeError()))
           << "\n";
    Status = Incomplete;
  }
  // There is nowhere left to complain to, and the status tells the outcome.
  std::ignore = finishWriting(errs());
  return cantFail(std::move(Status));
}

} // namespace bindcheck::tool
