// Notices the code that an Unreal project has gained since its last build. This
// is all that the project's descriptors are needed for.

#ifndef BINDCHECK_TOOL_PROJECT_UNBUILTCODE_H
#define BINDCHECK_TOOL_PROJECT_UNBUILTCODE_H

#include "tool/project/Project.h"
#include "llvm/Support/JSON.h"

namespace bindcheck::tool {

/// A module that the build has commands for.
struct BuiltModule {
  /// That of its build folder, which may be a short form of its own.
  llvm::StringRef Name;
  /// The folder of its rules; null if they are no longer where they were.
  Folder *Directory = nullptr;
  const Flags *Command = nullptr;
  bool IsEngine = false;
  /// False for most of the engine, whose sources are too many to list.
  bool MayBind = false;
};

struct BuiltProject {
  llvm::StringRef DescriptorPath;
  const llvm::json::Object &Descriptor;
  /// The project's folder, and then those of its plugins.
  llvm::ArrayRef<Folder *> Roots;
  /// The same for the engine.
  llvm::ArrayRef<Folder *> EngineRoots;
  llvm::ArrayRef<BuiltModule> Modules;
};

/// A new source of a built module becomes a unit of \p Result. Those of a
/// module that the next build would add become its unbuilt sources.
void addUnbuiltCode(const BuiltProject &Built, FolderTree &Tree,
                    Project &Result);

} // namespace bindcheck::tool

#endif
