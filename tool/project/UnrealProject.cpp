#include "tool/project/UnrealProject.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/project/BinderSearch.h"
#include "tool/project/Descriptor.h"
#include "tool/project/UnbuiltCode.h"
#include "tool/project/UnrealCompiles.h"
#include "tool/project/UnrealFolders.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

class UnrealLoader {
public:
  UnrealLoader(const Request &Run, FolderTree &Tree, Project &Result)
      : Run(Run), Tree(Tree), Build(*Result.Build), Result(Result) {}

  Error load() {
    if (Error Failure =
            readJsonObject(Tree.disk(), Run.UnrealProject).moveInto(Descriptor))
      Result.Problems.push_back(
          {"", toString(std::move(Failure)) +
                   "; so it is not known what has been added since the build"});
    const std::vector<Folder *> OwnRoots = findOwnRoots();
    for (Folder *Root : concat<Folder *const>(OwnRoots, EngineRoots)) {
      Result.OwnedFolders.push_back(Root->Path.str());
      for (Folder *Module : Build.compileFolders(Tree, *Root))
        if (Error Failure = loadModule(*Module))
          return Failure;
    }
    if (Built.empty() && Result.Problems.empty())
      return makeError("the build " + Build.name() +
                       " left no compile commands; build the project again");
    Result.OwnRoots = OwnRoots;
    findPrebuiltModules();
    addUnbuiltCode(
        {Run.UnrealProject, Descriptor, OwnRoots, EngineRoots, Built}, Tree,
        Result);
    return Error::success();
  }

private:
  StringRef pluginIn(Folder *Root) {
    return Root ? nameWithSuffix(Tree, *Root, engine::PluginExtension) : "";
  }

  /// The project and its plugins. Each takes the place of the engine's plugin
  /// of its name.
  std::vector<Folder *> findOwnRoots() {
    SetVector<Folder *> Roots;
    for (Folder *Root : findRoots(Tree, Build.ProjectDirectory))
      Roots.insert(Root);
    for (StringRef Other : stringsIn(Descriptor, "AdditionalPluginDirectories"))
      for (Folder *Root : findPluginsBelow(
               Tree,
               joinPath(Build.ProjectDirectory,
                        Tree.disk().hostPath(Build.ProjectDirectory, Other))))
        Roots.insert(Root);
    StringSet<> Names;
    for (Folder *Root : Roots)
      Names.insert(pluginIn(Root));
    Names.erase("");
    erase_if(EngineRoots, [&](Folder *Root) {
      return Roots.contains(Root) || Names.contains(pluginIn(Root));
    });
    return {Roots.begin(), Roots.end()};
  }

  /// Whether the commands for \p Plugin are from an earlier build, or from that
  /// of another project on the same engine.
  bool isOutsideBuild(StringRef Plugin) {
    if (Plugin.empty())
      return false;
    if (Build.Plugins)
      return !Build.Plugins->contains(Plugin);
    const json::Object *Entry = objectNamed(Descriptor, "Plugins", Plugin);
    return Entry && Entry->getBoolean("Enabled") == false &&
           Tree.disk().modified(Run.UnrealProject) < Build.time(Tree);
  }

  Error loadModule(Folder &Outputs) {
    ModuleCompiles Compiles =
        readModuleCompiles(Build, Outputs, Tree, Result.Commands);
    if (!Compiles.OriginalFolder.empty() && !Build.isInEngine(Outputs.Path))
      return makeError(
          "the build " + Build.name() + " is a copy, whose commands are for '" +
          Compiles.OriginalFolder + "'; build the project where it is now");
    for (const Unit &Writer : Compiles.PchWriters)
      Result.Pchs.addWriter(Writer);

    const StringRef Name = sys::path::filename(Outputs.Path);
    // A module with only headers compiles nothing but generated code.
    std::string Source = Compiles.WrittenSource;
    if (Source.empty())
      Source =
          joinPath(Build.ModuleDirectories.count(Name) != 0
                       ? StringRef(Build.ModuleDirectories.find(Name)->second)
                       : Outputs.Path,
                   Name);
    // The engine has a stray descriptor among its own modules.
    if (!isWithin(joinPath(Build.EngineDirectory, engine::SourceFolder),
                  Source) &&
        isOutsideBuild(
            pluginIn(folderAbove(Tree, Source, engine::PluginExtension)))) {
      Result.StaleCount += Compiles.Units.size();
      return Error::success();
    }
    Result.StaleCount += Compiles.StaleCount;
    Result.UnreadableCount += Compiles.Problems.size();
    append_range(Result.Problems, Compiles.Problems);
    if (!Compiles.Command)
      return Error::success();

    BuiltModule &Module = Built.emplace_back();
    Module.Name = Name;
    Module.Directory = folderAbove(Tree, Source, engine::ModuleRulesSuffix);
    Module.Command = Compiles.Command;
    Module.IsEngine = Build.isInEngine(Source);
    Module.MayBind = !Module.IsEngine || Binder.succeedsFor(*Module.Command);
    for (Unit &Compile : Compiles.Units) {
      Compile.IsEngine = Module.IsEngine;
      Result.Units.push_back(std::move(Compile));
    }
    return Error::success();
  }

  void findPrebuiltModules() {
    StringSet<> Known;
    for (const BuiltModule &Module : Built) {
      Known.insert(Module.Name);
      if (Module.Directory)
        Known.insert(Module.Directory->Path);
    }
    for (const auto &Module : Build.ModuleDirectories)
      if (Build.isInEngine(Module.second) && !Known.contains(Module.first()) &&
          !Known.contains(Tree.realPath(Module.second)))
        Result.PrebuiltModules.push_back(Module.second);
  }

  const Request &Run;
  FolderTree &Tree;
  const UnrealBuild &Build;
  Project &Result;
  json::Object Descriptor;
  std::vector<Folder *> EngineRoots = findRoots(Tree, Build.EngineDirectory);
  BinderSearch Binder{Tree};
  std::vector<BuiltModule> Built;
};

} // namespace

Error loadUnrealProject(const Request &Run, FolderTree &Tree, Project &Result) {
  if (Error Failure = findUnrealBuild(Run, Tree).moveInto(Result.Build))
    return Failure;
  return UnrealLoader(Run, Tree, Result).load();
}

} // namespace bindcheck::tool
