#include "tool/parse/Worker.h"
#include "base/Wording.h"
#include "tool/base/Machine.h"
#include "tool/base/RecordFile.h"
#include "tool/parse/Frontend.h"
#include "clang/Basic/Stack.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/thread.h"
#include <thread>

using namespace llvm;

namespace bindcheck::tool {
namespace {

struct Assignment {
  ParseJob Job;
  unsigned TimeoutSeconds = 0;
  /// Empty where files cannot be locked.
  std::string Lifeline;

  template <typename Archive> void transfer(Archive &A) {
    A(Job, TimeoutSeconds, Lifeline);
  }
};

void endWithParent(const std::string &Lifeline, const std::string &JobFile) {
  if (!waitUntilUnlocked(Lifeline))
    return;
  std::ignore = sys::fs::remove(JobFile);
  std::ignore = sys::fs::remove(Lifeline);
  sys::RunInterruptHandlers();
  std::_Exit(2);
}

[[noreturn]] void endWith(const ParseResult &Result, StringRef ResultFile) {
  // Of a result and a timeout, the first counts.
  static std::mutex Ending;
  Ending.lock();
  const std::error_code Failure = saveRecord(ResultFile, Result);
  if (Failure)
    errs() << "cannot write the result to '" << ResultFile
           << "': " << Failure.message() << "\n";
  // The other threads may still be running, with a preamble half written.
  sys::RunInterruptHandlers();
  std::_Exit(Failure ? 2 : 0);
}

} // namespace

void Workers::abandon() {
  const std::lock_guard Guard(Starting);
  IsAbandoned = true;
  Lifeline.remove();
}

ParseResult Workers::parse(const ParseJob &Job) {
  // On Windows a worker would inherit the output file of another that is just
  // being started, and that file could then not be deleted.
  std::unique_lock OneAtATime(Starting);
  if (IsAbandoned)
    return failedParse("its parse was given up");
  if (!std::exchange(HasTriedLifeline, true) && !Lifeline.create() &&
      Lifeline.lock())
    Lifeline.remove();
  TemporaryFile JobFile, OutputFile;
  std::error_code Failure = JobFile.create();
  if (!Failure)
    Failure = OutputFile.create();
  if (!Failure)
    Failure = saveRecord(
        JobFile.path(), Assignment{Job, TimeoutSeconds, Lifeline.path().str()});
  if (Failure)
    return failedParse("cannot write a temporary file: " + Failure.message());

  std::string Why;
  bool DidNotStart = false;
  // An empty path is the null device.
  const std::optional<StringRef> Streams[] = {"", OutputFile.path(),
                                              OutputFile.path()};
  const sys::ProcessInfo Process = sys::ExecuteNoWait(
      Executable, {Executable, WorkerFlag, JobFile.path()}, std::nullopt,
      Streams, /*MemoryLimit=*/0, &Why, &DidNotStart);
  OneAtATime.unlock();
  if (DidNotStart)
    return failedParse("cannot start the parser: " + Why);
  const int Status =
      sys::Wait(Process, /*SecondsToWait=*/std::nullopt, &Why).ReturnCode;
  if (Status == 0)
    if (std::optional<ParseResult> Result =
            loadRecord<ParseResult>(JobFile.path()))
      return std::move(*Result);

  // Windows's codes for a crash are known by their hexadecimal digits.
  if (Why.empty())
    Why = "exit status " +
          (Status < 0 ? "0x" + utohexstr(static_cast<uint32_t>(Status))
                      : itostr(Status));
  ParseResult Crash = failedParse("the parser crashed (" + Why + ")");
  constexpr size_t MaxOutputShown = 4096;
  if (auto Output = MemoryBuffer::getFile(OutputFile.path()))
    Crash.FailureOutput =
        (*Output)->getBuffer().take_back(MaxOutputShown).str();
  return Crash;
}

int runWorker(StringRef JobFile) {
  endAtOnceOnCrash();
  const std::optional<Assignment> Task = loadRecord<Assignment>(JobFile);
  if (!Task) {
    errs() << "cannot read the job in '" << JobFile << "'\n";
    return 2;
  }
  if (!Task->Lifeline.empty())
    llvm::thread(endWithParent, Task->Lifeline, JobFile.str()).detach();

  const ParseJob &Job = Task->Job;
  const StringRef ResultFile =
      Job.Late.Result.empty() ? JobFile : Job.Late.Result;
  // Clang for Windows takes more stack for the same code.
  const unsigned StackBytes = clang::DesiredStackSize * (IsWindows ? 4 : 1);
  llvm::thread Parser(std::make_optional(StackBytes), [&] {
    clang::noteBottomOfStack();
    endWith(parseHere(Job, Disk::real()), ResultFile);
  });
  if (Task->TimeoutSeconds == 0)
    Parser.join();
  std::this_thread::sleep_for(std::chrono::seconds(Task->TimeoutSeconds));
  endWith(failedParse("it timed out: the parse did not end within " +
                      countOf(Task->TimeoutSeconds, "second") +
                      "; see --timeout"),
          ResultFile);
}

} // namespace bindcheck::tool
