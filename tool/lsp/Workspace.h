// Finds the project that an editor's window is about.

#ifndef BINDCHECK_TOOL_LSP_WORKSPACE_H
#define BINDCHECK_TOOL_LSP_WORKSPACE_H

#include "tool/base/Disk.h"
#include "tool/project/Request.h"

namespace bindcheck::tool::lsp {

class Workspace {
public:
  /// \p Given is the command line. \p Folders are those of the window.
  Workspace(const Disk &Files, Request Given, std::vector<std::string> Folders);
  Workspace(const Workspace &) = delete;
  Workspace &operator=(const Workspace &) = delete;
  ~Workspace();

  /// The project that the command line names; or else the first that is found
  /// from a folder, or from an open file. Once found, it stays. Without a cache
  /// of its own, it has one that is deleted with this object.
  llvm::Expected<Request> requestFor(llvm::ArrayRef<EditedText> Open);

  /// Where the project is, or else where it was looked for.
  std::vector<std::string> folders() const;

private:
  llvm::Error findProject(llvm::ArrayRef<EditedText> Open);

  const Disk &Files;
  Request Run;
  std::vector<std::string> Folders;
  llvm::SmallString<128> TemporaryCache;
};

} // namespace bindcheck::tool::lsp

#endif
