#include "tool/base/Disk.h"
#include "tool/base/Hash.h"
#include "tool/base/Journal.h"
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
  // FAT and some file servers keep no such time, and give zero.
  const LARGE_INTEGER Ticks =
      Times.ChangeTime.QuadPart != 0 ? Times.ChangeTime : Times.LastWriteTime;
  const FILETIME Time{Ticks.LowPart, static_cast<DWORD>(Ticks.HighPart)};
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

/// Windows has several ways to start one path. This gives the usual one, with
/// the drive of \p Directory if the path names none.
std::string plainWindowsPath(StringRef Directory, const Twine &Path) {
  const std::string Slashed = sys::path::convert_to_slash(Path.str());
  StringRef Rest = Slashed;
  if (Rest.consume_front_insensitive("//?/UNC/"))
    return ("//" + Rest).str();
  Rest.consume_front("//?/");
  const StringRef Drive = sys::path::root_name(Directory);
  if (Rest.starts_with("/") && !sys::path::has_root_name(Rest))
    return (Drive + Rest).str();
  // `C:File` starts at the current folder of that drive.
  if (!sys::path::has_root_directory(Rest))
    Rest.consume_front_insensitive(Drive);
  return Rest.str();
}

} // namespace

Disk Disk::real() {
  Disk Real(vfs::getRealFileSystem());
  Real.HasStamps = true;
  return Real;
}

Disk Disk::with(ArrayRef<EditedText> Texts) const {
  Disk Result = *this;
  if (!Texts.empty())
    Result.Files = Result.Edits =
        makeIntrusiveRefCnt<EditedFiles>(Files, Texts);
  return Result;
}

Disk Disk::through(const IntrusiveRefCntPtr<Journal> &Notes) {
  Disk Result(Notes);
  Result.Notes = Notes.get();
  return Result;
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
  if (Edits && Edits->isEdited(Path))
    return std::nullopt;
  if (Notes)
    return Notes->stamp(Path);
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
  // Wine answers with nothing for a long path.
  return Files->getRealPath(Path, Real) || Real.empty() ? Path.str()
                                                        : std::string(Real);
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
  auto Join = [&](const Twine &Tail) {
    SmallString<256> Result;
    if (!sys::path::is_absolute(Tail))
      Result = Directory;
    sys::path::append(Result, Tail);
    sys::path::make_preferred(Result);
    return std::string(Result);
  };
  return IsWindows ? Join(plainWindowsPath(Directory, Path)) : Join(Path);
}

bool isWithin(StringRef Directory, StringRef Path) {
  const StringRef Start = Path.take_front(Directory.size());
  const StringRef Rest = Path.substr(Directory.size());
  const bool IsSameStart =
      IsWindows
          ? StringRef(sys::path::convert_to_slash(Start))
                .equals_insensitive(sys::path::convert_to_slash(Directory))
          : Start == Directory;
  return !Directory.empty() && IsSameStart &&
         (Rest.empty() || sys::path::is_separator(Rest.front()) ||
          sys::path::is_separator(Directory.back()));
}

bool isRoot(StringRef Path) {
  // This is asked of millions of paths. Only a server's root is longer than
  // C:\.
  if (Path.size() > 3 && Path[1] != '/' && Path[1] != '\\')
    return false;
  const StringRef Below = sys::path::relative_path(Path);
  const bool IsOnServer = IsWindows && sys::path::root_name(Path).size() > 2;
  return Below.empty() || (IsOnServer && !sys::path::has_parent_path(Below));
}

} // namespace bindcheck::tool
