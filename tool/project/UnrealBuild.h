// Finds the build of an Unreal project that a run is about, and reads its
// records: the manifest for UnrealHeaderTool, which every build has, and the
// receipt, which one has that succeeded.
//
//   Intermediate/Build/<Platform>/<Target>/[<Configuration>/]<Target>.uhtmanifest

#ifndef BINDCHECK_TOOL_PROJECT_UNREALBUILD_H
#define BINDCHECK_TOOL_PROJECT_UNREALBUILD_H

#include "tool/base/FolderTree.h"
#include "tool/project/Request.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace bindcheck::tool {

struct UnrealBuild {
  std::string ProjectDirectory;
  /// The folder named Engine.
  std::string EngineDirectory;
  std::string Target;
  std::string Platform;
  std::string Configuration;
  /// "NU" for a build with unity files turned off, which has its own folders.
  std::string FolderSuffix;
  std::string Manifest;
  /// Where the manifest says that the engine is, with a slash at the end.
  std::string RecordedEngine;
  /// The folders of source code, by their modules' names. The manifest has
  /// only the modules with reflected code.
  llvm::StringMap<std::string> ModuleDirectories;
  /// What the folders of its compiles are named after: `UnrealEditor` or the
  /// like for what targets share, or else the target.
  std::vector<std::string> AppNames;
  /// The names of its plugins, if it has left a receipt.
  std::optional<llvm::StringSet<>> Plugins;

  bool isEditor() const;
  /// "GameEditor Linux Development"
  std::string name() const;
  /// The line that a run starts with.
  std::string heading() const {
    return "reading the build " + name() + ", with the engine at " +
           EngineDirectory;
  }
  /// Either of the project and the engine may lie inside the other.
  bool isInEngine(llvm::StringRef Path) const;

  /// A path of the manifest's, which is that of the time of the build.
  std::string currentPath(llvm::StringRef Recorded) const;

  /// The folders that may hold this build's compiles, among the outputs of
  /// \p Root. Where those lie says nothing of whose sources they compile.
  std::vector<Folder *> compileFolders(FolderTree &Tree, Folder &Root) const;

  /// The tool rewrites a file only if it changes, so the time of a build is
  /// that of the newest file that it left in the project.
  llvm::sys::TimePoint<> time(FolderTree &Tree) const;
};

/// The latest build that fits the request's choice. The error tells the user
/// what to do.
llvm::Expected<UnrealBuild> findUnrealBuild(const Request &Run,
                                            FolderTree &Tree);

} // namespace bindcheck::tool

#endif
