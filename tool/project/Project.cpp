#include "tool/project/Project.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/UnrealFolders.h"
#include "tool/project/UnrealProject.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

void Project::add(const DatabaseEntry &Entry) {
  Unit Source;
  const std::string Failure = toString(Commands.read(Entry, Source));
  if (Run.CompilerFlags)
    Source.Spelling = Entry.File;
  if (Source.Command && Source.Command->WritesPch)
    Pchs.addWriter(Source);

  if (!Run.CompilerFlags && !hasSourceExtension(Source.Path) &&
      !engine::isHeaderPath(Source.Path) &&
      !(Source.Command && Source.Command->Language.contains("c++"))) {
    OtherLanguageCount += Run.Paths.empty();
  } else if (Source.Command) {
    Units.push_back(std::move(Source));
  } else if (bool IsNamedItself = false;
             Run.Paths.empty() ||
             matchNamedPaths(Tree.realPath(Source.Path), IsNamedItself)) {
    ++UnreadableCount;
    Problems.push_back({Source.Path, Failure});
  }
}

void Project::loadNamedFiles() {
  auto AddFile = [&](StringRef Path) {
    DatabaseEntry Entry;
    Entry.Directory = Run.CurrentDirectory;
    Entry.File = Path.str();
    // The compiler has no name, so it is the Clang that we were built with.
    Entry.Arguments = {""};
    append_range(Entry.Arguments, *Run.CompilerFlags);
    add(Entry);
  };
  for (const NamedPath &Named : NamedPaths) {
    if (Named.PathKind == NamedPath::Folder) {
      for (const std::string &Path : findSources(
               Tree, *Tree.find(Named.RealPath), [](Folder &) { return true; }))
        AddFile(Path);
    } else if (!Named.IsListed) {
      AddFile(Named.Spelling);
    } else if (Named.PathKind == NamedPath::Source ||
               Named.PathKind == NamedPath::Header) {
      AddFile(Named.RealPath);
    }
  }
}

void Project::loadDatabase() {
  const Disk &Files = Tree.disk();
  const StringRef Home = sys::path::parent_path(Run.Database);
  StringMap<std::string> Directories;
  size_t EntryCount = 0;
  Error Failure = readDatabase(Files, Run.Database, [&](DatabaseEntry Entry) {
    ++EntryCount;
    std::string &Directory = Directories[Entry.Directory];
    if (Directory.empty())
      Directory =
          Files.absolutePath(Home, Files.hostPath(Home, Entry.Directory));
    Entry.Directory = Directory;
    add(Entry);
  });

  const std::string Name = "the compile database '" + Run.Database + "'";
  if (Failure)
    Problems.push_back({"", toString(std::move(Failure))});
  else if (EntryCount == 0)
    Problems.push_back({"", Name + " is empty"});
  else if (Units.empty() && Problems.empty())
    Problems.push_back({"", "there is no C++ file to check in " + Name});
}

bool Project::isNamed(StringRef RealPath) const {
  for (; !RealPath.empty(); RealPath = sys::path::parent_path(RealPath))
    if (NamedByRealPath.count(RealPath) != 0)
      return true;
  return false;
}

/// As isNamed, but also takes note of the match.
bool Project::matchNamedPaths(StringRef RealPath, bool &IsNamedItself) {
  bool HasMatch = false;
  for (StringRef Path = RealPath; !Path.empty();
       Path = sys::path::parent_path(Path))
    for (NamedPath *Named : NamedByRealPath.lookup(Path)) {
      HasMatch = Named->IsMatched = true;
      IsNamedItself |= Path == RealPath && !Named->IsListed;
    }
  return HasMatch;
}

void Project::keepNamedUnits() {
  for (Unit &Source : Units) {
    bool HasMatch = matchNamedPaths(Tree.realPath(Source.Path), Source.IsNamed);
    for (const std::string &Member : Source.Members)
      HasMatch |= matchNamedPaths(Member, Source.IsNamed);
    Source.NeedsNamedInclude = !HasMatch;
  }
  erase_if(UnbuiltSources,
           [&](const Unit &Source) { return !isNamed(Source.Path); });
  // What no unit compiles may still be included by one.
  if (none_of(NamedPaths, [&](const NamedPath &Named) {
        return !Named.IsMatched &&
               Tree.kindOf(Named.RealPath) != EntryKind::Nothing;
      }))
    erase_if(Units, std::mem_fn(&Unit::NeedsNamedInclude));
}

void Project::dropRepeats() {
  stable_sort(Units,
              [](const Unit &A, const Unit &B) { return A.Path < B.Path; });
  std::vector<Unit> Distinct;
  Distinct.reserve(Units.size());
  SmallDenseSet<const Flags *> CommandsOfFile;
  for (Unit &Source : Units) {
    if (!Distinct.empty() && Distinct.back().Path != Source.Path)
      CommandsOfFile.clear();
    if (CommandsOfFile.insert(Source.Command).second)
      Distinct.push_back(std::move(Source));
  }
  RepeatCount = Units.size() - Distinct.size();
  Units = std::move(Distinct);
}

/// One parse knows one set of names for the wrapper macros. So a member with
/// other names than the rest becomes a unit of its own, as an open one does.
void Project::separateMembers(Unit &Unity, std::vector<Unit> &Separated) {
  std::vector<std::string> Rest;
  for (std::string &Member : Unity.Members) {
    const Options *Opts = cantFail(Config.forFile(Member));
    const bool HasOtherNames =
        !engine::isGeneratedFile(Member) &&
        Opts->wrapperNames() != Unity.Opts->wrapperNames();
    if (!HasOtherNames && !is_contained(Run.OpenSources, Member)) {
      Rest.push_back(Member);
      continue;
    }
    Unit &Single = Separated.emplace_back(Unity);
    Single.Path = Member;
    Single.Members.clear();
    Single.HasLostMembers = false;
    Single.Opts = Opts;
  }
  Unity.HasLostMembers |= Rest.size() < Unity.Members.size();
  Unity.Members = std::move(Rest);
}

Error Project::configure() {
  // A unity file lies among the build's outputs, so it goes by its members.
  std::vector<StringRef> Paths;
  for (const Unit &Source : Units)
    append_range(Paths, Source.sources());
  if (Error Failure = Config.load(Paths))
    return Failure;
  bool HasChecks = !Config.forProject().Checks.empty() && Units.empty();
  for (StringRef Path : Paths) {
    Expected<const Options *> Opts = Config.forFile(Path);
    if (!Opts)
      return Opts.takeError();
    HasChecks |= !(*Opts)->Checks.empty();
    ChecksToRead.addReadersOf((*Opts)->Checks);
  }
  if (!HasChecks)
    return makeError("no check is enabled; see --checks, and Checks in "
                     ".clang-tidy");

  std::vector<Unit> Separated;
  for (Unit &Source : Units) {
    Source.Opts = cantFail(Config.forFile(Source.firstWrittenSource()));
    separateMembers(Source, Separated);
  }
  append_range(Units, Separated);
  return Error::success();
}

Error Project::load() {
  if (Error Failure = readNamedPaths(Run, Tree).moveInto(NamedPaths))
    return Failure;
  for (NamedPath &Named : NamedPaths)
    NamedByRealPath[Named.RealPath].push_back(&Named);

  if (Run.CompilerFlags)
    loadNamedFiles();
  else if (!Run.Database.empty())
    loadDatabase();
  else if (!Run.UnrealProject.empty())
    if (Error Failure = loadUnrealProject(Run, Tree, *this))
      return Failure;
  if (!Run.Paths.empty())
    keepNamedUnits();
  if (Error Failure = configure())
    return Failure;
  dropRepeats();
  for (Unit &Source : Units) {
    Source.Pch = Pchs.usedBy(*Source.Command);
    if (!Run.OpenSources.empty() &&
        is_contained(Run.OpenSources, Tree.realPath(Source.Path)))
      Source.OpenPath = Tree.realPath(Source.Path);
  }
  return Error::success();
}

} // namespace bindcheck::tool
