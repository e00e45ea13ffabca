#include "tool/base/Journal.h"
#include "tool/base/Hash.h"

using namespace llvm;

namespace bindcheck::tool {

static uint64_t typeOf(const ErrorOr<vfs::Status> &Status) {
  return static_cast<uint64_t>(Status ? Status->getType()
                                      : sys::fs::file_type::file_not_found);
}

Journal::Journal(Disk Plain, std::string CacheDirectory)
    : ProxyFileSystem(Plain.fileSystem()), Files(std::move(Plain)),
      CacheDirectory(std::move(CacheDirectory)) {}

uint64_t Journal::hashEntries(StringRef Path) const {
  uint64_t Sum = 0;
  std::error_code Failure;
  for (vfs::directory_iterator
           Entry = Files.fileSystem()->dir_begin(Path, Failure),
           End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (Entry->path() != CacheDirectory)
      Sum += Hash()
                 .add(Entry->path())
                 .add(static_cast<uint64_t>(Entry->type()))
                 .value();
  return Sum + Failure.value();
}

std::optional<uint64_t> Journal::answer(Observation::Kind Question,
                                        StringRef Path) const {
  switch (Question) {
  case Observation::Type:
    return typeOf(Files.fileSystem()->status(Path));
  case Observation::Stamp:
    return Files.stamp(Path);
  case Observation::Entries:
    return hashEntries(Path);
  case Observation::RealPath:
    break;
  }
  return xxHash64(Files.realPath(Path));
}

bool Journal::confirms(ArrayRef<Observation> Earlier) const {
  return all_of(Earlier, [&](const Observation &Each) {
    return answer(Each.Question, Each.Path) == Each.Answer;
  });
}

/// Two answers to one question are both kept, and then never both confirmed.
void Journal::note(Observation::Kind Question, StringRef Path,
                   uint64_t Answer) const {
  // The top bit is spared for the set's own markers.
  const uint64_t Id = Hash().add(Path).add(Answer + Question).value() >> 1;
  const std::lock_guard Guard(Lock);
  if (IsComplete && Path != CacheDirectory && Noted.insert(Id).second)
    Observations.push_back({Question, Path.str(), Answer});
}

std::optional<std::vector<Observation>> Journal::takeObservations() {
  const std::lock_guard Guard(Lock);
  if (!IsComplete.exchange(false))
    return std::nullopt;
  return std::move(Observations);
}

std::optional<uint64_t> Journal::stamp(StringRef Path) {
  const std::optional<uint64_t> Stamp = Files.stamp(Path);
  if (Stamp)
    note(Observation::Stamp, Path, *Stamp);
  else if (Files.exists(Path))
    IsComplete = false;
  else
    note(Observation::Type, Path, typeOf(std::errc::no_such_file_or_directory));
  return Stamp;
}

ErrorOr<vfs::Status> Journal::status(const Twine &Path) {
  ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
  if (Status && Status->isRegularFile() && !stamp(Path.str()))
    IsComplete = false;
  else if (!Status || !Status->isRegularFile())
    note(Observation::Type, Path.str(), typeOf(Status));
  return Status;
}

bool Journal::exists(const Twine &Path) {
  return static_cast<bool>(status(Path));
}

ErrorOr<std::unique_ptr<vfs::File>>
Journal::openFileForRead(const Twine &Path) {
  stamp(Path.str());
  auto File = ProxyFileSystem::openFileForRead(Path);
  const ErrorOr<vfs::Status> Status =
      File ? (*File)->status() : File.getError();
  // A pipe gives other bytes each time, and another user may be let in.
  if (Status ? !Status->isRegularFile()
             : Status.getError() != std::errc::no_such_file_or_directory)
    IsComplete = false;
  return File;
}

vfs::directory_iterator Journal::dir_begin(const Twine &Path,
                                           std::error_code &Failure) {
  const std::string Directory = Path.str();
  const std::optional<uint64_t> Stamp = isWithin(Directory, CacheDirectory)
                                            ? std::nullopt
                                            : Files.stamp(Directory);
  if (Stamp)
    note(Observation::Stamp, Directory, *Stamp);
  else if (IsComplete)
    note(Observation::Entries, Directory, hashEntries(Directory));
  return ProxyFileSystem::dir_begin(Path, Failure);
}

std::error_code
Journal::getRealPath(const Twine &Path,
                     SmallVectorImpl<char> &Real) BINDCHECK_REAL_PATH_CONST {
  const std::string Given = Path.str();
  const std::error_code Failure = ProxyFileSystem::getRealPath(Given, Real);
  const StringRef Answer(Real.data(), Real.size());
  note(Observation::RealPath, Given,
       xxHash64(Failure || Answer.empty() ? StringRef(Given) : Answer));
  return Failure;
}

} // namespace bindcheck::tool
