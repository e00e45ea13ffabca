#include "tool/output/ProjectPaths.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

static StringRef workTreeAround(const Disk &Files, StringRef Path) {
  while (!Path.empty() && !Files.exists(joinPath(Path, ".git")))
    Path = sys::path::parent_path(Path);
  return Path;
}

static std::string pathFrom(StringRef Directory, StringRef Path) {
  return StringRef(sys::path::convert_to_slash(Path.substr(Directory.size())))
      .ltrim('/')
      .str();
}

/// A database may lie anywhere, even in the engine, so the sources decide.
static std::string findRoot(const Disk &Files, StringRef Current,
                            StringRef Database, ArrayRef<std::string> Sources) {
  if (Sources.empty())
    return Current.str();
  auto IsUseful = [](StringRef Directory) {
    return sys::path::has_relative_path(Directory);
  };
  for (StringRef Directory :
       {workTreeAround(Files, Current), workTreeAround(Files, Database),
        workTreeAround(Files, Sources.front()), Current})
    if (IsUseful(Directory) && any_of(Sources, [&](StringRef Source) {
          return isWithin(Directory, Source);
        }))
      return Directory.str();

  for (StringRef Directory :
       {Database, sys::path::parent_path(Sources.front())}) {
    for (StringRef Source : Sources)
      while (!Directory.empty() && !isWithin(Directory, Source))
        Directory = sys::path::parent_path(Directory);
    if (IsUseful(Directory))
      return Directory.str();
  }
  return Current.str();
}

ProjectPaths::ProjectPaths(const Outcome &Checked)
    : Checked(Checked), Root(Checked.Run.ProjectRoot) {
  if (!Root.empty())
    return;
  const Disk &Files = Checked.Tree.disk();
  const StringRef Directory = Checked.Run.projectDirectory();
  const std::string Project = Directory.empty() ? "" : realPath(Directory);
  if (!Checked.Run.UnrealProject.empty()) {
    const StringRef WorkTree = workTreeAround(Files, Project);
    Root = WorkTree.empty() ? Project : WorkTree.str();
    return;
  }
  std::vector<std::string> Sources;
  Sources.reserve(Checked.Parsed.size());
  for (const ParsedUnit &Parse : Checked.Parsed)
    Sources.push_back(realPath(Checked.Sources.Units[Parse.UnitIndex].Path));
  Root =
      findRoot(Files, realPath(Checked.Run.CurrentDirectory), Project, Sources);
}

std::vector<std::string> ProjectPaths::editableFolders() const {
  if (Checked.Sources.Build)
    return Checked.Sources.OwnedFolders;
  StringSet<> Folders{Root};
  // It may be a whole drive, which is never taken for the root.
  const std::string Database = realPath(Checked.Run.projectDirectory());
  for (const ParsedUnit &Parse : Checked.Parsed)
    for (StringRef Source : Checked.Sources.Units[Parse.UnitIndex].sources()) {
      const std::string Path = realPath(Source);
      const bool IsBelow =
          !Checked.Run.Database.empty() && isWithin(Database, Path);
      Folders.insert(IsBelow ? StringRef(Database)
                             : sys::path::parent_path(Path));
    }
  return {Folders.keys().begin(), Folders.keys().end()};
}

std::string ProjectPaths::realPath(StringRef Path) const {
  return Checked.Tree.disk().realPath(
      joinPath(Checked.Run.CurrentDirectory, Path));
}

std::optional<std::string> ProjectPaths::relative(StringRef Path) const {
  const std::string Real = realPath(Path);
  if (!isWithin(Root, Real))
    return std::nullopt;
  return pathFrom(Root, Real);
}

std::string ProjectPaths::shortened(StringRef Path) const {
  return relative(Path).value_or(Path.str());
}

std::string ProjectPaths::portable(StringRef Path) const {
  const std::string Real = realPath(Path);
  const std::optional<UnrealBuild> &Build = Checked.Sources.Build;
  StringRef Start = Build ? Build->ProjectDirectory : Root;
  if (Build && !isWithin(Start, Real) && isWithin(Build->EngineDirectory, Real))
    Start = sys::path::parent_path(Build->EngineDirectory);
  while (!Start.empty() && !isWithin(Start, Real))
    Start = sys::path::parent_path(Start);
  return pathFrom(Start, Real);
}

} // namespace bindcheck::tool
