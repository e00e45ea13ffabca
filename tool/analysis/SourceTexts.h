// The text of the files that findings are in, read after their parses are over.

#ifndef BINDCHECK_TOOL_ANALYSIS_SOURCETEXTS_H
#define BINDCHECK_TOOL_ANALYSIS_SOURCETEXTS_H

#include "model/Source.h"
#include "tool/base/Disk.h"
#include "clang/Basic/SourceManager.h"

namespace bindcheck::tool {

class SourceTexts {
public:
  /// With \p KeepsSpelling, files go by the names that the compiler knew. Those
  /// make sense only if it ran in the current directory.
  SourceTexts(const Disk &Files, bool KeepsSpelling)
      : Files(Files), KeepsSpelling(KeepsSpelling) {
    forget();
  }

  clang::SourceManager &manager() { return Environment->get(); }

  /// Has each file read again when it is next asked for.
  void forget();

  /// Invalid if the file is gone, or has become too short.
  clang::SourceLocation locate(Position At);
  /// In the file that manager() knows by \p Name.
  clang::SourceLocation locate(llvm::StringRef Name, unsigned Offset);

  /// The name that messages call the file by.
  llvm::StringRef nameOf(const SourceFile &File) const {
    return KeepsSpelling ? File.Spelling : File.Path;
  }

  /// With any byte order mark; empty if the file is gone.
  llvm::StringRef text(const SourceFile &File);

  /// Both count from one. A column is a number of characters, not of bytes.
  struct LineAndColumn {
    unsigned Line = 1;
    unsigned Column = 1;
  };
  LineAndColumn lineAndColumn(Position At);
  /// In bytes, of the line that \p At is in.
  size_t lineLength(Position At);

private:
  clang::FileID load(const SourceFile &File);

  const Disk &Files;
  bool KeepsSpelling;
  std::optional<clang::SourceManagerForFile> Environment;
  llvm::StringMap<clang::FileID> ByPath;
  llvm::StringMap<clang::FileID> ByName;
  /// Those counted so far, so that a long line is gone through once.
  std::map<clang::SourceLocation, unsigned> Columns;
};

} // namespace bindcheck::tool

#endif
