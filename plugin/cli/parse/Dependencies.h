// What a parse took from the file system, and whether that has changed since.

#ifndef BINDCHECK_PLUGIN_CLI_DEPENDENCIES_H
#define BINDCHECK_PLUGIN_CLI_DEPENDENCIES_H

#include "DirectoryListings.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace bindcheck::cli {

struct Dependencies {
  struct File {
    std::string Path;
    uint64_t ContentHash = 0;
    /// The preprocessor went into it.
    bool WasEntered = false;

    template <typename Archive> void transfer(Archive &A) {
      A(Path, ContentHash, WasEntered);
    }
  };
  std::vector<File> Files;

  /// A header that appears earlier on the search path changes a parse too. The
  /// misses can be a million, so what is kept is where and for which names the
  /// compiler looked in vain, and a hash of which of them are in which.
  std::vector<std::string> SearchedDirectories;
  std::vector<uint64_t> MissedNames;
  uint64_t MatchHash = 0;
  /// The misses that a listing cannot vouch for, such as <memory> in a folder
  /// that holds Memory.
  std::vector<std::string> NearMisses;

  /// Nothing changed while the parse ran.
  bool IsSettled = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Files, SearchedDirectories, MissedNames, MatchHash, NearMisses,
      IsSettled);
  }
};

class DependencyRecorder : public llvm::vfs::ProxyFileSystem {
public:
  explicit DependencyRecorder(std::string Directory);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  /// Forgets what came before.
  void restart();
  void markEntered(llvm::sys::fs::UniqueID File) { Entered.push_back(File); }
  Dependencies finish();

private:
  void note(const llvm::Twine &Path,
            const llvm::ErrorOr<llvm::vfs::Status> &Found);

  std::string Directory;
  llvm::StringMap<llvm::vfs::Status> Files;
  std::vector<llvm::sys::fs::UniqueID> Entered;
  /// The names, by directory.
  llvm::StringMap<std::vector<llvm::StringRef>> Misses;
  llvm::StringSet<> Names;
};

/// Reads each file once, however many parses depend on it. Threads may share
/// it.
class DependencyChecker {
public:
  explicit DependencyChecker(DirectoryListings &Listings)
      : Listings(Listings) {}

  bool isCurrent(const Dependencies &Inputs);

private:
  DirectoryListings &Listings;
  Memo<std::optional<uint64_t>> Hashes;
};

std::optional<uint64_t> hashFile(llvm::StringRef Path);

} // namespace bindcheck::cli

#endif
