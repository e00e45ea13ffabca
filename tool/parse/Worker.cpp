#include "tool/parse/Worker.h"
#include "base/Archive.h"
#include "base/Wording.h"
#include "tool/base/Machine.h"
#include "tool/parse/Frontend.h"
#include "clang/Basic/Stack.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/thread.h"
#include <future>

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

template <typename T> std::error_code put(StringRef File, const T &Value) {
  std::error_code Failure;
  raw_fd_ostream Stream(File, Failure);
  if (Failure)
    return Failure;
  Stream << encodeRecord(Value);
  Stream.close();
  Failure = Stream.error();
  Stream.clear_error();
  return Failure;
}

template <typename T> std::optional<T> get(StringRef File) {
  auto Bytes = MemoryBuffer::getFile(File);
  return Bytes ? decodeRecord<T>((*Bytes)->getBuffer()) : std::nullopt;
}

void endWithParent(const std::string &Lifeline, const std::string &JobFile) {
  int Descriptor = 0;
  // The parent deletes the file only when it has no more use for its workers.
  if (!sys::fs::openFileForWrite(Lifeline, Descriptor,
                                 sys::fs::CD_OpenExisting) &&
      sys::fs::lockFile(Descriptor))
    return;
  std::ignore = sys::fs::remove(JobFile);
  std::ignore = sys::fs::remove(Lifeline);
  sys::RunInterruptHandlers();
  std::_Exit(2);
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
    Failure = put(JobFile.path(),
                  Assignment{Job, TimeoutSeconds, Lifeline.path().str()});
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
    if (std::optional<ParseResult> Result = get<ParseResult>(JobFile.path()))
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
  const std::optional<Assignment> Task = get<Assignment>(JobFile);
  if (!Task) {
    errs() << "cannot read the job in '" << JobFile << "'\n";
    return 2;
  }
  if (!Task->Lifeline.empty())
    llvm::thread(endWithParent, Task->Lifeline, JobFile.str()).detach();

  std::promise<ParseResult> Promise;
  std::future<ParseResult> Outcome = Promise.get_future();
  // Clang for Windows takes more stack for the same code.
  const unsigned StackBytes = clang::DesiredStackSize * (IsWindows ? 4 : 1);
  llvm::thread(std::optional<unsigned>(StackBytes), [&] {
    clang::noteBottomOfStack();
    Promise.set_value(parseHere(Task->Job, Disk::real()));
  }).detach();
  const bool IsLate =
      Task->TimeoutSeconds > 0 &&
      Outcome.wait_for(std::chrono::seconds(Task->TimeoutSeconds)) ==
          std::future_status::timeout;

  const std::error_code Failure =
      put(JobFile,
          IsLate ? failedParse("it timed out: the parse did not end within " +
                               countOf(Task->TimeoutSeconds, "second") +
                               "; see --timeout")
                 : Outcome.get());
  if (Failure)
    errs() << "cannot write the result to '" << JobFile
           << "': " << Failure.message() << "\n";
  // The other threads may still be running, with a preamble half written.
  sys::RunInterruptHandlers();
  std::_Exit(Failure ? 2 : 0);
}

} // namespace bindcheck::tool
