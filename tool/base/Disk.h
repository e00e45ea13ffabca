// The files that a run reads: the real ones, or a test's in memory.

#ifndef BINDCHECK_TOOL_BASE_DISK_H
#define BINDCHECK_TOOL_BASE_DISK_H

#include "tool/base/EditedFiles.h"
#include "llvm/Support/Path.h"
#include <optional>

namespace bindcheck::tool {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

inline constexpr bool IsWindows =
    llvm::sys::path::is_style_windows(llvm::sys::path::Style::native);

class Journal;

/// Every path that is given to it is absolute. Threads may share it.
class Disk {
public:
  explicit Disk(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files)
      : Files(std::move(Files)) {}
  static Disk real();

  /// These files, but with \p Texts in place of some.
  Disk with(llvm::ArrayRef<EditedText> Texts) const;

  /// The files of \p Notes, with each question going through that.
  static Disk through(const llvm::IntrusiveRefCntPtr<Journal> &Notes);

  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem() const {
    return Files;
  }

  bool exists(const llvm::Twine &Path) const;
  bool isFile(const llvm::Twine &Path) const;
  bool isFolder(const llvm::Twine &Path) const;
  /// The epoch, for a file that is not there.
  llvm::sys::TimePoint<> modified(const llvm::Twine &Path) const;

  /// A number that changes whenever the file does, even if its time is set back
  /// afterwards. There is none for a file that changed so lately that a second
  /// change could fall into the same tick of the clock.
  std::optional<uint64_t> stamp(llvm::StringRef Path) const;

  /// The file's bytes, followed by a zero. They are a copy, so they stay as
  /// they are if the file changes.
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  readBytes(const llvm::Twine &Path) const;
  /// The file's text, by decodeText.
  llvm::ErrorOr<std::string> readText(const llvm::Twine &Path) const;

  /// \p Path made absolute from \p Directory, with no dots left in it.
  std::string absolutePath(llvm::StringRef Directory,
                           llvm::StringRef Path) const;
  /// \p Path with a Windows tool's backslashes turned into this system's
  /// separators, unless a file in \p Directory has that very name.
  std::string hostPath(llvm::StringRef Directory, llvm::StringRef Path) const;
  /// \p Path with links resolved, or as it is if there is no such file.
  std::string realPath(llvm::StringRef Path) const;

private:
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  llvm::IntrusiveRefCntPtr<EditedFiles> Edits;
  /// Files keeps it alive.
  Journal *Notes = nullptr;
  bool HasStamps = false;
};

/// \p Bytes without a byte order mark, and with UTF-16 turned into UTF-8.
llvm::ErrorOr<std::string> decodeText(llvm::StringRef Bytes);

/// \p Path itself if it is absolute, and otherwise appended to \p Directory.
std::string joinPath(llvm::StringRef Directory, const llvm::Twine &Path);

/// Whether \p Path is \p Directory or lies below it.
bool isWithin(llvm::StringRef Directory, llvm::StringRef Path);

/// Whether no folder lists \p Path: it is `/`, a drive, or a server's share.
bool isRoot(llvm::StringRef Path);

} // namespace bindcheck::tool

#endif
