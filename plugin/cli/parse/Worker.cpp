#include "Worker.h"
#include "Frontend.h"
#include "base/Archive.h"
#include "clang/Basic/Stack.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include <cstdlib>

using namespace llvm;

namespace bindcheck::cli {

template <typename T> static std::error_code put(StringRef File, T &Value) {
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

template <typename T> static std::optional<T> get(StringRef File) {
  auto Bytes = MemoryBuffer::getFile(File);
  return Bytes ? decodeRecord<T>((*Bytes)->getBuffer()) : std::nullopt;
}

static ParseResult failure(const Twine &Why) {
  ParseResult Result;
  Result.Failure = Why.str();
  return Result;
}

void tuneWorkers() {
#ifdef __GLIBC__
  // A parse fills hundreds of megabytes and frees next to nothing. With one
  // heap that grows by large steps of huge pages, it takes a tenth less time.
  setenv("GLIBC_TUNABLES",
         "glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1:"
         "glibc.malloc.top_pad=16777216:glibc.malloc.mmap_threshold=33554432",
         /*replace=*/0);
#endif
}

ParseResult parseInWorker(StringRef Executable, ParseRequest &Request) {
  SmallString<128> File;
  std::error_code Fault = sys::fs::createTemporaryFile("bindcheck", "", File);
  const FileRemover Remover(File, /*deleteIt=*/!Fault);
  if (!Fault)
    Fault = put(File, Request);
  if (Fault)
    return failure("cannot write a temporary file: " + Fault.message());

  sys::RemoveFileOnSignal(File);
  std::string Why;
  bool DidNotStart = false;
  // An empty path is the null device.
  const std::optional<StringRef> Streams[] = {"", "", ""};
  const int Status = sys::ExecuteAndWait(
      Executable, {Executable, WorkerFlag, File}, std::nullopt, Streams,
      /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Why, &DidNotStart);
  sys::DontRemoveFileOnSignal(File);
  if (DidNotStart)
    return failure("cannot start the parser: " + Why);
  if (Status == 0)
    if (std::optional<ParseResult> Result = get<ParseResult>(File))
      return std::move(*Result);
  return failure("the parser crashed (" +
                 (Why.empty() ? "exit status " + std::to_string(Status) : Why) +
                 ")");
}

int runWorker(StringRef File) {
  // A stack trace would go unread, and printing one from a broken heap can
  // hang.
  sys::unregisterHandlers();
  sys::Process::PreventCoreFiles();
  SmallString<128> Path = File;
  std::optional<ParseRequest> Request = get<ParseRequest>(File);
  if (!Request || sys::fs::make_absolute(Path))
    return 2;

  ParseResult Result;
  if (std::error_code Fault = sys::fs::set_current_path(Request->Directory)) {
    Result = failure("cannot enter its directory '" + Request->Directory +
                     "': " + Fault.message());
  } else {
    llvm::thread(std::optional<unsigned>(clang::DesiredStackSize), [&] {
      clang::noteBottomOfStack();
      Result = parse(*Request);
    }).join();
  }
  return put(Path, Result) ? 2 : 0;
}

} // namespace bindcheck::cli
