#include "tool/project/UnrealFolders.h"
#include "engine/BuildTools.h"
#include "tool/project/Flags.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace bindcheck::tool {

/// \p Parent, if it is not null, and the folders in it.
static std::vector<Folder *> withChildren(FolderTree &Tree, Folder *Parent) {
  std::vector<Folder *> Folders;
  walkFolders(Tree, Parent, [&](Folder &Current) {
    Folders.push_back(&Current);
    return &Current == Parent;
  });
  return Folders;
}

void walkFolders(FolderTree &Tree, Folder *Top,
                 function_ref<bool(Folder &)> Visit) {
  DenseSet<Folder *> Visited;
  for (std::vector<Folder *> Worklist{Top}; !Worklist.empty();) {
    Folder *Current = Worklist.back();
    Worklist.pop_back();
    if (!Current || !Visited.insert(Current).second || !Visit(*Current))
      continue;
    const std::vector<StringRef> Names = Tree.names(Current, EntryKind::Folder);
    for (StringRef Name : reverse(Names))
      Worklist.push_back(Tree.find(*Current, Name));
  }
}

StringRef nameWithSuffix(FolderTree &Tree, Folder &Parent, StringRef Suffix) {
  for (const Folder::Entry &Entry : Parent.Entries)
    if (Entry.Name.ends_with_insensitive(Suffix) &&
        Tree.kindOf(Parent, Entry.Name) == EntryKind::File)
      return Entry.Name.drop_back(Suffix.size());
  return {};
}

Folder *folderAbove(FolderTree &Tree, StringRef Path, StringRef Suffix) {
  while (!(Path = sys::path::parent_path(Path)).empty())
    if (Folder *Parent = Tree.find(Path);
        Parent && !nameWithSuffix(Tree, *Parent, Suffix).empty())
      return Parent;
  return nullptr;
}

std::vector<Folder *> findPluginsBelow(FolderTree &Tree, StringRef Directory) {
  std::vector<Folder *> Plugins;
  walkFolders(Tree, Tree.find(Directory), [&](Folder &Current) {
    // A plugin whose descriptor is missing may have been built all the same.
    const bool IsPlugin =
        !nameWithSuffix(Tree, Current, engine::PluginExtension).empty() ||
        (Tree.kindOf(Current, engine::IntermediateFolder) ==
             EntryKind::Folder &&
         Tree.kindOf(Current, engine::SourceFolder) == EntryKind::Folder);
    if (IsPlugin)
      Plugins.push_back(&Current);
    return !IsPlugin;
  });
  return Plugins;
}

std::vector<Folder *> findRoots(FolderTree &Tree, StringRef Owner) {
  std::vector<Folder *> Roots{Tree.find(Owner)};
  for (StringRef Name : engine::PluginFolders)
    append_range(Roots, findPluginsBelow(Tree, joinPath(Owner, Name)));
  return Roots;
}

std::vector<Folder *> findTargetParents(FolderTree &Tree, Folder &Root,
                                        StringRef Platform) {
  const std::string Below = joinPath(engine::BuildFolder, Platform);
  std::vector<Folder *> Parents;
  for (Folder *Outputs :
       withChildren(Tree, Tree.find(Root, engine::IntermediateFolder)))
    append_range(Parents, withChildren(Tree, Tree.find(*Outputs, Below)));
  return Parents;
}

std::vector<std::string> findSources(FolderTree &Tree, Folder &Parent,
                                     function_ref<bool(Folder &)> Enters) {
  std::vector<std::string> Sources;
  walkFolders(Tree, &Parent, [&](Folder &Current) {
    if (&Current != &Parent && !Enters(Current))
      return false;
    for (StringRef Name : Tree.names(&Current, EntryKind::File))
      if (hasSourceExtension(Name))
        Sources.push_back(Current.pathOf(Name));
    return true;
  });
  llvm::sort(Sources);
  return Sources;
}

} // namespace bindcheck::tool
