#include "tool/Command.h"
#include "base/Wording.h"
#include "tool/Arguments.h"
#include "tool/Run.h"
#include "tool/output/Output.h"
#include "tool/output/ProjectRoot.h"
#include "tool/output/Summary.h"
#include "tool/parse/Worker.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

enum ExitStatus : uint8_t { Clean, HasFindings, Incomplete };

Error writeFindings(const Request &Run, const RunReport &All,
                    raw_fd_ostream &OS) {
  switch (Run.OutputFormat) {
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
  if (Run.OutputFormat != Format::Text)
    writeText({{}, {}, All.UnmatchedComments, All.Texts, {}, true}, errs());
  OS.flush();
  const std::error_code Failure = OS.error();
  OS.clear_error();
  return Failure ? makeError("cannot write the findings: " + Failure.message())
                 : Error::success();
}

Expected<ExitStatus> check(const Request &Run, const std::string &Executable) {
  const sys::TimePoint<> Start = std::chrono::system_clock::now();
  const Disk Files = Disk::real();
  Workers Processes(Executable, Run.TimeoutSeconds);
  std::error_code Fault;
  raw_fd_ostream Output(Run.OutputFile, Fault);
  if (Fault)
    return makeError("cannot write '" + Run.OutputFile +
                     "': " + Fault.message());
  Expected<std::unique_ptr<Outcome>> Ran = run(
      Run, {Files, [&](const ParseJob &Job) { return Processes.parse(Job); },
            Executable, errs()});
  if (!Ran)
    return Ran.takeError();
  Outcome &Done = **Ran;
  if (Run.ListsChecks) {
    for (const CheckInfo &Check : AllChecks)
      if (Done.Sources.Config.forProject().Checks.contains(Check.Id))
        outs() << Check.Name << "\n";
    return Clean;
  }
  FixCounts Fixed;
  if (Run.AppliesFixes)
    Fixed = applyFixes(Done.Result.Findings, Done.Texts, Start,
                       Done.Sources.Problems);
  const RunReport All{Done.Result.Findings,          Done.Sources.Problems,
                      Done.Result.UnmatchedComments, Done.Texts,
                      findProjectRoot(Done),         Done.isComplete()};
  if (Error Failure = writeFindings(Run, All, Output))
    Done.Sources.Problems.push_back({"", toString(std::move(Failure))});
  errs().SetBuffered();
  writeSummary(Done, Fixed, errs());
  errs().SetUnbuffered();

  if (!Done.isComplete())
    return Incomplete;
  return Done.Result.Findings.empty() ? Clean : HasFindings;
}

} // namespace

int runCommand(ArrayRef<const char *> Argv) {
  static int Anchor;
  Expected<Request> Run = parseArguments(Argv);
  Expected<ExitStatus> Status =
      Run ? check(*Run, sys::fs::getMainExecutable(Argv[0], &Anchor))
          : Run.takeError();
  if (Status)
    return *Status;
  errs() << "bindcheck: error: " << printable(toString(Status.takeError()))
         << "\n";
  return Incomplete;
}

} // namespace bindcheck::tool
