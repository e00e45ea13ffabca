// Values that are worked out from a file's bytes, and kept between runs so that
// a file that has not changed is not read again.

#ifndef BINDCHECK_TOOL_BASE_FILEDIGESTS_H
#define BINDCHECK_TOOL_BASE_FILEDIGESTS_H

#include "tool/base/Cache.h"
#include "tool/base/Disk.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <functional>

namespace bindcheck::tool {

/// \p Digest is a type that a record can hold.
template <typename Digest> class FileDigests {
public:
  using Function = std::function<Digest(llvm::StringRef Bytes)>;

  /// \p Key stands for \p Compute and all that it depends on but the bytes.
  FileDigests(const Disk &Files, const Cache &Store, uint64_t Key,
              Function Compute)
      : Files(Files), Store(Store), Key(Key), Compute(std::move(Compute)),
        Earlier(Store.load<std::vector<Entry>>(Key).value_or(
            std::vector<Entry>())) {
    ByPath.reserve(Earlier.size());
    for (Entry &Loaded : Earlier)
      ByPath[Loaded.PathHash] = &Loaded;
  }

  /// Valid as long as this object is.
  llvm::ErrorOr<const Digest &> of(llvm::StringRef Path) {
    // The top bit is spared for the map's own markers.
    const uint64_t PathHash = llvm::xxHash64(Path) >> 1;
    Entry *&Known = ByPath[PathHash];
    if (!Known)
      Known = &Added.emplace_back();
    if (Known->IsCurrent)
      return Known->Value;

    // The stamp is taken first, so that a change during the read outdates it.
    const uint64_t Stamp = Files.stamp(Path).value_or(NoStamp);
    if (Stamp == NoStamp || Stamp != Known->Stamp) {
      auto Bytes = Files.readBytes(Path);
      if (!Bytes)
        return Bytes.getError();
      HasNews |= Stamp != NoStamp;
      *Known = {PathHash, Stamp, Compute((*Bytes)->getBuffer())};
    }
    Known->IsCurrent = true;
    return Known->Value;
  }

  void save() {
    if (!std::exchange(HasNews, false))
      return;
    std::vector<Entry> Entries;
    for (Entry *Known : llvm::make_second_range(ByPath))
      if (Known->Stamp != NoStamp)
        Entries.push_back(*Known);
    Store.store(Key, Entries);
  }

private:
  static constexpr uint64_t NoStamp = 0;

  struct Entry {
    uint64_t PathHash = 0;
    uint64_t Stamp = NoStamp;
    Digest Value = {};
    /// This run has compared it with the file.
    bool IsCurrent = false;

    template <typename Archive> void transfer(Archive &A) {
      A(PathHash, Stamp, Value);
    }
  };

  const Disk &Files;
  const Cache &Store;
  uint64_t Key;
  Function Compute;
  std::vector<Entry> Earlier;
  std::deque<Entry> Added;
  llvm::DenseMap<uint64_t, Entry *> ByPath;
  bool HasNews = false;
};

} // namespace bindcheck::tool

#endif
