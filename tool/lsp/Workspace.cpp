#include "tool/lsp/Workspace.h"
#include "base/Wording.h"
#include "tool/base/Cache.h"
#include "tool/project/Flags.h"
#include "tool/project/ProjectSearch.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

Workspace::Workspace(const Disk &Files, Request Given,
                     std::vector<std::string> Folders)
    : Files(Files), Run(std::move(Given)), Folders(std::move(Folders)) {
  if (this->Folders.empty())
    this->Folders.push_back(Run.CurrentDirectory);
}

Workspace::~Workspace() {
  if (!TemporaryCache.empty())
    std::ignore = sys::fs::remove_directories(TemporaryCache);
}

std::vector<std::string> Workspace::folders() const {
  if (Run.projectDirectory().empty())
    return Folders;
  return {Run.projectDirectory().str()};
}

Error Workspace::findProject(ArrayRef<EditedText> Open) {
  std::vector<std::string> Starts = Folders;
  for (const EditedText &File : Open)
    Starts.push_back(sys::path::parent_path(File.RealPath).str());
  // An Unreal project may have a database too, which lacks the shared headers.
  for (const std::string &Start : Starts) {
    if (Error Failure =
            findProjectAround(Files, Start).moveInto(Run.UnrealProject))
      return Failure;
    if (!Run.UnrealProject.empty())
      return Error::success();
  }
  for (const std::string &Start : Starts) {
    Run.Database = findDatabaseAbove(Files, Start);
    if (!Run.Database.empty())
      return Error::success();
  }
  return makeError("there is no .uproject or " + DatabaseName +
                   " in or above '" + Folders.front() +
                   "' or an open file; name one in the server's arguments");
}

Expected<Request> Workspace::requestFor(ArrayRef<EditedText> Open) {
  if (!Run.CompilerFlags && Run.projectDirectory().empty())
    if (Error Failure = findProject(Open))
      return Failure;
  useDefaultCache(Run);
  if (!Cache(Run.CacheDirectory).makeFolder() && TemporaryCache.empty() &&
      !sys::fs::createUniqueDirectory("bindcheck", TemporaryCache))
    Run.CacheDirectory = TemporaryCache.str();

  Request Result = Run;
  if (Run.CompilerFlags)
    for (const EditedText &File : Open)
      if (hasSourceExtension(File.RealPath) && Files.isFile(File.RealPath))
        Result.Paths.push_back(File.RealPath);
  return Result;
}

} // namespace bindcheck::tool::lsp
