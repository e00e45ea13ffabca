#include "tool/project/UnrealBuild.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

struct Manifest {
  std::string Path;
  /// With the names that the path gives.
  UnrealBuild Build;
};

/// Calls \p Visit with the name of each folder in \p Parent, and the folder.
void forEachFolder(FolderTree &Tree, Folder *Parent,
                   function_ref<void(StringRef, Folder &)> Visit) {
  for (StringRef Name : Tree.names(Parent, EntryKind::Folder))
    if (Folder *Child = Tree.find(*Parent, Name))
      Visit(Name, *Child);
}

/// `<Root>/Intermediate/Build/<Platform>` and the folders in it, one of which
/// is for each architecture. Older engines have no such level.
std::vector<Folder *> architectureFolders(FolderTree &Tree, Folder *Platform) {
  std::vector<Folder *> Folders;
  forEachFolder(Tree, Platform,
                [&](StringRef, Folder &Child) { Folders.push_back(&Child); });
  if (Platform)
    Folders.push_back(Platform);
  return Folders;
}

Folder *platformFolder(FolderTree &Tree, StringRef Root, StringRef Platform) {
  return Tree.find(joinPath(joinPath(Root, engine::BuildFolder), Platform));
}

std::vector<Manifest> findManifests(FolderTree &Tree, StringRef Project) {
  std::vector<Manifest> Manifests;
  auto AddIn = [&](StringRef Platform, StringRef TargetFolder,
                   StringRef Configuration, Folder &Holder) {
    for (StringRef Name : Tree.names(&Holder, EntryKind::File)) {
      StringRef Target = Name;
      StringRef Suffix = TargetFolder;
      // Other suffixes mark the tool's other modes, which are not builds.
      if (!Target.consume_back(engine::ManifestExtension) ||
          !Suffix.consume_front(Target) ||
          !(Suffix.empty() || Suffix == engine::NonUnitySuffix))
        continue;
      Manifest &Added = Manifests.emplace_back();
      Added.Path = joinPath(Holder.Path, Name);
      Added.Build.ProjectDirectory = Project.str();
      Added.Build.Target = Target.str();
      Added.Build.Platform = Platform.str();
      Added.Build.Configuration = Configuration.str();
      Added.Build.FolderSuffix = Suffix.str();
      Added.Build.AppNames = {Target.str(), engine::sharedAppOf(Target).str()};
    }
  };
  forEachFolder(
      Tree, Tree.find(joinPath(Project, engine::BuildFolder)),
      [&](StringRef Platform, Folder &OfPlatform) {
        forEachFolder(Tree, &OfPlatform, [&](StringRef Name, Folder &OfTarget) {
          forEachFolder(Tree, &OfTarget,
                        [&](StringRef Configuration, Folder &Holder) {
                          AddIn(Platform, Name, Configuration, Holder);
                        });
        });
      });
  return Manifests;
}

/// The project's own folder, and those of its plugins that have been built.
std::vector<StringRef> findBuiltRoots(FolderTree &Tree, StringRef Project) {
  std::vector<StringRef> Roots{Project};
  std::vector<Folder *> Worklist;
  for (StringRef Name : engine::PluginFolders)
    Worklist.push_back(Tree.find(joinPath(Project, Name)));
  for (DenseSet<Folder *> Visited; !Worklist.empty();) {
    Folder *Current = Worklist.back();
    Worklist.pop_back();
    if (!Current || !Visited.insert(Current).second)
      continue;
    if (Tree.find(*Current, engine::BuildFolder))
      Roots.push_back(Current->Path);
    else if (none_of(Tree.names(Current, EntryKind::File),
                     [](StringRef Name) { return Name.ends_with(".uplugin"); }))
      forEachFolder(Tree, Current, [&](StringRef, Folder &Child) {
        Worklist.push_back(&Child);
      });
  }
  return Roots;
}

/// The tool rewrites a file only if it changes, so the manifest alone may be
/// old. The time of a build is that of the newest file that it left.
sys::TimePoint<> timeOf(const Manifest &Candidate, FolderTree &Tree) {
  const UnrealBuild &Build = Candidate.Build;
  std::vector<Folder *> Folders;
  for (StringRef Root : findBuiltRoots(Tree, Build.ProjectDirectory))
    append_range(Folders, Build.moduleFolders(Tree, Root));
  for (Folder *Architecture : architectureFolders(
           Tree, platformFolder(Tree, Build.ProjectDirectory, Build.Platform)))
    Folders.push_back(
        Tree.find(*Architecture, joinPath(Build.Target + Build.FolderSuffix,
                                          Build.Configuration)));
  sys::TimePoint<> Latest;
  for (Folder *Holder : Folders)
    for (StringRef Name : Tree.names(Holder, EntryKind::File))
      Latest =
          std::max(Latest, Tree.disk().modified(joinPath(Holder->Path, Name)));
  return Latest;
}

bool fits(const UnrealBuild &Build, const BuildChoice &Choice) {
  auto Allows = [](StringRef Wanted, StringRef Actual) {
    return Wanted.empty() || Wanted.equals_insensitive(Actual);
  };
  return Allows(Choice.Target, Build.Target) &&
         Allows(Choice.Platform, Build.Platform) &&
         Allows(Choice.Configuration, Build.Configuration);
}

Expected<Manifest> chooseManifest(const Request &Run, FolderTree &Tree) {
  const std::string Project =
      Tree.realPath(sys::path::parent_path(Run.UnrealProject));
  std::vector<Manifest> Manifests = findManifests(Tree, Project);
  if (Manifests.empty())
    return makeError("'" + Run.UnrealProject +
                     "' has never been built here: there is no " +
                     engine::ManifestExtension + " under '" +
                     joinPath(Project, engine::BuildFolder) +
                     "'; build it once, then run bindcheck again");

  std::vector<std::string> Names;
  Names.reserve(Manifests.size());
  for (const Manifest &Candidate : Manifests)
    Names.push_back(Candidate.Build.name());
  erase_if(Manifests, [&](const Manifest &Candidate) {
    return !fits(Candidate.Build, Run.Build);
  });
  if (Manifests.empty())
    return makeError("no build fits --target, --platform and --configuration; "
                     "build that one first, or choose from: " +
                     join(Names, ", "));
  if (Manifests.size() == 1)
    return Manifests.front();

  // Two targets of one kind share their modules' folders, and so may tie.
  std::map<std::pair<sys::TimePoint<>, sys::TimePoint<>>, Manifest> ByTime;
  for (const Manifest &Candidate : Manifests)
    ByTime.try_emplace(
        {timeOf(Candidate, Tree), Tree.disk().modified(Candidate.Path)},
        Candidate);
  return ByTime.rbegin()->second;
}

/// \p Directory may be the folder named Engine, or the one above it.
std::optional<std::string> engineIn(FolderTree &Tree, StringRef Directory) {
  for (const std::string &Engine :
       {joinPath(Directory, "Engine"), Directory.str()})
    if (Tree.find(joinPath(Engine, engine::SourceFolder)) &&
        sys::path::filename(Tree.realPath(Engine)).equals_insensitive("Engine"))
      return Tree.realPath(Engine);
  return std::nullopt;
}

Error findEngine(const Request &Run, FolderTree &Tree, StringRef RecordedRoot,
                 UnrealBuild &Build) {
  const bool IsGiven = !Run.Build.Engine.empty();
  const Disk &Files = Tree.disk();
  const std::string Directory =
      IsGiven ? Files.absolutePath(Run.CurrentDirectory, Run.Build.Engine)
              : Files.absolutePath(
                    Build.ProjectDirectory,
                    Files.hostPath(Build.ProjectDirectory, RecordedRoot));
  if (std::optional<std::string> Engine = engineIn(Tree, Directory)) {
    Build.EngineDirectory = *Engine;
    return Error::success();
  }
  if (IsGiven)
    return makeError("--engine: there is no Engine/Source at '" + Directory +
                     "'; give the folder named Engine, or the one above it");
  return makeError("the engine is missing: the build " + Build.name() +
                   " used the one at '" + RecordedRoot +
                   "'; say where it is with --engine=DIR, or build again");
}

void readModules(const json::Object &Contents, UnrealBuild &Build) {
  std::vector<std::string> RecordedApps;
  for (const json::Object *Module : objectsIn(Contents, "Modules")) {
    if (auto Directory = Module->getString("BaseDirectory"))
      Build.ModuleDirectories[Module->getString("Name").value_or("")] =
          sys::path::convert_to_slash(*Directory, sys::path::Style::windows);
    // Generated headers are in `<Platform>/<App>/Inc/<Module>/UHT`.
    const std::string Output = sys::path::convert_to_slash(
        Module->getString("OutputDirectory").value_or(""),
        sys::path::Style::windows);
    if (const size_t End = Output.rfind("/Inc/"); End != std::string::npos)
      if (std::string App = sys::path::filename(Output.substr(0, End)).str();
          !is_contained(RecordedApps, App))
        RecordedApps.push_back(App);
  }
  if (RecordedApps.empty())
    return;
  stable_sort(RecordedApps, [&](StringRef A, StringRef B) {
    return A == Build.Target && B != Build.Target;
  });
  Build.AppNames = RecordedApps;
}

/// The manifest's paths are those of the time of the build.
void followEngine(StringRef RecordedRoot, UnrealBuild &Build) {
  const std::string OldEngine =
      (StringRef(
           sys::path::convert_to_slash(RecordedRoot, sys::path::Style::windows))
           .rtrim('/') +
       "/Engine/")
          .str();
  for (auto &Module : Build.ModuleDirectories)
    if (StringRef Rest = Module.second; Rest.consume_front(OldEngine))
      Module.second = joinPath(Build.EngineDirectory, Rest);
}

} // namespace

bool UnrealBuild::isEditor() const {
  return is_contained(AppNames, engine::EditorApp) ||
         engine::sharedAppOf(Target) == engine::EditorApp;
}

std::string UnrealBuild::name() const {
  return Target + " " + Platform + " " + Configuration +
         (FolderSuffix.empty() ? "" : " (no unity)");
}

std::vector<Folder *> UnrealBuild::moduleFolders(FolderTree &Tree,
                                                 StringRef Root) const {
  // DebugGame changes the game's modules alone, and takes the engine's from
  // Development.
  const StringRef Wanted = Configuration == "DebugGame" &&
                                   isWithin(EngineDirectory, Root) &&
                                   !isWithin(ProjectDirectory, Root)
                               ? "Development"
                               : StringRef(Configuration);
  const std::vector<Folder *> Architectures =
      architectureFolders(Tree, platformFolder(Tree, Root, Platform));
  std::vector<Folder *> Modules;
  // `BinariesSubFolder` in a module's rules puts its folder one level deeper.
  auto AddModules = [&](StringRef, Folder &Child) {
    Modules.push_back(&Child);
    if (Tree.names(&Child, EntryKind::File).empty())
      forEachFolder(Tree, &Child, [&](StringRef, Folder &Module) {
        Modules.push_back(&Module);
      });
  };
  for (const std::string &App : AppNames)
    for (Folder *Architecture : Architectures)
      if (Modules.empty())
        forEachFolder(
            Tree,
            Tree.find(*Architecture, joinPath(App + FolderSuffix, Wanted)),
            AddModules);
  return Modules;
}

Expected<json::Object> readJsonObject(const Disk &Files, StringRef Path) {
  const ErrorOr<std::string> Text = Files.readText(Path);
  if (!Text)
    return makeError("cannot read '" + Path +
                     "': " + Text.getError().message());
  Expected<json::Value> Value = json::parse(*Text);
  if (!Value)
    return makeError("cannot read '" + Path +
                     "': " + toString(Value.takeError()));
  if (!Value->getAsObject())
    return makeError("cannot read '" + Path + "': it is not a JSON object");
  return std::move(*Value->getAsObject());
}

std::vector<const json::Object *> objectsIn(const json::Object &Parent,
                                            StringRef Key) {
  std::vector<const json::Object *> Objects;
  if (const json::Array *List = Parent.getArray(Key))
    for (const json::Value &Item : *List)
      if (const json::Object *Object = Item.getAsObject())
        Objects.push_back(Object);
  return Objects;
}

Expected<UnrealBuild> findUnrealBuild(const Request &Run, FolderTree &Tree) {
  if (Tree.kindOf(Run.UnrealProject) != EntryKind::File)
    return makeError("there is no project file '" + Run.UnrealProject + "'");
  Expected<Manifest> Latest = chooseManifest(Run, Tree);
  if (!Latest)
    return Latest.takeError();
  Expected<json::Object> Contents = readJsonObject(Tree.disk(), Latest->Path);
  if (!Contents)
    return makeError(toString(Contents.takeError()) +
                     "; build the project again");
  readModules(*Contents, Latest->Build);
  const StringRef RecordedRoot =
      Contents->getString("RootLocalPath").value_or("");
  if (Error Failure = findEngine(Run, Tree, RecordedRoot, Latest->Build))
    return Failure;
  followEngine(RecordedRoot, Latest->Build);
  return std::move(Latest->Build);
}

} // namespace bindcheck::tool
