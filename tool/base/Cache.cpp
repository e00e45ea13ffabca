#include "tool/base/Cache.h"
#include "tool/base/Disk.h"
#include "tool/base/WholeFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace bindcheck::tool {

/// No file without this prefix is ever deleted, other than a half-written
/// entry.
static constexpr StringLiteral EntryPrefix = "llvmcache-";

bool Cache::makeFolder() const {
  return !Directory.empty() && !sys::fs::create_directories(Directory) &&
         sys::fs::is_directory(Directory) && sys::fs::can_write(Directory);
}

std::string Cache::pathOf(uint64_t Key) const {
  return joinPath(Directory, EntryPrefix + utohexstr(Key));
}

void Cache::markUsed(uint64_t Key) const {
  int Descriptor = 0;
  if (sys::fs::openFileForWrite(pathOf(Key), Descriptor,
                                sys::fs::CD_OpenExisting))
    return;
  std::ignore = sys::fs::setLastAccessAndModificationTime(
      Descriptor, std::chrono::system_clock::now());
  std::ignore = sys::Process::SafelyCloseFileDescriptor(Descriptor);
}

std::unique_ptr<MemoryBuffer> Cache::read(uint64_t Key) const {
  if (Directory.empty() || !sys::fs::is_regular_file(pathOf(Key)))
    return nullptr;
  auto Bytes = MemoryBuffer::getFile(pathOf(Key), /*IsText=*/false,
                                     /*RequiresNullTerminator=*/true,
                                     /*IsVolatile=*/true);
  if (!Bytes)
    return nullptr;
  markUsed(Key);
  return std::move(*Bytes);
}

void Cache::write(uint64_t Key, StringRef Bytes) const {
  consumeError(writeWholeFile(pathOf(Key), Bytes));
}

// llvm::pruneCache goes by access times, which many disks do not keep, and
// ends the program if it cannot tell how much room the disk has.
void Cache::prune(uint64_t MaxBytes) const {
  if (Directory.empty())
    return;
  struct Entry {
    sys::TimePoint<> LastUse;
    uint64_t Size;
    std::string Path;
  };
  std::vector<Entry> Entries;
  std::error_code Failure;
  for (sys::fs::directory_iterator File(Directory, Failure), End;
       !Failure && File != End; File.increment(Failure))
    if (!sys::path::filename(File->path()).starts_with(EntryPrefix))
      removeIfAbandoned(File->path());
    else if (const auto Status = File->status())
      Entries.push_back(
          {Status->getLastModificationTime(), Status->getSize(), File->path()});
  llvm::sort(Entries, [](const Entry &A, const Entry &B) {
    return A.LastUse > B.LastUse;
  });

  const auto WeekAgo =
      std::chrono::system_clock::now() - std::chrono::hours(7 * 24);
  uint64_t KeptBytes = 0;
  for (const Entry &Stored : Entries) {
    if (Stored.LastUse > WeekAgo && KeptBytes + Stored.Size <= MaxBytes)
      KeptBytes += Stored.Size;
    else
      std::ignore = sys::fs::remove(Stored.Path);
  }
}

} // namespace bindcheck::tool
