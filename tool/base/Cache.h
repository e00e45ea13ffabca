// What is kept from one run to the next. Whatever goes wrong here costs time,
// and never changes a result.

#ifndef BINDCHECK_TOOL_BASE_CACHE_H
#define BINDCHECK_TOOL_BASE_CACHE_H

#include "base/Archive.h"
#include "llvm/Support/MemoryBuffer.h"

namespace bindcheck::tool {

/// A folder of files that are named by their keys. Threads and processes may
/// share it.
class Cache {
public:
  /// With no \p Directory, or one that cannot be made, it holds nothing.
  explicit Cache(std::string Directory) : Directory(std::move(Directory)) {}

  template <typename T> std::optional<T> load(uint64_t Key) const {
    const std::unique_ptr<llvm::MemoryBuffer> Bytes = read(Key);
    return Bytes ? decodeRecord<T>(Bytes->getBuffer()) : std::nullopt;
  }
  template <typename T> void store(uint64_t Key, T &Value) const {
    if (makeFolder())
      write(Key, encodeRecord(Value));
  }

  /// Whether there is a folder now that entries can be written to.
  bool makeFolder() const;
  /// For an entry that is too large to pass through load and store.
  std::string pathOf(uint64_t Key) const;
  /// Puts the entry last in line to be deleted.
  void markUsed(uint64_t Key) const;

  /// Deletes the entries that have not been used for a week, and then the
  /// least lately used until \p MaxBytes are left.
  void prune(uint64_t MaxBytes) const;

private:
  std::unique_ptr<llvm::MemoryBuffer> read(uint64_t Key) const;
  void write(uint64_t Key, llvm::StringRef Bytes) const;

  std::string Directory;
};

} // namespace bindcheck::tool

#endif
