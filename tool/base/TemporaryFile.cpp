#include "tool/base/TemporaryFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

using namespace llvm;

namespace bindcheck::tool {

std::error_code TemporaryFile::create() {
  const std::error_code Failure =
      sys::fs::createTemporaryFile("bindcheck", "", Path);
  if (Failure)
    Path.clear();
  else
    sys::RemoveFileOnSignal(Path);
  return Failure;
}

std::error_code TemporaryFile::lock() {
  if (const std::error_code Failure = sys::fs::openFileForWrite(
          Path, LockedDescriptor, sys::fs::CD_OpenExisting))
    return Failure;
  return sys::fs::tryLockFile(LockedDescriptor);
}

void TemporaryFile::remove() {
  if (Path.empty())
    return;
  if (LockedDescriptor >= 0)
    std::ignore = sys::Process::SafelyCloseFileDescriptor(
        std::exchange(LockedDescriptor, -1));
  std::ignore = sys::fs::remove(Path);
  sys::DontRemoveFileOnSignal(Path);
  Path.clear();
}

bool waitUntilUnlocked(StringRef Path) {
  int Descriptor = 0;
  if (sys::fs::openFileForWrite(Path, Descriptor, sys::fs::CD_OpenExisting))
    return true;
  const bool HasLock = !sys::fs::lockFile(Descriptor);
  std::ignore = sys::Process::SafelyCloseFileDescriptor(Descriptor);
  return HasLock;
}

} // namespace bindcheck::tool
