// The files that a compilation may read, and the signs in them.
//
// Every #include is followed, under whatever condition, to every file of that
// name on the command's search path. That is more than the compiler reads, and
// never less.

#ifndef BINDCHECK_TOOL_SELECT_INCLUDEGRAPH_H
#define BINDCHECK_TOOL_SELECT_INCLUDEGRAPH_H

#include "tool/base/FileDigests.h"
#include "tool/base/FolderTree.h"
#include "tool/project/Outline.h"
#include "tool/project/Toolchain.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include <unordered_map>

namespace bindcheck::tool {

/// A set of the following.
using Signs = uint8_t;

namespace sign {
/// The name of the binder or of a wrapper macro.
inline constexpr Signs BindWord = 1 << 0;
/// A file that cannot be read, or an #include that cannot be followed.
inline constexpr Signs Unknown = 1 << 1;
/// An #include under no condition that leads to no file.
inline constexpr Signs MissingHeader = 1 << 2;
/// A file that the user named.
inline constexpr Signs NamedFile = 1 << 3;
} // namespace sign

/// A compilation, as far as it decides which files are read.
struct Reading {
  const Flags *Command = nullptr;
  /// None for a precompiled header, which is among the forced includes.
  llvm::ArrayRef<std::string> Sources;
  /// Pairs as in Flags.
  std::vector<llvm::StringRef> ForcedIncludes;
  /// Another reading whose signs this one has too, by its index. It has to come
  /// earlier in the list.
  std::optional<size_t> Follows;
  /// The signs that are of interest here.
  Signs Wanted = 0;
};

class IncludeGraph {
public:
  /// \p IsNamed tells by its path whether a file has sign::NamedFile.
  IncludeGraph(FolderTree &Tree, Toolchains &Compilers,
               FileDigests<Outline> &Outlines, const llvm::StringSet<> &Words,
               std::function<bool(llvm::StringRef)> IsNamed)
      : Tree(Tree), Compilers(Compilers), Outlines(Outlines), Words(Words),
        IsNamed(std::move(IsNamed)) {}

  /// For each reading, the wanted signs of all that it may read.
  std::vector<Signs> findSigns(llvm::ArrayRef<Reading> Readings);

  /// The paths of the files that \p Start may read.
  std::vector<llvm::StringRef> findFiles(const Reading &Start);

  /// The hashes of the macros that any file read so far tests in an #if.
  llvm::DenseSet<uint32_t> testedMacros() const;

private:
  struct File;
  /// What stands between the quotes or brackets of an #include, after any `../`
  /// at its start.
  struct Name {
    llvm::StringRef Text;
    /// The searched folders that have an entry like its first part. Null for a
    /// name that no listing can rule out, such as `PROGRA~1/X.h`.
    const std::vector<Folder *> *Holders = nullptr;
    /// Matches is complete for so many of those.
    size_t HoldersTried = 0;
    /// By their numbers, the folders that were asked without a listing.
    llvm::BitVector FoldersTried;
    /// Numbers of folders, and the file that the name means in each.
    llvm::SmallVector<std::pair<uint32_t, File *>, 1> Matches;
  };
  struct Edge {
    /// A file that is found without a search, as one beside its includer is.
    File *Direct = nullptr;
    Name *Searched = nullptr;
    /// 2 for `../../X.h`, which is `X.h` two levels above a searched folder.
    uint32_t Levels = 0;
    bool IsQuoted = false;
    bool IsConditional = false;
  };
  struct File {
    Folder *Parent = nullptr;
    std::string Path;
    const Outline *Text = nullptr;
    bool IsRead = false;
    Signs OwnSigns = 0;
    std::vector<Edge> Edges;
    /// The last walk that came here, and its place in that walk.
    unsigned LastWalk = 0;
    uint32_t Place = 0;
  };
  struct SearchPath {
    std::vector<Folder *> Folders;
    std::vector<Folder *> UnlistedFolders;
    /// Those that hold system headers.
    llvm::DenseSet<Folder *> SystemFolders;
    /// By the folders' numbers: those that are searched for any name, and those
    /// that are searched for a quoted one.
    llvm::BitVector ForAll, ForQuoted;
    bool SearchesIncluders = false;
    /// The parents of the first FoldersClimbed folders; see above().
    std::unique_ptr<SearchPath> Parents;
    size_t FoldersClimbed = 0;
  };
  class Walk;

  File *fileAt(Folder *Start, llvm::StringRef Path);
  void read(File &Node);
  bool isForeign(const File &Node, const SearchPath &Search);
  Edge makeEdge(Folder *Includer, const Outline::Include &Include);
  Name &nameOf(llvm::StringRef Text);
  bool addToSearch(SearchPath &Search, Folder *Searched, bool IsOnlyForQuoted);
  void addFoldersOf(const Flags &Command, SearchPath &Search);
  SearchPath &above(SearchPath &Search, uint32_t Levels);
  void tryOnce(Name &Wanted, Folder &Searched);
  void tryHolders(Name &Wanted);
  template <typename Function>
  void forEachTarget(const Edge &Include, SearchPath &Start, Function Visit);
  Signs signsOfDefinitions(const Flags &Command);
  void walk(llvm::ArrayRef<Reading> Readings, llvm::ArrayRef<size_t> Indices,
            std::vector<Signs> &Found);

  FolderTree &Tree;
  Toolchains &Compilers;
  FileDigests<Outline> &Outlines;
  const llvm::StringSet<> &Words;
  std::function<bool(llvm::StringRef)> IsNamed;

  llvm::StringMap<File> Files;
  llvm::StringMap<Name> Names;
  /// The searched folders, by the hashes of their entries' names.
  std::unordered_map<uint64_t, std::vector<Folder *>> HoldersByEntry;
  llvm::DenseSet<Folder *> IndexedFolders;
  /// By the address of a directory's name and of a path from there.
  llvm::DenseMap<std::pair<const char *, const char *>, Folder *> FlagFolders;
  /// By the address of a list of -D flags.
  llvm::DenseMap<const void *, Signs> SignsOfDefinitions;
  unsigned WalkCount = 0;
};

} // namespace bindcheck::tool

#endif
