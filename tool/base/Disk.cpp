#include "tool/base/Disk.h"
#include "tool/base/Hash.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"

#ifdef _WIN32
#include "llvm/Support/Windows/WindowsSupport.h"
#else
#include <sys/stat.h>
#endif

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// LLVM knows only the time of the last write, which `cp -p` and Perforce set
/// as they like. The system also keeps a time that no program can set.
struct LastChange {
  sys::TimePoint<> Time;
  uint64_t Size;
  uint64_t FileNumber;
};

#ifdef _WIN32
std::optional<LastChange> lastChange(StringRef Path) {
  Expected<sys::fs::file_t> File = sys::fs::openNativeFileForRead(Path);
  if (!File) {
    consumeError(File.takeError());
    return std::nullopt;
  }
  const ScopedFileHandle Handle(*File);
  FILE_BASIC_INFO Times;
  BY_HANDLE_FILE_INFORMATION Status;
  if (!GetFileInformationByHandleEx(Handle, FileBasicInfo, &Times,
                                    sizeof(Times)) ||
      !GetFileInformationByHandle(Handle, &Status))
    return std::nullopt;
  const FILETIME Time{Times.ChangeTime.LowPart,
                      static_cast<DWORD>(Times.ChangeTime.HighPart)};
  return LastChange{sys::toTimePoint(Time), Status.nFileSizeLow,
                    Status.nFileIndexLow};
}
#else
std::optional<LastChange> lastChange(StringRef Path) {
  struct stat Status;
  if (::stat(SmallString<256>(Path).c_str(), &Status) != 0)
    return std::nullopt;
  return LastChange{sys::toTimePoint(Status.st_ctime),
                    static_cast<uint64_t>(Status.st_size), Status.st_ino};
}
#endif

} // namespace

Disk Disk::real() {
  Disk Real(vfs::getRealFileSystem());
  Real.HasStamps = true;
  return Real;
}

bool Disk::exists(const Twine &Path) const { return Files->exists(Path); }

bool Disk::isFile(const Twine &Path) const {
  const ErrorOr<vfs::Status> Status = Files->status(Path);
  return Status && Status->isRegularFile();
}

bool Disk::isFolder(const Twine &Path) const {
  const ErrorOr<vfs::Status> Status = Files->status(Path);
  return Status && Status->isDirectory();
}

sys::TimePoint<> Disk::modified(const Twine &Path) const {
  const ErrorOr<vfs::Status> Status = Files->status(Path);
  return Status ? Status->getLastModificationTime() : sys::TimePoint<>();
}

std::optional<uint64_t> Disk::stamp(StringRef Path) const {
  // The coarsest clock in use, FAT's, ticks every two seconds.
  constexpr std::chrono::seconds LongestTick(2);
  const std::optional<LastChange> Change =
      HasStamps ? lastChange(Path) : std::nullopt;
  if (!Change || Change->Time + LongestTick > std::chrono::system_clock::now())
    return std::nullopt;
  return Hash()
      .add(Change->Time.time_since_epoch().count())
      .add(Change->Size)
      .add(Change->FileNumber)
      .value();
}

ErrorOr<std::unique_ptr<MemoryBuffer>>
Disk::readBytes(const Twine &Path) const {
  return Files->getBufferForFile(Path, /*FileSize=*/-1,
                                 /*RequiresNullTerminator=*/true,
                                 /*IsVolatile=*/true);
}

ErrorOr<std::string> Disk::readText(const Twine &Path) const {
  auto Bytes = readBytes(Path);
  if (!Bytes)
    return Bytes.getError();
  return decodeText((*Bytes)->getBuffer());
}

std::string Disk::absolutePath(StringRef Directory, StringRef Path) const {
  SmallString<256> Result(joinPath(Directory, Path));
  // After a link, ".." is the parent of the link's target.
  const size_t Dots = Result.str().rfind("..");
  if (Dots != StringRef::npos && Dots > 0 &&
      sys::path::is_separator(Result[Dots - 1]) &&
      (Dots + 2 == Result.size() ||
       sys::path::is_separator(Result[Dots + 2]))) {
    const std::string Rest = Result.substr(Dots + 2).str();
    Result = realPath(Result.substr(0, Dots + 2));
    Result += Rest;
  }
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

std::string Disk::hostPath(StringRef Directory, StringRef Path) const {
  if (sys::path::is_separator('\\') || !Path.contains('\\') ||
      exists(joinPath(Directory, Path)))
    return Path.str();
  return sys::path::convert_to_slash(Path, sys::path::Style::windows);
}

std::string Disk::realPath(StringRef Path) const {
  SmallString<256> Real;
  return Files->getRealPath(Path, Real) ? Path.str() : std::string(Real);
}

ErrorOr<std::string> decodeText(StringRef Bytes) {
  const ArrayRef<char> Array(Bytes.data(), Bytes.size());
  if (!hasUTF16ByteOrderMark(Array)) {
    Bytes.consume_front(ByteOrderMark);
    return Bytes.str();
  }
  std::string Text;
  if (Array.size() % 2 != 0 || !convertUTF16ToUTF8String(Array, Text))
    return std::make_error_code(std::errc::illegal_byte_sequence);
  return Text;
}

std::string joinPath(StringRef Directory, const Twine &Path) {
  SmallString<256> Result;
  if (!sys::path::is_absolute(Path))
    Result = Directory;
  sys::path::append(Result, Path);
  return std::string(Result);
}

bool isWithin(StringRef Directory, StringRef Path) {
  return !Directory.empty() && Path.consume_front(Directory) &&
         (Path.empty() || sys::path::is_separator(Path.front()) ||
          sys::path::is_separator(Directory.back()));
}

} // namespace bindcheck::tool
