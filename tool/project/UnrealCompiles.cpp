// UnrealBuildTool never deletes a response file. One goes stale when its source
// is deleted, or moves into a unity file, out of one, or into another.

#include "tool/project/UnrealCompiles.h"
#include "engine/BuildTools.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

struct Compile {
  Unit Source;
  StringRef ResponseFileName;
  /// The real paths of the sources that it compiles.
  std::vector<std::string> Paths;
};

bool sharesSources(ArrayRef<Compile> Compiles) {
  StringSet<> Paths;
  for (const Compile &Candidate : Compiles)
    for (const std::string &Path : Candidate.Paths)
      if (!Paths.insert(Path).second)
        return true;
  return false;
}

/// Puts first the compiles whose objects the module's last link took, and among
/// equals those that were written or run last.
void sortByCurrency(std::vector<Compile> &Compiles, Folder &Module,
                    FolderTree &Tree) {
  const Disk &Files = Tree.disk();
  std::string LinkCommands;
  for (StringRef Name : Tree.names(&Module, EntryKind::File))
    if (engine::isLinkResponseFile(Name))
      if (ErrorOr<std::string> Text =
              Files.readText(joinPath(Module.Path, Name)))
        LinkCommands +=
            sys::path::convert_to_slash(*Text, sys::path::Style::windows);

  StringMap<std::pair<bool, sys::TimePoint<>>> Ranks;
  for (const Compile &Candidate : Compiles) {
    const StringRef Name = Candidate.ResponseFileName;
    const StringRef Object = engine::objectOfResponseFile(Name);
    Ranks[Name] = {StringRef(LinkCommands).contains(("/" + Object).str()),
                   std::max({Files.modified(Module.pathOf(Object)),
                             Files.modified(Module.pathOf(Name)),
                             Candidate.Source.Members.empty()
                                 ? sys::TimePoint<>()
                                 : Files.modified(Candidate.Source.Path)})};
  }
  stable_sort(Compiles, [&](const Compile &A, const Compile &B) {
    return Ranks[A.ResponseFileName] > Ranks[B.ResponseFileName];
  });
}

/// Takes the deleted sources out of a unity file. Returns whether anything is
/// left of \p Source.
bool dropMissingSources(Unit &Source, FolderTree &Tree) {
  auto IsMissing = [&](StringRef Path) {
    return Tree.kindOf(Path) == EntryKind::Nothing;
  };
  Source.HasLostMembers = any_of(Source.Members, IsMissing);
  erase_if(Source.Members, IsMissing);
  return Source.HasLostMembers ? !Source.Members.empty()
                               : !IsMissing(Source.Path);
}

/// Takes note of what \p Source tells of its module as a whole.
void noteModule(const Unit &Source, ModuleCompiles &Module) {
  const StringRef Written = Source.firstWrittenSource();
  const bool IsWritten = !engine::isGeneratedFile(Written);
  if (IsWritten && Module.WrittenSource.empty())
    Module.WrittenSource = Written.str();
  if (hasCppExtension(Source.Path) && (IsWritten || !Module.Command))
    Module.Command = Source.Command;
}

std::string originalFolderOf(Folder &Module, StringRef Directory,
                             StringRef Output, FolderTree &Tree) {
  const std::string Path =
      joinPath(Directory, Tree.disk().hostPath(Directory, Output));
  const Folder *Holder = Tree.find(sys::path::parent_path(Path));
  return Holder && Holder != &Module &&
                 sys::path::filename(Holder->Path) ==
                     sys::path::filename(Module.Path)
             ? Holder->Path.str()
             : "";
}

} // namespace

ModuleCompiles readModuleCompiles(const UnrealBuild &Build, Folder &Module,
                                  FolderTree &Tree, UnitReader &Commands) {
  ModuleCompiles Result;
  std::vector<Compile> Compiles;
  for (StringRef Name : Tree.names(&Module, EntryKind::File)) {
    const StringRef Object = engine::objectOfResponseFile(Name);
    if (Object.empty())
      continue;
    // A response file names no compiler.
    const std::string ResponseFile = Module.pathOf(Name);
    DatabaseEntry Entry;
    Entry.Directory = joinPath(Build.EngineDirectory, engine::SourceFolder);
    Entry.Arguments = {Object.ends_with(".obj") ? "cl" : "",
                       "@" + ResponseFile};

    Unit Source;
    if (Error Failure = Commands.read(Entry, Source)) {
      Result.Problems.push_back(
          {ResponseFile,
           toString(std::move(Failure)) + "; build the project again"});
    } else if (Source.Path.empty()) {
      if (hasSourceExtension(sys::path::stem(Object)))
        Result.Problems.push_back(
            {ResponseFile, "it names no source; build the project again"});
    } else if (Source.Command->WritesPch) {
      Result.PchWriters.push_back(std::move(Source));
    } else if (hasSourceExtension(Source.Path)) {
      noteModule(Source, Result);
      Result.OriginalFolder = originalFolderOf(Module, Entry.Directory,
                                               Commands.lastOutput(), Tree);
      if (!dropMissingSources(Source, Tree)) {
        ++Result.StaleCount;
        continue;
      }
      std::vector<std::string> Paths = Source.Members;
      Paths.push_back(Tree.realPath(Source.Path));
      Compiles.push_back({std::move(Source), Name, std::move(Paths)});
    }
  }

  if (sharesSources(Compiles))
    sortByCurrency(Compiles, Module, Tree);
  StringSet<> Taken;
  for (Compile &Candidate : Compiles) {
    if (any_of(Candidate.Paths,
               [&](StringRef Path) { return Taken.contains(Path); })) {
      ++Result.StaleCount;
      continue;
    }
    Taken.insert(Candidate.Paths.begin(), Candidate.Paths.end());
    Result.Units.push_back(std::move(Candidate.Source));
  }
  return Result;
}

} // namespace bindcheck::tool
