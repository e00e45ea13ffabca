#include "tool/base/Machine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#ifdef _WIN32
#include "llvm/Support/Windows/WindowsSupport.h"
#else
#include <unistd.h>
#endif

using namespace llvm;

namespace bindcheck::tool {

static uint64_t physicalMemory() {
#ifdef _WIN32
  MEMORYSTATUSEX Status{};
  Status.dwLength = sizeof(Status);
  return GlobalMemoryStatusEx(&Status) ? Status.ullTotalPhys : UINT64_MAX;
#else
  const long Pages = sysconf(_SC_PHYS_PAGES);
  return Pages > 0 ? static_cast<uint64_t>(Pages) * sysconf(_SC_PAGESIZE)
                   : UINT64_MAX;
#endif
}

uint64_t usableMemory(const Disk &Files) {
  uint64_t Bytes = physicalMemory();
  // Linux's control groups, in their second and first versions. The files claim
  // to be empty, and hold "max" where there is no limit.
  for (StringRef Path : {"/sys/fs/cgroup/memory.max",
                         "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    auto File = Files.fileSystem()->getBufferForFile(
        Path, /*FileSize=*/32, /*RequiresNullTerminator=*/false,
        /*IsVolatile=*/true);
    StringRef Text = File ? (*File)->getBuffer() : "";
    if (uint64_t Limit = 0; !Text.consumeInteger(10, Limit))
      Bytes = std::min(Bytes, Limit);
  }
  return Bytes;
}

unsigned jobsThatFit(unsigned Cores, uint64_t MemoryBytes,
                     uint64_t BytesPerJob) {
  return static_cast<unsigned>(std::max<uint64_t>(
      1, std::min<uint64_t>(Cores, MemoryBytes / BytesPerJob)));
}

std::vector<StringRef> environment() {
  std::vector<StringRef> Variables;
  for (char **Variable = environ; Variable && *Variable; ++Variable)
    Variables.emplace_back(*Variable);
  return Variables;
}

void endAtOnceOnCrash() {
  sys::unregisterHandlers();
  sys::Process::PreventCoreFiles();
#ifdef _WIN32
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS *Crash) -> LONG {
    TerminateProcess(GetCurrentProcess(),
                     Crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
  });
#endif
}

} // namespace bindcheck::tool
