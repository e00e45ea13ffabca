// The project's files and who includes whom, as far as their text shows.
//
// An #include leads to every file that it can mean under any of the project's
// commands, so that one graph serves them all. walk() narrows that to one
// command. The standard library's headers are left out.

#ifndef BINDCHECK_PLUGIN_CLI_INCLUDEGRAPH_H
#define BINDCHECK_PLUGIN_CLI_INCLUDEGRAPH_H

#include "DirectoryListings.h"
#include "Project.h"
#include "TextScan.h"
#include "parse/PrecompiledHeader.h"
#include "parse/Toolchain.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <map>

namespace bindcheck::cli {

struct ScannedFile;

/// The files that one name means.
struct Candidates {
  struct Hit {
    uint32_t Directory;
    ScannedFile *File;
  };
  std::vector<Hit> Hits;
  /// It is also in one of the compiler's own directories.
  bool IsStandard = false;
};

struct Inclusion {
  /// A file beside the includer, which hides all others.
  ScannedFile *Local = nullptr;
  const Candidates *Searched = nullptr;
  bool IsConditional = false;
  bool IsNext = false;

  llvm::ArrayRef<Candidates::Hit> hits() const {
    if (Local)
      return {};
    return Searched->Hits;
  }
  template <typename Function> void forEachFile(Function Visit) const {
    if (Local)
      Visit(*Local);
    for (const Candidates::Hit &Hit : hits())
      Visit(*Hit.File);
  }
};

struct ScannedFile {
  llvm::StringRef Path;
  std::vector<Inclusion> Includes;
  /// Its Includes hold only the computed ones, and it has no NewWords.
  TextScan Text;
  /// Why it could not be read.
  std::error_code Failure;
  /// The traits of this file and of all that it may include.
  Traits Reaches = 0;
  bool IsIncluded = false;
  /// How much of the vocabulary was known when it was last read.
  unsigned Generation = 0;
};

struct SearchOrder {
  /// Their numbers, in the order that they are searched.
  std::vector<uint32_t> Directories;
  /// Those after this many hold system headers.
  size_t UserCount = 0;
};

/// What a command has the compiler read before its source.
struct Preamble {
  std::vector<Inclusion> Includes;
  PrecompiledHeader Pch;
  /// The command has something in it that the scan cannot follow.
  bool IsUnjudged = false;
  /// A -D leads to a word that matters.
  bool DefinesWord = false;
  const SearchOrder *Search = nullptr;
};

class IncludeGraph {
public:
  IncludeGraph(llvm::ArrayRef<Unit> Units, Toolchains &Compilers,
               DirectoryListings &Listings, unsigned Jobs);

  const ScannedFile &source(size_t UnitIndex) const {
    return *Sources[UnitIndex];
  }
  const Preamble &preamble(const Flags &Command) const {
    return Preambles.find(&Command)->second;
  }
  const std::deque<ScannedFile> &files() const { return Files; }
  const Vocabulary &words() const { return Words; }

  /// Whether a file or a command defines the macro.
  bool isMacro(uint32_t Hash) const { return Macros.contains(Hash); }

  /// The traits of all that a unit may read.
  Traits reach(size_t UnitIndex) const;

  /// Whether the unit's own search path leads to nothing for an unconditional
  /// #include of \p File, though another command's may.
  bool lacksHeader(size_t UnitIndex, const ScannedFile &File) const;

  struct Step {
    const ScannedFile *File;
    /// It was first met under some condition.
    bool IsConditional;
    /// The compiler takes it for a system header.
    bool IsSystem;
  };
  /// The files that a unit may read, each once and in the compiler's order.
  /// With \p From, only that file and what it includes.
  std::vector<Step> walk(size_t UnitIndex,
                         const ScannedFile *From = nullptr) const;

private:
  uint32_t addDirectory(const std::string &Path);
  void indexDirectories(Toolchains &Compilers);
  void readPreamble(const Flags &Command, Preamble &Result);
  ScannedFile &add(llvm::StringRef Path);
  ScannedFile *find(llvm::StringRef Directory, llvm::StringRef Name);
  const Candidates &search(llvm::StringRef Name);
  Inclusion resolve(llvm::StringRef Directory, const TextScan::Include &Text);
  void scan(ScannedFile &File);
  void scanDefinitions();
  bool learnNewWords();
  void rescan();
  void judgeComputedIncludes();
  void discountChanceNames();
  void propagate();
  std::vector<ScannedFile *> below(std::vector<ScannedFile *> Roots) const;

  llvm::ArrayRef<Unit> Units;
  DirectoryListings &Listings;
  unsigned Jobs;

  struct Directory {
    llvm::StringRef Path;
    /// Some command searches it for the project's own headers.
    bool IsUser = false;
    /// Some command searches it for a library's.
    bool IsSystem = false;
  };
  std::vector<Directory> Directories;
  llvm::StringMap<uint32_t> DirectoryNumbers;
  /// Pairs of a name's hash and a directory that holds the name, sorted.
  std::vector<std::pair<uint64_t, uint32_t>> Entries;
  std::map<const void *, SearchOrder> SearchOrders;
  llvm::DenseMap<const Flags *, Preamble> Preambles;

  Vocabulary Words;
  unsigned Generation = 1;
  llvm::DenseSet<uint32_t> Macros;
  std::vector<ScannedFile *> Sources;
  Memo<Candidates> Names;

  /// Guards what follows.
  std::mutex Lock;
  std::deque<ScannedFile> Files;
  llvm::StringMap<ScannedFile *> FilesByPath;
  /// Each with its file, or with null for a -D.
  std::vector<std::pair<const ScannedFile *, TextScan::Word>> NewWords;
};

} // namespace bindcheck::cli

#endif
