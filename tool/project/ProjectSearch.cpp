#include "tool/project/ProjectSearch.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/base/FolderTree.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::tool {

bool isProjectFile(StringRef Path) {
  return Path.ends_with_insensitive(engine::ProjectExtension);
}

std::string findDatabaseAbove(const Disk &Files, StringRef Path) {
  for (StringRef Directory = Path; !Directory.empty();
       Directory = sys::path::parent_path(Directory))
    for (StringRef Below : {".", "build"})
      if (std::string Database =
              Files.absolutePath(joinPath(Directory, Below), DatabaseName);
          Files.exists(Database))
        return Database;
  return {};
}

Expected<std::string> findProjectAround(const Disk &Files,
                                        StringRef Directory) {
  FolderTree Tree(Files);
  for (; !Directory.empty(); Directory = sys::path::parent_path(Directory)) {
    std::vector<StringRef> Names =
        Tree.names(Tree.find(Directory), EntryKind::File);
    erase_if(Names, std::not_fn(isProjectFile));
    if (Names.size() > 1)
      return makeError("'" + Directory + "' has several projects (" +
                       join(Names, ", ") + "); name one");
    if (!Names.empty())
      return joinPath(Directory, Names.front());
  }
  return "";
}

void useDefaultCache(Request &Run) {
  if (Run.CacheDirectory.empty() && !Run.ForbidsCache &&
      !Run.projectDirectory().empty())
    Run.CacheDirectory =
        joinPath(Run.projectDirectory(), Run.UnrealProject.empty()
                                             ? ".cache/bindcheck"
                                             : "Intermediate/bindcheck");
}

} // namespace bindcheck::tool
