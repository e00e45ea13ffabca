// Finds the build of an Unreal project that a run is about.
//
// Each build leaves a manifest for UnrealHeaderTool, which names the engine:
//
//   Intermediate/Build/<Platform>/<Target>/<Configuration>/<Target>.uhtmanifest

#ifndef BINDCHECK_TOOL_PROJECT_UNREALBUILD_H
#define BINDCHECK_TOOL_PROJECT_UNREALBUILD_H

#include "tool/base/FolderTree.h"
#include "tool/project/Request.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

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
  /// The folders of source code, by their modules' names. The manifest has
  /// only the modules with reflected code.
  llvm::StringMap<std::string> ModuleDirectories;
  /// What the folders of its compiles may be named after, the likeliest first:
  /// `UnrealEditor` or the like for what targets share, or else the target.
  std::vector<std::string> AppNames;

  bool isEditor() const;
  /// "GameEditor Linux Development"
  std::string name() const;

  /// The folders, one a module, that hold this build's compiles for \p Root,
  /// which is the project, a plugin or the engine.
  std::vector<Folder *> moduleFolders(FolderTree &Tree,
                                      llvm::StringRef Root) const;
};

/// The latest build that fits the request's choice. The error tells the user
/// what to do.
llvm::Expected<UnrealBuild> findUnrealBuild(const Request &Run,
                                            FolderTree &Tree);

/// Reads a manifest, a .uproject or a .uplugin.
llvm::Expected<llvm::json::Object> readJsonObject(const Disk &Files,
                                                  llvm::StringRef Path);

/// The objects in the list \p Key of \p Parent, if it has one.
std::vector<const llvm::json::Object *>
objectsIn(const llvm::json::Object &Parent, llvm::StringRef Key);

} // namespace bindcheck::tool

#endif
