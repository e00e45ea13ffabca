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
  /// The name of the object file, which lies beside the response file.
  StringRef ObjectName;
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
    const std::string Object = joinPath(Module.Path, Candidate.ObjectName);
    Ranks[Candidate.ObjectName] = {
        StringRef(LinkCommands).contains(("/" + Candidate.ObjectName).str()),
        std::max({Files.modified(Object), Files.modified(Object + ".rsp"),
                  Candidate.Source.Members.empty()
                      ? sys::TimePoint<>()
                      : Files.modified(Candidate.Source.Path)})};
  }
  stable_sort(Compiles, [&](const Compile &A, const Compile &B) {
    return Ranks[A.ObjectName] > Ranks[B.ObjectName];
  });
}

} // namespace

ModuleCompiles readModuleCompiles(const UnrealBuild &Build, Folder &Module,
                                  FolderTree &Tree, UnitReader &Commands) {
  ModuleCompiles Result;
  auto IsMissing = [&](StringRef Path) {
    return Tree.kindOf(Path) == EntryKind::Nothing;
  };
  std::vector<Compile> Compiles;
  for (StringRef Name : Tree.names(&Module, EntryKind::File)) {
    const bool IsMsvc = Name.ends_with(engine::MsvcCompileSuffix);
    if (!IsMsvc && !Name.ends_with(engine::ClangCompileSuffix))
      continue;
    // A response file names no compiler.
    const std::string ResponseFile = joinPath(Module.Path, Name);
    DatabaseEntry Entry;
    Entry.Directory = joinPath(Build.EngineDirectory, engine::SourceFolder);
    Entry.Arguments = {IsMsvc ? "cl" : "", "@" + ResponseFile};

    Compile Next;
    Next.ObjectName = sys::path::stem(Name);
    Unit &Source = Next.Source;
    if (Error Failure = Commands.read(Entry, Source)) {
      Result.Problems.push_back(
          {ResponseFile,
           toString(std::move(Failure)) + "; build the project again"});
    } else if (Source.Path.empty()) {
      if (hasSourceExtension(sys::path::stem(Next.ObjectName)))
        Result.Problems.push_back(
            {ResponseFile, "it names no source; build the project again"});
    } else if (IsMissing(Source.Path) || any_of(Source.Members, IsMissing)) {
      ++Result.StaleCount;
    } else if (Source.Command->WritesPch) {
      Result.PchWriters.push_back(std::move(Source));
    } else if (hasSourceExtension(Source.Path)) {
      Next.Paths = Source.Members;
      Next.Paths.push_back(Tree.realPath(Source.Path));
      Compiles.push_back(std::move(Next));
    }
  }

  if (sharesSources(Compiles))
    sortByCurrency(Compiles, Module, Tree);
  StringSet<> Taken;
  for (Compile &Next : Compiles) {
    if (any_of(Next.Paths,
               [&](StringRef Path) { return Taken.contains(Path); })) {
      ++Result.StaleCount;
      continue;
    }
    Taken.insert(Next.Paths.begin(), Next.Paths.end());
    Result.Units.push_back(std::move(Next.Source));
  }
  return Result;
}

} // namespace bindcheck::tool
