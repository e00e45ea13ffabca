// Files as they would be after some edits, which are in memory alone.

#ifndef BINDCHECK_TOOL_BASE_EDITEDFILES_H
#define BINDCHECK_TOOL_BASE_EDITEDFILES_H

#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace bindcheck::tool {

struct EditedText {
  /// Of a file that exists.
  std::string RealPath;
  std::string Text;

  template <typename Archive> void transfer(Archive &A) { A(RealPath, Text); }
};

/// Unlike an OverlayFileSystem, it gives an edited text by whichever path or
/// link leads to its file.
class EditedFiles : public llvm::vfs::ProxyFileSystem {
public:
  EditedFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
              llvm::ArrayRef<EditedText> Texts);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  bool isEdited(const llvm::Twine &Path);

private:
  std::map<llvm::sys::fs::UniqueID, std::string> ById;
};

} // namespace bindcheck::tool

#endif
