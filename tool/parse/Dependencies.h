// What a parse took from the file system, and whether that has changed since.

#ifndef BINDCHECK_TOOL_PARSE_DEPENDENCIES_H
#define BINDCHECK_TOOL_PARSE_DEPENDENCIES_H

#include "tool/base/FileDigests.h"
#include "tool/base/FolderTree.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck::tool {

struct Dependencies {
  struct File {
    /// As the compiler spelled it, so that it passes the same links next time.
    std::string Path;
    /// Of the bytes that the compiler got.
    uint64_t ContentHash = 0;
    uint64_t RealPathHash = 0;

    template <typename Archive> void transfer(Archive &A) {
      A(Path, ContentHash, RealPathHash);
    }
  };
  /// Sorted.
  std::vector<File> Files;

  /// A header that appears earlier on the search path changes a parse too. The
  /// compiler may ask for a million paths, so what is kept is the folders and
  /// the names that it asked about, and a hash of which names are in which
  /// folders.
  std::vector<std::string> ProbedFolders;
  std::vector<uint64_t> ProbedNames;
  uint64_t ProbeHash = 0;

  /// False if a change to the files could go unnoticed.
  bool IsComplete = false;

  /// Equal for parses that met the same files.
  uint64_t identity() const;

  template <typename Archive> void transfer(Archive &A) {
    A(Files, ProbedFolders, ProbedNames, ProbeHash, IsComplete);
  }
};

/// Gives the text, of the same size, that Clang is to read in place of a
/// file's, or nothing to leave that as it is.
using TextFilter = std::function<std::optional<std::string>(
    llvm::StringRef Path, llvm::StringRef Text)>;

/// Stands between Clang and the files, and takes note of what Clang asks. It
/// answers from listings where it can, which spares most calls to the system.
class DependencyRecorder : public llvm::vfs::ProxyFileSystem {
public:
  /// \p PreambleFile passes unnoted. It is large, and the key of a unit's
  /// result already stands for it.
  DependencyRecorder(const Disk &Files, std::string PreambleFile,
                     TextFilter Filter)
      : ProxyFileSystem(Files.fileSystem()), Tree(Files),
        PreambleFile(std::move(PreambleFile)), Filter(std::move(Filter)) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  /// While it is paused, requests pass through unnoted.
  void setPaused(bool Paused) { IsPaused = Paused; }
  Dependencies finish();

private:
  class RecordedFile;

  bool isNoted(llvm::StringRef Path) const {
    return !IsPaused && Path != PreambleFile;
  }
  /// Returns false if there is certainly no such file.
  bool probe(llvm::StringRef Path);

  FolderTree Tree;
  std::string PreambleFile;
  TextFilter Filter;
  bool IsPaused = false;
  llvm::StringMap<uint64_t> HashesByPath;
  /// By their spellings; null for those that do not exist.
  llvm::StringMap<Folder *> ProbedFolders;
  llvm::StringSet<> ProbedNames;
};

struct ContentHashes : FileDigests<uint64_t> {
  ContentHashes(const Disk &Files, const Cache &Store);
};

/// Reads each file at most once, however many parses depend on it.
class DependencyChecker {
public:
  DependencyChecker(FolderTree &Tree, ContentHashes &Hashes)
      : Tree(Tree), Hashes(Hashes) {}

  bool isCurrent(const Dependencies &Inputs);

private:
  FolderTree &Tree;
  ContentHashes &Hashes;
};

} // namespace bindcheck::tool

#endif
