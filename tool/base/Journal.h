// Takes note of all that a run asks of its files, so that a later run can tell
// cheaply that it would get the same answers.

#ifndef BINDCHECK_TOOL_BASE_JOURNAL_H
#define BINDCHECK_TOOL_BASE_JOURNAL_H

#include "read/clang/Compat.h"
#include "tool/base/Disk.h"
#include "llvm/ADT/DenseSet.h"
#include <mutex>

namespace bindcheck::tool {

struct Observation {
  enum Kind : uint8_t {
    /// Whether there is a file, a folder or nothing.
    Type,
    /// Disk::stamp, which stands for a file's contents or a folder's entries.
    Stamp,
    /// The entries themselves, for a folder whose stamp would not last.
    Entries,
    RealPath,
  };

  Kind Question = Type;
  std::string Path;
  uint64_t Answer = 0;

  template <typename Archive> void transfer(Archive &A) {
    A(Question, Path, Answer);
  }
};

class Journal : public llvm::vfs::ProxyFileSystem {
public:
  /// The cache is no input, though it may lie among them.
  Journal(Disk Files, std::string CacheDirectory);

  /// Nothing if some file has changed too lately to be known again.
  std::optional<std::vector<Observation>> takeObservations();
  /// Whether each question still has the same answer.
  bool confirms(llvm::ArrayRef<Observation> Earlier) const;

  /// As Disk::stamp.
  std::optional<uint64_t> stamp(llvm::StringRef Path);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) BINDCHECK_EXISTS_OVERRIDE;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Path,
                                          std::error_code &Failure) override;
  std::error_code getRealPath(const llvm::Twine &Path,
                              llvm::SmallVectorImpl<char> &Real)
      BINDCHECK_REAL_PATH_CONST override;

private:
  std::optional<uint64_t> answer(Observation::Kind Question,
                                 llvm::StringRef Path) const;
  uint64_t hashEntries(llvm::StringRef Path) const;
  void note(Observation::Kind Question, llvm::StringRef Path,
            uint64_t Answer) const;

  const Disk Files;
  const std::string CacheDirectory;
  mutable std::mutex Lock;
  mutable std::vector<Observation> Observations;
  mutable llvm::DenseSet<uint64_t> Noted;
  std::atomic<bool> IsComplete = true;
};

} // namespace bindcheck::tool

#endif
