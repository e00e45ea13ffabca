#include "Dependencies.h"
#include "Hash.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

std::optional<uint64_t> hashFile(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return std::nullopt;
  return xxHash64((*File)->getBuffer());
}

static uint64_t hashMatches(const Dependencies &Inputs,
                            DirectoryListings &Listings) {
  const std::vector<uint64_t> &Missed = Inputs.MissedNames;
  Hash Matches;
  for (const std::string &Directory : Inputs.SearchedDirectories) {
    Matches.add(Directory);
    for (uint64_t Name : Listings.names(Directory))
      if (std::binary_search(Missed.begin(), Missed.end(), Name))
        Matches.add(Name);
  }
  return Matches.value();
}

DependencyRecorder::DependencyRecorder(std::string Directory)
    : ProxyFileSystem(vfs::getRealFileSystem()),
      Directory(std::move(Directory)) {}

void DependencyRecorder::note(const Twine &Path,
                              const ErrorOr<vfs::Status> &Found) {
  // The dots stay, so that the path goes through the same links next time.
  SmallString<256> Absolute;
  Path.toVector(Absolute);
  if (!sys::path::is_absolute(Absolute)) {
    Absolute = Directory;
    sys::path::append(Absolute, Path);
  }
  if (!Found)
    Misses[sys::path::parent_path(Absolute)].push_back(
        Names.insert(sys::path::filename(Absolute)).first->first());
  else if (Found->isRegularFile())
    Files.try_emplace(Absolute, *Found);
}

ErrorOr<vfs::Status> DependencyRecorder::status(const Twine &Path) {
  ErrorOr<vfs::Status> Found = ProxyFileSystem::status(Path);
  note(Path, Found);
  return Found;
}

ErrorOr<std::unique_ptr<vfs::File>>
DependencyRecorder::openFileForRead(const Twine &Path) {
  auto File = ProxyFileSystem::openFileForRead(Path);
  note(Path, File ? (*File)->status() : File.getError());
  return File;
}

void DependencyRecorder::restart() {
  Files.clear();
  Misses.clear();
  Names.clear();
}

Dependencies DependencyRecorder::finish() {
  Dependencies Inputs;
  Inputs.IsSettled = true;
  llvm::sort(Entered);
  for (const auto &File : Files) {
    const vfs::Status &Then = File.second;
    const std::optional<uint64_t> Content = hashFile(File.first());
    const ErrorOr<vfs::Status> Now = ProxyFileSystem::status(File.first());
    Inputs.IsSettled &=
        Content && Now && Now->equivalent(Then) &&
        Now->getSize() == Then.getSize() &&
        Now->getLastModificationTime() == Then.getLastModificationTime();
    Inputs.Files.push_back({File.first().str(), Content.value_or(0),
                            std::binary_search(Entered.begin(), Entered.end(),
                                               Then.getUniqueID())});
  }

  DirectoryListings Listings;
  for (const auto &Miss : Misses) {
    Inputs.SearchedDirectories.push_back(Miss.first().str());
    for (StringRef Name : Miss.second)
      if (Listings.mayHold(Miss.first(), Name))
        Inputs.NearMisses.push_back((Miss.first() + "/" + Name).str());
  }
  for (const auto &Name : Names)
    Inputs.MissedNames.push_back(DirectoryListings::hashName(Name.first()));
  llvm::sort(Inputs.MissedNames);
  Inputs.MatchHash = hashMatches(Inputs, Listings);
  return Inputs;
}

bool DependencyChecker::isCurrent(const Dependencies &Inputs) {
  return all_of(Inputs.Files,
                [&](const Dependencies::File &File) {
                  return Hashes.get(File.Path, [&] {
                    return hashFile(File.Path);
                  }) == File.ContentHash;
                }) &&
         hashMatches(Inputs, Listings) == Inputs.MatchHash &&
         none_of(Inputs.NearMisses,
                 [](StringRef Path) { return sys::fs::exists(Path); });
}

} // namespace bindcheck::cli
