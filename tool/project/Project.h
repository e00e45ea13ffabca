// The files that a run is asked to check, each with its flags and options.

#ifndef BINDCHECK_TOOL_PROJECT_PROJECT_H
#define BINDCHECK_TOOL_PROJECT_PROJECT_H

#include "tool/base/Problem.h"
#include "tool/project/Configuration.h"
#include "tool/project/NamedPaths.h"
#include "tool/project/PrecompiledHeader.h"
#include "tool/project/UnrealBuild.h"

namespace bindcheck::tool {

class Project {
public:
  Project(const Request &Run, FolderTree &Tree)
      : Commands(Tree, Run.ExtraFlags), Pchs(Tree, Commands), Config(Run, Tree),
        Run(Run), Tree(Tree) {}

  /// Fails where nothing at all can be checked. Anything less is a problem.
  llvm::Error load();

  /// Whether the user named \p RealPath, or a folder above it.
  bool isNamed(llvm::StringRef RealPath) const;

  /// Sorted by path; those with one path stay in the database's order.
  std::vector<Unit> Units;
  /// The sources of an Unreal project's modules that have no commands yet.
  std::vector<Unit> UnbuiltSources;
  /// The folders of the engine's modules that are in the build but left no
  /// commands, as when the engine was built elsewhere.
  std::vector<std::string> PrebuiltModules;
  /// The folders of an Unreal project and of its own plugins.
  std::vector<Folder *> OwnRoots;
  /// Folders of code that the build has no use for: that of another platform,
  /// another kind of target, or a plugin that is turned off.
  std::vector<std::string> FoldersOutsideBuild;
  /// Those of an Unreal project, its plugins and its engine, as real paths.
  std::vector<std::string> OwnedFolders;
  std::vector<NamedPath> NamedPaths;
  std::optional<UnrealBuild> Build;
  /// The checks with facts of their own that some unit has on.
  CheckSet ChecksToRead;
  std::vector<Problem> Problems;

  // The entries that gave no unit.
  size_t UnreadableCount = 0;
  size_t RepeatCount = 0;
  size_t OtherLanguageCount = 0;
  size_t StaleCount = 0;

  UnitReader Commands;
  PrecompiledHeaders Pchs;
  /// It reads the .clang-tidy of a folder when it is first asked about that.
  mutable Configuration Config;

private:
  void loadDatabase();
  void loadNamedFiles();
  void add(const DatabaseEntry &Entry);
  void keepNamedUnits();
  bool matchNamedPaths(llvm::StringRef RealPath, bool &IsNamedItself);
  void dropRepeats();
  llvm::Error configure();
  void separateMembers(Unit &Unity, std::vector<Unit> &Separated);

  const Request &Run;
  FolderTree &Tree;
  llvm::StringMap<std::vector<NamedPath *>> NamedByRealPath;
};

} // namespace bindcheck::tool

#endif
