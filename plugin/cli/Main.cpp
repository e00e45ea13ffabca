// The executable: reads the project, picks the files that can matter, parses
// them, checks their merged facts, and reports.

#include "Analysis.h"
#include "Paths.h"
#include "base/Wording.h"
#include "parse/Worker.h"
#include "report/Output.h"
#include "report/Progress.h"
#include "report/ProjectRoot.h"
#include "report/Summary.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace bindcheck;
using namespace bindcheck::cli;

namespace {

enum ExitStatus : uint8_t { Clean, HasFindings, Incomplete };

Error writeFindings(const Arguments &Args, const RunReport &All,
                    raw_fd_ostream &OS) {
  switch (Args.OutputFormat) {
  case Format::Text:
    writeText(All, OS);
    break;
  case Format::Sarif:
    writeSarif(All, OS);
    break;
  case Format::GitHub:
    writeGitHub(All, OS);
    break;
  }
  if (Args.OutputFormat != Format::Text)
    writeText({{}, {}, All.UnmatchedComments, All.Texts, {}}, errs());
  OS.flush();
  const std::error_code Failure = OS.error();
  OS.clear_error();
  return Failure ? makeError("cannot write the findings: " + Failure.message())
                 : Error::success();
}

std::string projectRoot(const Arguments &Args, const Project &Checked,
                        ArrayRef<ParsedUnit> Parsed) {
  std::vector<std::string> Sources;
  if (Args.OutputFormat != Format::Text)
    for (const ParsedUnit &Each : Parsed)
      Sources.push_back(realPath(Checked.Units[Each.Index].Path));
  return findProjectRoot(Args, Sources);
}

Expected<ExitStatus> check(const Arguments &Args, StringRef Executable) {
  const sys::TimePoint<> Start = std::chrono::system_clock::now();
  std::optional<Progress> Meter(std::in_place);
  Meter->show("reading the commands");
  Project Checked(Args);
  if (Error Failure = Checked.load())
    return Failure;
  if (Args.ListChecks) {
    Meter.reset();
    for (const CheckInfo &Check : AllChecks)
      if (Checked.Config.forProject().Checks.contains(Check.Id))
        outs() << Check.Name << "\n";
    return Clean;
  }

  Expected<std::string> Resources = findResourceDirectory(Executable);
  if (!Resources)
    return Resources.takeError();
  std::error_code Fault;
  raw_fd_ostream Output(Args.Output, Fault);
  if (Fault)
    return makeError("cannot write '" + Args.Output + "': " + Fault.message());

  Meter->show("scanning " + countOf(Checked.Units.size(), "file"));
  Toolchains Compilers(*Resources);
  DirectoryListings Listings;
  const IncludeGraph Graph(Checked.Units, Compilers, Listings, Args.Jobs);
  for (size_t Index = 0; Index < Checked.Units.size(); ++Index)
    if (std::error_code Failure = Graph.source(Index).Failure)
      Checked.Problems.push_back(
          {Checked.Units[Index].Path, "cannot read it: " + Failure.message()});
  Selection Chosen(Checked.Units, Graph, Args.All || !Args.Files.empty(),
                   Args.Jobs);
  Meter.reset();

  const std::vector<ParsedUnit> Parsed =
      UnitParser(Args, Executable, Checked.Units, Graph, Compilers, Listings)
          .run(Chosen);
  SourceTexts Texts(/*KeepsSpelling=*/Args.Database.empty());
  const Analysis Result =
      analyze(Checked, Graph, Parsed, Args.Files.empty(), Texts);

  // Texts goes on holding the files as they were, which the report is about.
  FixCounts Fixed;
  if (Args.Fix)
    Fixed = applyFixes(Result.Findings, Texts, Start, Checked.Problems);
  const RunReport All{Result.Findings, Checked.Problems,
                      Result.UnmatchedComments, Texts,
                      projectRoot(Args, Checked, Parsed)};
  if (Error Failure = writeFindings(Args, All, Output))
    Checked.Problems.push_back({"", toString(std::move(Failure))});
  errs().SetBuffered();
  Summary{Args, Checked, Chosen, Parsed, Result, Fixed, Texts}.write(errs());
  errs().SetUnbuffered();

  if (!isComplete(Checked.Problems, Result.Findings))
    return Incomplete;
  return Result.Findings.empty() ? Clean : HasFindings;
}

} // namespace

int main(int Argc, const char **Argv) {
  const InitLLVM Initializer(Argc, Argv);
  if (Argc == 3 && Argv[1] == WorkerFlag)
    return runWorker(Argv[2]);

  tuneWorkers();
  static int Anchor;
  Expected<Arguments> Args = parseArguments(ArrayRef(Argv, Argc));
  Expected<ExitStatus> Status =
      Args ? check(*Args, sys::fs::getMainExecutable(Argv[0], &Anchor))
           : Args.takeError();
  if (Status)
    return *Status;
  errs() << "bindcheck: error: " << printable(toString(Status.takeError()))
         << "\n";
  return Incomplete;
}
