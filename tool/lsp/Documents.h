// The C++ files that the editor has open, and the URIs that it knows files by.

#ifndef BINDCHECK_TOOL_LSP_DOCUMENTS_H
#define BINDCHECK_TOOL_LSP_DOCUMENTS_H

#include "tool/base/Disk.h"
#include "tool/lsp/Protocol.h"
#include <list>

namespace bindcheck::tool::lsp {

struct Document {
  std::string Uri;
  std::string RealPath;
  std::string Text;
  std::optional<int64_t> Version;
  /// A new file is checked from its first save on.
  bool IsOnDisk = false;
};

class Documents {
public:
  explicit Documents(const Disk &Files) : Files(Files) {}

  /// A file below the folder is spelled through it, though it is a link.
  void addFolder(llvm::StringRef Path);

  // These return whether it is a C++ file, and for the last two an open one.
  bool open(const DocumentId &Id);
  bool change(const DocumentId &Id, llvm::ArrayRef<TextChange> Changes);
  bool close(llvm::StringRef Uri);

  /// Null if it is not open.
  Document *find(llvm::StringRef Uri);
  const Document *atPath(llvm::StringRef RealPath) const;
  std::string uriOf(llvm::StringRef RealPath) const;

  /// The one that changed last comes first.
  const std::list<Document> &all() const { return Open; }
  std::vector<EditedText> texts() const;

private:
  const Disk &Files;
  std::list<Document> Open;
  /// The real path of each folder, and the editor's.
  std::vector<std::pair<std::string, std::string>> Folders;
};

} // namespace bindcheck::tool::lsp

#endif
