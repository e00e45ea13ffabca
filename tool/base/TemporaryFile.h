// A file that is deleted with its object, or when the process is interrupted.

#ifndef BINDCHECK_TOOL_BASE_TEMPORARYFILE_H
#define BINDCHECK_TOOL_BASE_TEMPORARYFILE_H

#include "llvm/ADT/SmallString.h"
#include <system_error>

namespace bindcheck::tool {

/// Unlike llvm::sys::fs::TempFile, this leaves the file closed, so that another
/// process can write or replace it on Windows too.
class TemporaryFile {
public:
  TemporaryFile() = default;
  TemporaryFile(const TemporaryFile &) = delete;
  TemporaryFile &operator=(const TemporaryFile &) = delete;
  ~TemporaryFile() { remove(); }

  std::error_code create();
  /// Holds a lock on the file until it is removed.
  std::error_code lock();
  void remove();

  /// Empty unless the file has been created.
  llvm::StringRef path() const { return Path; }

private:
  llvm::SmallString<128> Path;
  int LockedDescriptor = -1;
};

/// Waits until another process has removed its locked file, or has ended.
/// Returns false at once where files cannot be locked.
bool waitUntilUnlocked(llvm::StringRef Path);

} // namespace bindcheck::tool

#endif
