#include "tool/project/UnrealProject.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/UnrealCompiles.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// A folder that owns modules, and an Intermediate folder for their compiles.
struct Root {
  std::string Directory;
  /// The .uproject or .uplugin; empty for the engine itself.
  std::string Descriptor;
  bool IsEngine = false;
};

class UnrealLoader {
public:
  UnrealLoader(const Request &Run, FolderTree &Tree, const UnrealBuild &Build,
               Project &Result)
      : Run(Run), Tree(Tree), Build(Build), Result(Result) {}

  Error load() {
    findRoots();
    for (const Root &Owner : Roots)
      loadRoot(Owner);
    findPrebuiltModules();
    if (Result.Units.empty() && Result.Problems.empty())
      return makeError("the build " + Build.name() +
                       " left no compile commands; build the project again");
    return Error::success();
  }

private:
  /// Unreal also takes comments and stray commas in a descriptor. Such a file
  /// is read as empty, so that it turns nothing off and promises nothing.
  json::Object readDescriptor(StringRef Path) const {
    return expectedToOptional(readJsonObject(Tree.disk(), Path))
        .value_or(json::Object());
  }

  void findRoots() {
    const json::Object Descriptor = readDescriptor(Run.UnrealProject);
    for (const json::Object *Plugin : objectsIn(Descriptor, "Plugins"))
      if (Plugin->getBoolean("Enabled") == false)
        PluginsTurnedOff.insert(Plugin->getString("Name").value_or(""));

    Roots.push_back({Build.ProjectDirectory, Run.UnrealProject});
    for (StringRef Name : engine::PluginFolders)
      addPlugins(Tree.find(joinPath(Build.ProjectDirectory, Name)), false);
    if (const json::Array *Others =
            Descriptor.getArray("AdditionalPluginDirectories"))
      for (const json::Value &Other : *Others)
        if (std::optional<StringRef> Name = Other.getAsString())
          addPlugins(Tree.find(joinPath(Build.ProjectDirectory, *Name)), false);
    Roots.push_back({Build.EngineDirectory, "", true});
    for (StringRef Name : engine::PluginFolders)
      addPlugins(Tree.find(joinPath(Build.EngineDirectory, Name)), true);
  }

  void addPlugins(Folder *Parent, bool IsEngine) {
    if (!Parent || !SearchedFolders.insert(Parent).second)
      return;
    for (StringRef Name : Tree.names(Parent, EntryKind::File))
      if (StringRef Plugin = Name; Plugin.consume_back(".uplugin")) {
        // A project's plugin takes the place of the engine's of that name.
        if (!PluginsTurnedOff.contains(Plugin) &&
            PluginNames.insert(Plugin).second)
          Roots.push_back(
              {Parent->Path.str(), joinPath(Parent->Path, Name), IsEngine});
        else
          Result.FoldersOutsideBuild.push_back(Parent->Path.str());
        return;
      }
    // A plugin whose descriptor is missing has been built all the same.
    if (Tree.find(*Parent, engine::BuildFolder) &&
        Tree.find(*Parent, engine::SourceFolder)) {
      Roots.push_back({Parent->Path.str(), "", IsEngine});
      return;
    }
    for (StringRef Name : Tree.names(Parent, EntryKind::Folder))
      addPlugins(Tree.find(*Parent, Name), IsEngine);
  }

  void loadRoot(const Root &Owner) {
    StringSet<> BuiltNames;
    StringSet<> CompiledSources;
    for (Folder *Module : Build.moduleFolders(Tree, Owner.Directory)) {
      ModuleCompiles Compiles =
          readModuleCompiles(Build, *Module, Tree, Result.Commands);
      Result.StaleCount += Compiles.StaleCount;
      Result.UnreadableCount += Compiles.Problems.size();
      append_range(Result.Problems, Compiles.Problems);
      for (const Unit &Writer : Compiles.PchWriters)
        Result.Pchs.addWriter(Writer);
      BuiltNames.insert(sys::path::filename(Module->Path));
      if (!Compiles.Units.empty())
        NamesWithCommands.insert(sys::path::filename(Module->Path));
      for (Unit &Source : Compiles.Units) {
        Source.IsEngine = Owner.IsEngine;
        const std::string RealPath = Tree.realPath(Source.Path);
        for (const std::string &Path : Source.Members.empty()
                                           ? ArrayRef(RealPath)
                                           : ArrayRef(Source.Members)) {
          CompiledSources.insert(Path);
          noteCommand(Path, *Source.Command);
        }
        Result.Units.push_back(std::move(Source));
      }
    }
    // The engine's own sources are too many to list on every run, and a
    // prebuilt engine has no commands for any of them.
    if (Owner.IsEngine && (BuiltNames.empty() || Owner.Descriptor.empty()))
      return;

    const StringSet<> Promised = modulesPromisedBy(Owner);
    for (const auto &[Name, Directory] : findModules(Owner)) {
      const Flags *Command = commandBelow(Directory->Path);
      if (Command || BuiltNames.contains(Name) || Promised.contains(Name) ||
          (!Owner.IsEngine && Build.ModuleDirectories.count(Name) != 0))
        addUnbuiltSources(Owner, *Directory, Command, CompiledSources);
      else
        Result.FoldersOutsideBuild.push_back(Directory->Path.str());
    }
  }

  void noteCommand(StringRef RealPath, const Flags &Command) {
    for (StringRef Directory = sys::path::parent_path(RealPath);
         !Directory.empty() &&
         CommandsByFolder.try_emplace(Directory, &Command).second;)
      Directory = sys::path::parent_path(Directory);
  }

  /// The command of some source below \p Directory, if any is compiled. A
  /// module's name would not find it: with `ShortName` in its rules, the folder
  /// of its compiles has another.
  const Flags *commandBelow(StringRef Directory) {
    return CommandsByFolder.lookup(Tree.realPath(Directory));
  }

  void findPrebuiltModules() {
    for (const auto &Module : Build.ModuleDirectories)
      if (isWithin(Build.EngineDirectory, Module.second) &&
          !isWithin(Build.ProjectDirectory, Module.second) &&
          !NamesWithCommands.contains(Module.first()) &&
          !commandBelow(Module.second))
        Result.PrebuiltModules.push_back(Module.second);
  }

  /// The modules that a descriptor puts into this build beyond doubt.
  StringSet<> modulesPromisedBy(const Root &Owner) const {
    StringSet<> Names;
    if (Owner.IsEngine || Owner.Descriptor.empty())
      return Names;
    const json::Object Descriptor = readDescriptor(Owner.Descriptor);
    auto HasLimits = [](const json::Object &Settings) {
      return any_of(Settings, [](const auto &Setting) {
        const StringRef Key = Setting.first;
        return Key.contains_insensitive("list") || Key.contains("Supported");
      });
    };
    if (Descriptor.getBoolean("EnabledByDefault") == false ||
        Descriptor.getBoolean("Installed") == true || HasLimits(Descriptor))
      return Names;
    for (const json::Object *Module : objectsIn(Descriptor, "Modules")) {
      const std::optional<StringRef> Type = Module->getString("Type");
      if (!HasLimits(*Module) &&
          (Type == "Runtime" || (Type == "Editor" && Build.isEditor())))
        Names.insert(Module->getString("Name").value_or(""));
    }
    return Names;
  }

  /// The name of the module whose rules lie in \p Directory, if any.
  StringRef moduleIn(Folder &Directory) {
    for (StringRef Name : Tree.names(&Directory, EntryKind::File))
      if (Name.consume_back(engine::ModuleRulesSuffix))
        return Name;
    return {};
  }

  std::map<StringRef, Folder *> findModules(const Root &Owner) {
    std::map<StringRef, Folder *> Modules;
    DenseSet<Folder *> Visited;
    Folder *Sources =
        Tree.find(joinPath(Owner.Directory, engine::SourceFolder));
    for (std::vector<Folder *> Worklist{Sources}; !Worklist.empty();) {
      Folder *Current = Worklist.back();
      Worklist.pop_back();
      if (!Current || !Visited.insert(Current).second)
        continue;
      if (const StringRef Name = moduleIn(*Current); !Name.empty())
        Modules[Name] = Current;
      else
        for (StringRef Child : Tree.names(Current, EntryKind::Folder))
          Worklist.push_back(Tree.find(*Current, Child));
    }
    for (const auto &Module : Build.ModuleDirectories)
      if (Sources && isWithin(Sources->Path, Module.second))
        if (Folder *Directory = Tree.find(Module.second))
          Modules.try_emplace(Module.first(), Directory);
    return Modules;
  }

  void addUnbuiltSources(const Root &Owner, Folder &Module,
                         const Flags *Command,
                         const StringSet<> &CompiledSources) {
    auto IsBuilt = [&](Folder &Directory) {
      if (engine::isOtherPlatformFolder(sys::path::filename(Directory.Path),
                                        Build.Platform) ||
          Tree.kindOf(Directory, engine::IgnoreMarker) != EntryKind::Nothing) {
        Result.FoldersOutsideBuild.push_back(Directory.Path.str());
        return false;
      }
      return moduleIn(Directory).empty();
    };
    for (std::string &Path : findSources(Tree, Module, IsBuilt)) {
      if (CompiledSources.contains(Tree.realPath(Path)))
        continue;
      Unit &Source = Result.UnbuiltSources.emplace_back();
      Source.Path = std::move(Path);
      Source.Command = Command;
      Source.IsEngine = Owner.IsEngine;
    }
  }

  const Request &Run;
  FolderTree &Tree;
  const UnrealBuild &Build;
  Project &Result;
  std::vector<Root> Roots;
  StringSet<> PluginsTurnedOff;
  StringSet<> PluginNames;
  StringMap<const Flags *> CommandsByFolder;
  /// A module with only headers compiles nothing but generated code.
  StringSet<> NamesWithCommands;
  DenseSet<Folder *> SearchedFolders;
};

} // namespace

Error loadUnrealProject(const Request &Run, FolderTree &Tree, Project &Result) {
  if (Error Failure = findUnrealBuild(Run, Tree).moveInto(Result.Build))
    return Failure;
  return UnrealLoader(Run, Tree, *Result.Build, Result).load();
}

} // namespace bindcheck::tool
