#include "tool/Command.h"
#include "base/Wording.h"
#include "tool/Arguments.h"
#include "tool/lsp/Server.h"
#include "tool/output/BaselineRun.h"
#include "tool/output/BindList.h"
#include "tool/output/CheckPages.h"
#include "tool/output/Destinations.h"
#include "tool/output/FixExport.h"
#include "tool/output/FixProof.h"
#include "tool/output/GoneEntries.h"
#include "tool/output/LastRun.h"
#include "tool/output/Output.h"
#include "tool/output/Summary.h"
#include "tool/parse/Worker.h"
#include "llvm/Support/BuryPointer.h"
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

Format formatOf(const Outcome &Checked) {
  const std::vector<Unit> &Units = Checked.Sources.Units;
  const bool IsBuiltWithMsvc =
      Checked.Sources.Build && !Units.empty() && Units.front().Command->IsCl;
  return Checked.Run.OutputFormat.value_or(IsBuiltWithMsvc ? Format::Msvc
                                                           : Format::Text);
}

void writeFindings(Outcome &Checked, const ProjectPaths &Paths,
                   raw_ostream &OS) {
  switch (formatOf(Checked)) {
  case Format::Text:
  case Format::Json:
    writeText(Checked, OS);
    break;
  case Format::Msvc:
    writeMsvc(Checked, OS);
    break;
  case Format::Sarif:
    writeSarif(Checked, Paths, OS);
    break;
  case Format::GitHub:
    writeGitHub(Checked, Paths, OS);
    break;
  case Format::JUnit:
    writeJUnit(Checked, Paths, OS);
    break;
  }
}

/// The findings, or what was asked for in their place.
void writeReport(Outcome &Checked, const FixPlan &Fixes, raw_ostream &OS) {
  const Request &Run = Checked.Run;
  const ProjectPaths Paths(Checked);
  if (Run.ListsFilesToFix)
    for (StringRef Path : make_first_range(Fixes.Files))
      OS << Path << "\n";
  else if (!Run.ListsBinds)
    writeFindings(Checked, Paths, OS);
  else if (Run.OutputFormat == Format::Json)
    writeBindsAsJson(Checked, Paths, OS);
  else
    writeBindsAsText(Checked, OS);
}

Error writeOutput(const Request &Run, function_ref<void(raw_ostream &)> Write) {
  return writeTo(Run.OutputFile, Run, Disk::real(), Write);
}

bool showsFindings(const Request &Run) {
  return !Run.ListsFilesToFix && !Run.ListsBinds;
}

std::string summaryOf(Outcome &Checked, const Aftermath &After) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (showsFindings(Checked.Run) && formatOf(Checked) != Format::Text)
    writeUnmatchedComments(Checked, OS);
  writeSummary(Checked, After, OS);
  return Text;
}

ExitStatus statusOf(const Outcome &Checked) {
  if (!Checked.isComplete())
    return Incomplete;
  return showsFindings(Checked.Run) && !Checked.Result.Findings.empty()
             ? HasFindings
             : Clean;
}

/// Whether another run on the same files would print the same.
bool isRepeatable(const Outcome &Checked) {
  // A parse that turned out not to be asked for has been dropped.
  return Checked.Parsed.size() == Checked.Work.Parses.size() &&
         all_of(Checked.Parsed, [&](const ParsedUnit &Parse) {
           return Parse.IsConfirmed &&
                  (Parse.IsFromCache || !Checked.Run.IsVerbose);
         });
}

Printout printoutOf(Outcome &Checked, std::string Summary) {
  Printout Printed{"", std::move(Summary), "", statusOf(Checked)};
  if (const std::optional<UnrealBuild> &Build = Checked.Sources.Build)
    Printed.Heading = "bindcheck: " + printable(Build->heading()) + "\n";
  raw_string_ostream OS(Printed.Report);
  writeReport(Checked, {}, OS);
  return Printed;
}

Expected<ExitStatus> printAgain(const Request &Run, const Printout &Printed) {
  errs() << Printed.Heading;
  if (Error Failure =
          writeOutput(Run, [&](raw_ostream &OS) { OS << Printed.Report; }))
    return Failure;
  errs() << Printed.Summary;
  return static_cast<ExitStatus>(Printed.ExitStatus);
}

void addProblem(Outcome &Checked, Error Failure) {
  if (Failure)
    Checked.Problems.push_back({"", toString(std::move(Failure))});
}

FixPlan findProvedFixes(Outcome &Checked, ArrayRef<std::string> Folders,
                        const Host &World) {
  return proveFixes(
      planFixes(Checked, Folders), Checked, [&](ArrayRef<EditedText> Texts) {
        World.Log << "bindcheck: checking the fixes in "
                  << countOf(Texts.size(), "file") << "\n";
        const Host Quiet{World.Files, World.Parse, World.Executable, nulls()};
        return expectedToOptional(Session::run(Checked.Run, Quiet, Texts))
            .value_or(nullptr);
      });
}

/// Writes the baseline and the fixes, if they were asked for.
Aftermath actOnFindings(Outcome &Checked, const Host &World) {
  const Request &Run = Checked.Run;
  const ProjectPaths Paths(Checked);
  Aftermath After;
  if (Checked.Accepted)
    After.GoneEntries = findGoneEntries(*Checked.Accepted, Checked, Paths);
  if (!Run.NewBaselineFile.empty())
    addProblem(Checked, writeBaseline(Run.NewBaselineFile, Checked, Paths)
                            .moveInto(After.WrittenEntryCount));
  if (!Run.wantsFixes())
    return After;

  // `git apply` refuses a whole patch for one file outside the work tree.
  const bool IsPatch = StringRef(Run.ExportedFixes).ends_with(".patch");
  std::vector<std::string> Folders = Paths.editableFolders();
  if (IsPatch) {
    for (std::string &Folder : Folders)
      if (isWithin(Folder, Paths.root()))
        Folder = Paths.root();
    erase_if(Folders,
             [&](StringRef Folder) { return !isWithin(Paths.root(), Folder); });
  }
  After.Fixes = findProvedFixes(Checked, Folders, World);
  if (!Run.ExportedFixes.empty())
    addProblem(Checked, writeTo(Run.ExportedFixes, Run, World.Files,
                                [&](raw_ostream &OS) {
                                  if (IsPatch)
                                    writeFixesAsPatch(After.Fixes, Paths, OS);
                                  else
                                    writeFixesAsYaml(Checked, After.Fixes, OS);
                                }));
  // The report goes on showing the files as they were.
  if (Run.AppliesFixes)
    After.Fixed = applyFixes(After.Fixes, Checked);
  return After;
}

/// \p Last, which may be null, is to remember the run.
Expected<ExitStatus> check(const Request &Run, const Host &World,
                           LastRun *Last) {
  // A mistake in this should not wait for the end of a long run.
  if (!Run.NewBaselineFile.empty())
    if (Error Failure = checkReplaceable(World.Files, Run.NewBaselineFile))
      return Failure;

  std::unique_ptr<Session> Whole;
  if (Error Failure = Session::run(Run, World).moveInto(Whole))
    return Failure;
  Outcome &Checked = Whole->outcome();
  // The process ends soon, and freeing all of it would take a while.
  BuryPointer(std::move(Whole));
  const Aftermath After = actOnFindings(Checked, World);
  Error Unwritten = writeOutput(
      Run, [&](raw_ostream &OS) { writeReport(Checked, After.Fixes, OS); });
  const bool IsRemembered = !Unwritten && Last && isRepeatable(Checked);
  addProblem(Checked, std::move(Unwritten));
  const std::string Summary = summaryOf(Checked, After);
  errs() << Summary;
  if (IsRemembered)
    Last->remember(printoutOf(Checked, Summary));
  return statusOf(Checked);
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
  // The protocol wants 1 of a server that ends without being shut down.
  if (Run.IsServer)
    return lsp::serve(Run, Executable) ? Clean : HasFindings;
  if (Run.isQuestion()) {
    if (Error Failure = answerQuestion(Run, Files))
      return Failure;
    if (const std::error_code Failure = finishWriting(outs()))
      return makeError("cannot write to standard output: " + Failure.message());
    return Clean;
  }

  if (Error Failure = checkDestinations(Run, Files))
    return Failure;
  std::optional<LastRun> Last;
  if (LastRun::appliesTo(Run))
    if (const auto Printed = Last.emplace(Run, Files, Executable).recall();
        Printed && (Printed->Report.empty() || !outs().has_colors()))
      return printAgain(Run, *Printed);

  Workers Processes(Executable, Run.TimeoutSeconds);
  const Host World{Last ? Last->files() : Files,
                   [&](const ParseJob &Job) { return Processes.parse(Job); },
                   Executable, errs()};
  Expected<ExitStatus> Status = check(Run, World, Last ? &*Last : nullptr);
  if (Status)
    return Status;

  // A program that reads the report must get a valid one that says so.
  const std::string Reason = toString(Status.takeError());
  Outcome Stopped(Run, Files);
  Stopped.Problems.push_back({"", Reason});
  consumeError(
      writeOutput(Run, [&](raw_ostream &OS) { writeReport(Stopped, {}, OS); }));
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
