// Finds plugins, modules and build folders on the disk.

#ifndef BINDCHECK_TOOL_PROJECT_UNREALFOLDERS_H
#define BINDCHECK_TOOL_PROJECT_UNREALFOLDERS_H

#include "tool/base/FolderTree.h"

namespace bindcheck::tool {

/// Visits \p Top, which may be null, and each folder in one for which
/// \p Visit returns true. No folder is visited twice, whatever links there are.
void walkFolders(FolderTree &Tree, Folder *Top,
                 llvm::function_ref<bool(Folder &)> Visit);

/// The name, without \p Suffix, of the file in \p Parent that ends in it. That
/// is how a folder tells that it is a module's or a plugin's.
llvm::StringRef nameWithSuffix(FolderTree &Tree, Folder &Parent,
                               llvm::StringRef Suffix);

/// The nearest folder above \p Path that has such a file, or null.
Folder *folderAbove(FolderTree &Tree, llvm::StringRef Path,
                    llvm::StringRef Suffix);

/// The folders of the plugins at any depth below \p Directory.
std::vector<Folder *> findPluginsBelow(FolderTree &Tree,
                                       llvm::StringRef Directory);

/// The folders that may have modules and build outputs: \p Owner, which is a
/// project or the engine, and then its plugins.
std::vector<Folder *> findRoots(FolderTree &Tree, llvm::StringRef Owner);

/// The folders of \p Root's outputs for \p Platform that hold a folder for each
/// target: `Intermediate/[External/]Build/<Platform>[/<Architecture>]`.
std::vector<Folder *> findTargetParents(FolderTree &Tree, Folder &Root,
                                        llvm::StringRef Platform);

/// The sources in \p Parent and the folders below it, sorted. A folder is
/// entered only if \p Enters agrees.
std::vector<std::string> findSources(FolderTree &Tree, Folder &Parent,
                                     llvm::function_ref<bool(Folder &)> Enters);

} // namespace bindcheck::tool

#endif
