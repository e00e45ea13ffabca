// Files that exist only in a test's memory, over the real ones.

#ifndef BINDCHECK_TEST_UNIT_TOOL_MEMORYFILES_H
#define BINDCHECK_TEST_UNIT_TOOL_MEMORYFILES_H

#include "tool/base/Disk.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck::tool {

/// Refuses to list some folders, as a system does that lets their files be
/// opened all the same.
class GuardedFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Path,
                                          std::error_code &Failure) override {
    ++ListingCount;
    if (!Unlistable.contains(Path.str()))
      return ProxyFileSystem::dir_begin(Path, Failure);
    Failure = std::make_error_code(std::errc::permission_denied);
    return {};
  }

  llvm::StringSet<> Unlistable;
  unsigned ListingCount = 0;
};

struct MemoryFiles {
  MemoryFiles() { Both->pushOverlay(Memory); }

  /// A relative \p Path starts at Root.
  void add(llvm::StringRef Path, llvm::StringRef Text, time_t Time = 0) {
    Memory->addFile(joinPath(Root, Path), Time,
                    llvm::MemoryBuffer::getMemBufferCopy(Text));
  }

  static constexpr llvm::StringLiteral Root = "/in-memory";
  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> Memory =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  /// The real files are there for Clang's builtin headers.
  llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem> Both =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
          llvm::vfs::getRealFileSystem());
  llvm::IntrusiveRefCntPtr<GuardedFileSystem> Guard =
      llvm::makeIntrusiveRefCnt<GuardedFileSystem>(Both);
  Disk Files{Guard};
};

} // namespace bindcheck::tool

#endif
