#include "tool/project/UnbuiltCode.h"
#include "engine/BuildTools.h"
#include "tool/project/Descriptor.h"
#include "tool/project/UnrealFolders.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Whether a build has a module. It is empty where only UnrealBuildTool can
/// tell.
using Answer = std::optional<bool>;

Answer both(Answer A, Answer B) {
  if (A == false || B == false)
    return false;
  return A && B ? Answer(true) : std::nullopt;
}

/// Goes by the lists in a descriptor or one of its entries, such as
/// "PlatformAllowList".
Answer allows(const json::Object &Entry, const UnrealBuild &Build) {
  Answer Result = true;
  for (const auto &Setting : Entry) {
    const StringRef Key = Setting.first;
    const std::vector<StringRef> Names = stringsIn(Entry, Key);
    if (Names.empty() ||
        !(Key.contains_insensitive("list") || Key.starts_with("Supported")))
      continue;
    const bool Denies = Key.contains("Deny") || Key.starts_with("Black");
    if (Key.contains("Platform"))
      Result = both(Result, is_contained(Names, Build.Platform) != Denies);
    else if (Key.contains("Configuration"))
      Result = both(Result, is_contained(Names, Build.Configuration) != Denies);
    else if (Key.contains("Target") && Build.isEditor())
      Result = both(Result, is_contained(Names, "Editor") != Denies);
    else
      Result = both(Result, std::nullopt);
  }
  return Result;
}

class UnbuiltCodeFinder {
public:
  UnbuiltCodeFinder(const BuiltProject &Built, FolderTree &Tree,
                    Project &Result)
      : Built(Built), Tree(Tree), Build(*Result.Build), Result(Result) {}

  void run() {
    for (const BuiltModule &Module : Built.Modules) {
      ByName.try_emplace(Module.Name, &Module);
      if (Module.Directory && Module.MayBind)
        ByDirectory.insert({Module.Directory, &Module});
    }
    for (Folder *Root : Built.Roots)
      walkFolders(Tree, Tree.find(*Root, engine::SourceFolder),
                  [&](Folder &Directory) { return !visit(*Root, Directory); });
    for (Folder *Root : Built.EngineRoots)
      visitEnginePlugin(*Root);

    StringSet<> Compiled;
    for (const Unit &Source : Result.Units)
      for (StringRef Path : Source.sources())
        Compiled.insert(Source.Members.empty() ? Tree.realPath(Path)
                                               : Path.str());
    for (const auto &[Directory, Module] : ByDirectory)
      for (Unit &Source : sourcesOf(*Directory)) {
        if (!Compiled.insert(Tree.realPath(Source.Path)).second)
          continue;
        Source.Command = Module->Command;
        Source.IsEngine = Module->IsEngine;
        Source.IsNewerThanBuild = true;
        Result.Units.push_back(std::move(Source));
      }
  }

private:
  StringRef moduleIn(Folder &Directory) {
    return nameWithSuffix(Tree, Directory, engine::ModuleRulesSuffix);
  }

  /// Returns whether \p Directory is a module's.
  bool visit(Folder &Root, Folder &Directory) {
    const StringRef Name = moduleIn(Directory);
    if (Name.empty() || ByDirectory.count(&Directory) != 0)
      return !Name.empty();
    // It has moved, or has had no source but generated ones.
    if (const BuiltModule *Module = ByName.lookup(Name);
        Module && (!Module->Directory || moduleIn(*Module->Directory) != Name))
      ByDirectory.insert({&Directory, Module});
    else if (Build.ModuleDirectories.count(Name) != 0 || isWanted(Root, Name))
      for (Unit &Source : sourcesOf(Directory)) {
        Source.IsNewerThanBuild = isNewerThanBuild(Source.Path);
        Result.UnbuiltSources.push_back(std::move(Source));
      }
    else
      Result.FoldersOutsideBuild.push_back(Directory.Path.str());
    return true;
  }

  static std::string descriptorOf(const Folder &Root, StringRef Plugin) {
    return Root.pathOf((Plugin + engine::PluginExtension).str());
  }

  /// Whether \p Root has a built module that may bind, as any of a project's
  /// may.
  bool mayBindIn(const Folder &Root) const {
    return any_of(make_first_range(ByDirectory), [&](const Folder *Module) {
      return isWithin(Root.Path, Module->Path);
    });
  }

  /// The engine has too many plugins to look into. Those count that the project
  /// has turned on since the build, or that bind and have a new descriptor.
  void visitEnginePlugin(Folder &Root) {
    const StringRef Plugin =
        nameWithSuffix(Tree, Root, engine::PluginExtension);
    if (Plugin.empty())
      return;
    const bool WasOn = Build.Plugins && Build.Plugins->contains(Plugin);
    const bool IsTurnedOn = !WasOn &&
                            objectNamed(Built.Descriptor, "Plugins", Plugin) &&
                            isNewerThanBuild(Built.DescriptorPath);
    const bool HasChanged =
        mayBindIn(Root) && isNewerThanBuild(descriptorOf(Root, Plugin));
    if (!IsTurnedOn && !HasChanged)
      return;
    walkFolders(Tree, Tree.find(Root, engine::SourceFolder),
                [&](Folder &Directory) {
                  const StringRef Name = moduleIn(Directory);
                  const bool IsBuilt =
                      ByName.count(Name) != 0 ||
                      Build.ModuleDirectories.count(Name) != 0 ||
                      any_of(Built.Modules, [&](const BuiltModule &Module) {
                        return Module.Directory == &Directory;
                      });
                  if (!Name.empty() && !IsBuilt && isWanted(Root, Name))
                    append_range(Result.UnbuiltSources, sourcesOf(Directory));
                  return Name.empty();
                });
  }

  std::vector<Unit> sourcesOf(Folder &Module) {
    auto IsBuilt = [&](Folder &Directory) {
      if (engine::isOtherPlatformFolder(sys::path::filename(Directory.Path),
                                        Build.Platform) ||
          Tree.kindOf(Directory, engine::IgnoreMarker) != EntryKind::Nothing) {
        Result.FoldersOutsideBuild.push_back(Directory.Path.str());
        return false;
      }
      return moduleIn(Directory).empty();
    };
    std::vector<Unit> Sources;
    for (std::string &Path : findSources(Tree, Module, IsBuilt))
      if (hasCppExtension(Path))
        Sources.emplace_back().Path = std::move(Path);
    return Sources;
  }

  bool isNewerThanBuild(StringRef Path) {
    if (!BuildTime)
      BuildTime = Build.time(Tree);
    return Tree.disk().modified(Path) > *BuildTime;
  }

  /// Whether the next build would have the module \p Name of \p Root.
  bool isWanted(Folder &Root, StringRef Name) {
    const StringRef Plugin =
        nameWithSuffix(Tree, Root, engine::PluginExtension);
    if (&Root == Built.Roots.front() || Plugin.empty())
      return isListed(Built.Descriptor, Built.DescriptorPath, true, Name);
    const json::Object *Use = objectNamed(Built.Descriptor, "Plugins", Plugin);
    if (Use && Use->getBoolean("Enabled") == false)
      return false;
    const std::string Path = descriptorOf(Root, Plugin);
    const std::optional<json::Object> Descriptor =
        expectedToOptional(readJsonObject(Tree.disk(), Path));
    if (!Descriptor)
      return true;
    if (!Use && Descriptor->getBoolean("EnabledByDefault") == false &&
        !isNeededByNewPlugin(Plugin) && !isNamedInNewRules(Plugin))
      return isNamedInNewRules(Name);
    Answer IsOn =
        both(allows(*Descriptor, Build), Use ? allows(*Use, Build) : true);
    // Such a plugin may have come with its binaries.
    if (Descriptor->getBoolean("Installed") == true)
      IsOn = both(IsOn, std::nullopt);
    return isListed(*Descriptor, Path, IsOn, Name);
  }

  bool isListed(const json::Object &Descriptor, StringRef Path, Answer IsOn,
                StringRef Name) {
    const json::Object *Entry = objectNamed(Descriptor, "Modules", Name);
    if (!Entry)
      return isNamedInNewRules(Name);
    const Answer Fits = engine::buildsModuleType(
        Entry->getString("Type").value_or("Runtime"), Build.isEditor());
    // A build that has seen the descriptors has given the answer.
    const Answer IsBuilt = both(IsOn, both(Fits, allows(*Entry, Build)));
    return IsBuilt ? *IsBuilt
                   : isNewerThanBuild(Path) ||
                         isNewerThanBuild(Built.DescriptorPath);
  }

  /// A plugin is turned on by another that lists it.
  bool isNeededByNewPlugin(StringRef Plugin) {
    return any_of(Built.Roots, [&](Folder *Root) {
      const StringRef User =
          nameWithSuffix(Tree, *Root, engine::PluginExtension);
      const std::string Path = descriptorOf(*Root, User);
      if (User.empty() || !mayBindIn(*Root) || !isNewerThanBuild(Path))
        return false;
      const std::optional<json::Object> Descriptor =
          expectedToOptional(readJsonObject(Tree.disk(), Path));
      const json::Object *Use =
          Descriptor ? objectNamed(*Descriptor, "Plugins", Plugin) : nullptr;
      return Use && Use->getBoolean("Enabled") == true &&
             Use->getBoolean("Optional") != true && allows(*Use, Build) == true;
    });
  }

  /// A module that no descriptor lists is built if the target or another module
  /// depends on it.
  bool isNamedInNewRules(StringRef Name) {
    auto NamesIt = [&](const std::string &Rules) {
      if (Tree.kindOf(Rules) != EntryKind::File || !isNewerThanBuild(Rules))
        return false;
      const ErrorOr<std::string> Text = Tree.disk().readText(Rules);
      return Text && StringRef(*Text).contains(("\"" + Name + "\"").str());
    };
    return NamesIt(
               joinPath(joinPath(Build.ProjectDirectory, engine::SourceFolder),
                        Build.Target + engine::TargetRulesSuffix.str())) ||
           any_of(Built.Modules, [&](const BuiltModule &Module) {
             return !Module.IsEngine && Module.Directory &&
                    NamesIt(
                        Module.Directory->pathOf((moduleIn(*Module.Directory) +
                                                  engine::ModuleRulesSuffix)
                                                     .str()));
           });
  }

  const BuiltProject &Built;
  FolderTree &Tree;
  const UnrealBuild &Build;
  Project &Result;
  StringMap<const BuiltModule *> ByName;
  /// The modules whose new sources are looked for.
  MapVector<Folder *, const BuiltModule *> ByDirectory;
  std::optional<sys::TimePoint<>> BuildTime;
};

} // namespace

void addUnbuiltCode(const BuiltProject &Built, FolderTree &Tree,
                    Project &Result) {
  UnbuiltCodeFinder(Built, Tree, Result).run();
}

} // namespace bindcheck::tool
