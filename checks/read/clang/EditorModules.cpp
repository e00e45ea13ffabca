#include "read/clang/EditorModules.h"
#include "engine/Editor.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace llvm;

namespace bindcheck {

/// A descriptor that is not strict JSON gives no modules.
static void readDescriptor(StringRef Text, StringMap<bool> &Modules) {
  // The parser recurses, so it is given nothing that can nest deeply.
  constexpr size_t MaxBrackets = 4000;
  if (Text.count('[') + Text.count('{') > MaxBrackets)
    return;
  Text.consume_front("\xEF\xBB\xBF");
  Expected<json::Value> Descriptor = json::parse(Text);
  if (!Descriptor)
    return consumeError(Descriptor.takeError());
  const json::Object *Fields = Descriptor->getAsObject();
  const json::Array *List = Fields ? Fields->getArray("Modules") : nullptr;
  if (!List)
    return;
  for (const json::Value &Item : *List)
    if (const json::Object *Module = Item.getAsObject()) {
      // A module may be listed once for each type that it has.
      const StringRef Name = Module->getString("Name").value_or("");
      Modules.try_emplace(Name, true).first->second &= is_contained(
          engine::EditorModuleTypes, Module->getString("Type").value_or(""));
    }
}

const EditorModules::Modules &EditorModules::modulesOf(StringRef Folder) {
  auto [Entry, IsNew] = ModulesByFolder.try_emplace(Folder);
  if (!IsNew)
    return Entry->second;
  vfs::FileSystem &Files = SM.getFileManager().getVirtualFileSystem();
  std::error_code Failure;
  for (vfs::directory_iterator File = Files.dir_begin(Folder, Failure), End;
       !Failure && File != End; File.increment(Failure))
    if (is_contained(engine::DescriptorExtensions,
                     sys::path::extension(File->path())))
      if (const auto Text = Files.getBufferForFile(File->path()))
        readDescriptor((*Text)->getBuffer(), Entry->second);
  return Entry->second;
}

/// The module is the one that is named like a folder between `Source` and the
/// file.
StringRef EditorModules::findModule(StringRef Path) {
  SmallVector<StringRef> Folders;
  for (StringRef Folder = sys::path::parent_path(Path); !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    if (sys::path::filename(Folder) == engine::ModulesFolder) {
      const Modules &Listed = modulesOf(sys::path::parent_path(Folder));
      StringRef Found;
      for (const StringRef Name : Folders)
        if (const auto Module = Listed.find(Name); Module != Listed.end()) {
          if (!Module->second)
            return "";
          Found = Module->first();
        }
      return Found;
    }
    Folders.push_back(sys::path::filename(Folder));
  }
  return "";
}

std::string EditorModules::pathOf(FileID File) const {
  const auto Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return "";
  SmallString<256> Path(Entry->getName());
  SM.getFileManager().makeAbsolutePath(Path);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return sys::path::convert_to_slash(Path);
}

StringRef EditorModules::around(SourceLocation Loc) {
  const FileID File = SM.getFileID(SM.getExpansionLoc(Loc));
  auto [Entry, IsNew] = ModuleByFile.try_emplace(File);
  if (IsNew)
    Entry->second = findModule(pathOf(File));
  return Entry->second;
}

bool EditorModules::mayHoldEditorClass(SourceLocation Loc) {
  const std::string Path = pathOf(SM.getFileID(SM.getExpansionLoc(Loc)));
  return !around(Loc).empty() ||
         any_of(engine::EditorFolders, [&](StringRef Folder) {
           return StringRef(Path).contains(Folder);
         });
}

} // namespace bindcheck
