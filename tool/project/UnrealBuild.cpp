#include "tool/project/UnrealBuild.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/Descriptor.h"
#include "tool/project/UnrealFolders.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// From Unreal 5.8 on, a target's configurations share one manifest. Those that
/// were built each have a folder of compiles.
std::set<StringRef> findConfigurations(const UnrealBuild &Build,
                                       FolderTree &Tree) {
  const std::vector<Folder *> Parents = findTargetParents(
      Tree, *Tree.find(Build.ProjectDirectory), Build.Platform);
  for (const std::string &App : Build.AppNames) {
    std::set<StringRef> Names;
    for (Folder *Parent : Parents)
      for (StringRef Name : Tree.names(
               Tree.find(*Parent, App + Build.FolderSuffix), EntryKind::Folder))
        if (is_contained(engine::Configurations, Name))
          Names.insert(Name);
    if (!Names.empty())
      return Names;
  }
  return {};
}

/// \p Holder is \p OfTarget, or the folder of a configuration in it.
void addBuildsIn(FolderTree &Tree, Folder &OfTarget, Folder &Holder,
                 UnrealBuild Build, std::vector<UnrealBuild> &Builds) {
  const StringRef Target =
      nameWithSuffix(Tree, Holder, engine::ManifestExtension);
  StringRef Suffix = sys::path::filename(OfTarget.Path);
  // Other suffixes mark the tool's other modes, which are not builds.
  if (Target.empty() || !Suffix.consume_front(Target) ||
      !(Suffix.empty() || Suffix == engine::NonUnitySuffix))
    return;
  Build.Manifest = Holder.pathOf((Target + engine::ManifestExtension).str());
  Build.Target = Target.str();
  Build.FolderSuffix = Suffix.str();
  Build.AppNames = {Target.str(), engine::sharedAppOf(Target).str()};
  for (StringRef Configuration :
       &Holder == &OfTarget ? findConfigurations(Build, Tree)
                            : std::set{sys::path::filename(Holder.Path)})
    Builds.emplace_back(Build).Configuration = Configuration.str();
}

std::vector<UnrealBuild> findBuilds(FolderTree &Tree, StringRef Project,
                                    Folder *Outputs) {
  std::vector<UnrealBuild> Builds;
  UnrealBuild Start;
  Start.ProjectDirectory = Project.str();
  for (StringRef Platform : Tree.names(Outputs, EntryKind::Folder)) {
    Start.Platform = Platform.str();
    Folder *OfPlatform = Tree.find(*Outputs, Platform);
    for (StringRef Name : Tree.names(OfPlatform, EntryKind::Folder)) {
      Folder *OfTarget = Tree.find(*OfPlatform, Name);
      walkFolders(Tree, OfTarget, [&](Folder &Holder) {
        addBuildsIn(Tree, *OfTarget, Holder, Start, Builds);
        return &Holder == OfTarget;
      });
    }
  }
  return Builds;
}

bool fits(const UnrealBuild &Build, const BuildChoice &Choice) {
  auto Allows = [](StringRef Wanted, StringRef Actual) {
    return Wanted.empty() || Wanted.equals_insensitive(Actual);
  };
  return Allows(Choice.Target, Build.Target) &&
         Allows(Choice.Platform, Build.Platform) &&
         Allows(Choice.Configuration, Build.Configuration);
}

Expected<UnrealBuild> chooseBuild(const Request &Run, FolderTree &Tree) {
  const std::string Project = Tree.realPath(Run.projectDirectory());
  const std::string Outputs = joinPath(
      joinPath(Project, engine::IntermediateFolder), engine::BuildFolder);
  std::vector<UnrealBuild> Builds =
      findBuilds(Tree, Project, Tree.find(Outputs));
  if (Builds.empty())
    return makeError("'" + Run.UnrealProject +
                     "' has never been built here: there is no " +
                     engine::ManifestExtension + " under '" + Outputs +
                     "'; build it once, then run bindcheck again");

  const std::string Names =
      join(to_vector(map_range(Builds, std::mem_fn(&UnrealBuild::name))), ", ");
  erase_if(Builds,
           [&](const UnrealBuild &Build) { return !fits(Build, Run.Build); });
  if (Builds.empty())
    return makeError("no build fits --target, --platform and --configuration; "
                     "build that one first, or choose from: " +
                     Names);
  if (Builds.size() == 1)
    return Builds.front();

  // Two targets of one kind share their modules' folders, and so may tie.
  std::map<std::pair<sys::TimePoint<>, sys::TimePoint<>>, UnrealBuild> ByTime;
  for (const UnrealBuild &Build : Builds)
    ByTime.try_emplace({Build.time(Tree), Tree.disk().modified(Build.Manifest)},
                       Build);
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
  if (!RecordedApps.empty())
    Build.AppNames = RecordedApps;
}

void readReceipt(const Disk &Files, UnrealBuild &Build) {
  const std::optional<json::Object> Receipt = expectedToOptional(readJsonObject(
      Files, joinPath(Build.ProjectDirectory,
                      engine::receiptOf(Build.Target, Build.Platform,
                                        Build.Configuration))));
  if (!Receipt || !Receipt->getArray("BuildPlugins"))
    return;
  Build.Plugins.emplace();
  for (StringRef Name : stringsIn(*Receipt, "BuildPlugins"))
    Build.Plugins->insert(Name);
}

void followEngine(StringRef RecordedRoot, UnrealBuild &Build) {
  Build.RecordedEngine =
      (StringRef(
           sys::path::convert_to_slash(RecordedRoot, sys::path::Style::windows))
           .rtrim('/') +
       "/Engine/")
          .str();
  for (auto &Module : Build.ModuleDirectories)
    Module.second = Build.currentPath(Module.second);
}

} // namespace

std::string UnrealBuild::currentPath(StringRef Recorded) const {
  std::string Path =
      sys::path::convert_to_slash(Recorded, sys::path::Style::windows);
  StringRef Rest = Path;
  return Rest.consume_front(RecordedEngine) ? joinPath(EngineDirectory, Rest)
                                            : Path;
}

bool UnrealBuild::isEditor() const {
  return is_contained(AppNames, engine::EditorApp) ||
         engine::sharedAppOf(Target) == engine::EditorApp;
}

std::string UnrealBuild::name() const {
  return Target + " " + Platform + " " + Configuration +
         (FolderSuffix.empty() ? "" : " (no unity)");
}

bool UnrealBuild::isInEngine(StringRef Path) const {
  return isWithin(EngineDirectory, Path) &&
         !(isWithin(EngineDirectory, ProjectDirectory) &&
           isWithin(ProjectDirectory, Path));
}

std::vector<Folder *> UnrealBuild::compileFolders(FolderTree &Tree,
                                                  Folder &Root) const {
  // DebugGame changes the game's modules alone, and takes the engine's from
  // Development.
  const StringRef Wanted = Configuration == "DebugGame" && isInEngine(Root.Path)
                               ? "Development"
                               : StringRef(Configuration);
  std::vector<Folder *> Folders;
  for (Folder *Parent : findTargetParents(Tree, Root, Platform))
    for (const std::string &App : AppNames)
      walkFolders(
          Tree, Tree.find(*Parent, joinPath(App + FolderSuffix, Wanted)),
          [&](Folder &Current) {
            if (sys::path::filename(Current.Path) == engine::SingleFileFolder)
              return false;
            Folders.push_back(&Current);
            return true;
          });
  return Folders;
}

sys::TimePoint<> UnrealBuild::time(FolderTree &Tree) const {
  UnrealBuild WithOwnFolder = *this;
  if (!is_contained(AppNames, Target))
    WithOwnFolder.AppNames.push_back(Target);
  sys::TimePoint<> Latest;
  for (Folder *Root : findRoots(Tree, ProjectDirectory))
    for (Folder *Holder : WithOwnFolder.compileFolders(Tree, *Root))
      for (StringRef Name : Tree.names(Holder, EntryKind::File))
        Latest = std::max(Latest, Tree.disk().modified(Holder->pathOf(Name)));
  return Latest;
}

Expected<UnrealBuild> findUnrealBuild(const Request &Run, FolderTree &Tree) {
  if (Tree.kindOf(Run.UnrealProject) != EntryKind::File)
    return makeError("there is no project file '" + Run.UnrealProject + "'");
  Expected<UnrealBuild> Build = chooseBuild(Run, Tree);
  if (!Build)
    return Build;
  Expected<json::Object> Contents =
      readJsonObject(Tree.disk(), Build->Manifest);
  if (!Contents)
    return makeError(toString(Contents.takeError()) +
                     "; build the project again");
  readModules(*Contents, *Build);
  readReceipt(Tree.disk(), *Build);
  const StringRef RecordedRoot =
      Contents->getString("RootLocalPath").value_or("");
  if (Error Failure = findEngine(Run, Tree, RecordedRoot, *Build))
    return Failure;
  followEngine(RecordedRoot, *Build);
  return Build;
}

} // namespace bindcheck::tool
