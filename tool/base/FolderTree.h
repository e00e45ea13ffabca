// The folders that a run looks into, each listed once.
//
// With 300 include folders, a compiler looks for each header in vain about 150
// times. One listing of a folder answers all such questions about it.

#ifndef BINDCHECK_TOOL_BASE_FOLDERTREE_H
#define BINDCHECK_TOOL_BASE_FOLDERTREE_H

#include "tool/base/Disk.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include <deque>

namespace bindcheck::tool {

/// What a name stands for, once links are followed.
enum class EntryKind : uint8_t { Nothing, File, Folder, Other };

/// There is one object for a folder, however its path was spelled.
struct Folder {
  struct Entry {
    /// From hashFileName.
    uint64_t NameHash;
    llvm::StringRef Name;
    /// Nothing for a link, and where the listing did not say.
    EntryKind ListedKind;
    /// Set when it is first looked into.
    Folder *Inside = nullptr;
  };

  /// With links resolved.
  llvm::StringRef Path;
  /// Counts from zero, in the order in which the folders were met.
  uint32_t Number = 0;
  /// False for a folder whose files can be opened but not listed.
  bool IsListed = false;
  /// Sorted by NameHash.
  std::vector<Entry> Entries;

  std::string pathOf(llvm::StringRef Name) const;
};

/// The folder, which is empty if there is none, and the name in it.
std::pair<llvm::StringRef, llvm::StringRef> splitFileName(llvm::StringRef Path);

/// Equal for names that differ only in case, as some file systems take them.
uint64_t hashFileName(llvm::StringRef Name);

class FolderTree {
public:
  explicit FolderTree(const Disk &Files) : Files(Files) {}

  /// The folder at an absolute path; null if there is none.
  Folder *find(llvm::StringRef Path);
  /// The folder at \p Path from \p Start; null if there is none.
  Folder *find(Folder &Start, llvm::StringRef Path);

  EntryKind kindOf(Folder &Parent, llvm::StringRef Name);
  EntryKind kindOf(llvm::StringRef Path);
  /// As Disk::realPath, but seldom with a call to the system.
  std::string realPath(llvm::StringRef Path);

  /// The names of the entries of one kind, sorted.
  std::vector<llvm::StringRef> names(Folder *Parent, EntryKind Kind);

  /// Those met so far, by their numbers.
  std::deque<Folder> &folders() { return Folders; }
  const Disk &disk() const { return Files; }

private:
  Folder *child(Folder &Parent, llvm::StringRef Name);
  Folder *list(llvm::StringRef RealPath);

  const Disk &Files;
  std::deque<Folder> Folders;
  /// By every spelling that was asked for, and by the real path.
  llvm::StringMap<Folder *> ByPath;
  llvm::BumpPtrAllocator Names;
};

} // namespace bindcheck::tool

#endif
