// Reads the JSON files of an Unreal project: its descriptors, which people
// edit, and the records of its builds.

#ifndef BINDCHECK_TOOL_PROJECT_DESCRIPTOR_H
#define BINDCHECK_TOOL_PROJECT_DESCRIPTOR_H

#include "tool/base/Disk.h"
#include "llvm/Support/JSON.h"

namespace bindcheck::tool {

/// Like UnrealBuildTool, it takes comments, trailing commas and bytes that are
/// not UTF-8.
llvm::Expected<llvm::json::Object> readJsonObject(const Disk &Files,
                                                  llvm::StringRef Path);

/// The objects in the list \p Key of \p Parent, if it has one.
std::vector<const llvm::json::Object *>
objectsIn(const llvm::json::Object &Parent, llvm::StringRef Key);

/// The same for strings.
std::vector<llvm::StringRef> stringsIn(const llvm::json::Object &Parent,
                                       llvm::StringRef Key);

/// The object in the list \p Key whose "Name" is \p Name, or null.
const llvm::json::Object *objectNamed(const llvm::json::Object &Parent,
                                      llvm::StringRef Key,
                                      llvm::StringRef Name);

} // namespace bindcheck::tool

#endif
