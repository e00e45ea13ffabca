#include "tool/parse/Dependencies.h"
#include "tool/base/Hash.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {

uint64_t Dependencies::identity() const {
  Hash Whole = Hash().add(ProbeHash);
  for (const File &Input : Files)
    Whole.add(Input.Path).add(Input.ContentHash).add(Input.RealPathHash);
  return Whole.value();
}

static uint64_t hashProbes(const Dependencies &Inputs, FolderTree &Tree) {
  const std::vector<uint64_t> &Names = Inputs.ProbedNames;
  Hash Answers;
  for (const std::string &Path : Inputs.ProbedFolders) {
    Folder *Probed = Tree.find(Path);
    Answers.add(Probed ? Probed->Path : "").add(Probed && Probed->IsListed);
    if (Probed)
      for (const Folder::Entry &Entry : Probed->Entries)
        if (std::binary_search(Names.begin(), Names.end(), Entry.NameHash))
          Answers.add(Entry.Name)
              .add(static_cast<uint64_t>(Tree.kindOf(*Probed, Entry.Name)));
  }
  return Answers.value();
}

class DependencyRecorder::RecordedFile : public vfs::File {
public:
  RecordedFile(std::unique_ptr<vfs::File> Inner, std::string Path,
               DependencyRecorder &Recorder)
      : Inner(std::move(Inner)), Path(std::move(Path)), Recorder(Recorder) {}

  ErrorOr<vfs::Status> status() override { return Inner->status(); }
  ErrorOr<std::string> getName() override { return Inner->getName(); }
  std::error_code close() override { return Inner->close(); }

  ErrorOr<std::unique_ptr<MemoryBuffer>>
  getBuffer(const Twine &Name, int64_t Size, bool NeedsZero, bool) override {
    // A mapped file could change after it has been hashed.
    auto Buffer = Inner->getBuffer(Name, Size, NeedsZero, /*IsVolatile=*/true);
    if (!Buffer)
      return Buffer;
    const StringRef Bytes = (*Buffer)->getBuffer();
    Recorder.HashesByPath.try_emplace(Path, xxHash64(Bytes));
    if (const std::optional<std::string> Text = Recorder.Filter(Path, Bytes))
      return MemoryBuffer::getMemBufferCopy(*Text, Name);
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Inner;
  std::string Path;
  DependencyRecorder &Recorder;
};

bool DependencyRecorder::probe(StringRef Path) {
  const auto [Directory, Name] = splitFileName(Path);
  if (isRoot(Path) || Name == "." || Name == "..") {
    ProbedFolders.try_emplace(Path, Tree.find(Path));
    return true;
  }
  auto [Entry, IsNew] = ProbedFolders.try_emplace(Directory);
  if (IsNew)
    Entry->second = Tree.find(Entry->first());
  ProbedNames.insert(Name);
  return Entry->second &&
         Tree.kindOf(*Entry->second, Name) != EntryKind::Nothing;
}

ErrorOr<vfs::Status> DependencyRecorder::status(const Twine &Path) {
  SmallString<256> Storage;
  const StringRef Name = Path.toStringRef(Storage);
  if (isNoted(Name) && !probe(Name))
    return std::make_error_code(std::errc::no_such_file_or_directory);
  return ProxyFileSystem::status(Path);
}

ErrorOr<std::unique_ptr<vfs::File>>
DependencyRecorder::openFileForRead(const Twine &Path) {
  SmallString<256> Storage;
  const StringRef Name = Path.toStringRef(Storage);
  if (!isNoted(Name))
    return ProxyFileSystem::openFileForRead(Path);
  if (!probe(Name))
    return std::make_error_code(std::errc::no_such_file_or_directory);
  auto File = ProxyFileSystem::openFileForRead(Path);
  if (!File)
    return File;
  return std::make_unique<RecordedFile>(std::move(*File), Name.str(), *this);
}

Dependencies DependencyRecorder::finish() {
  Dependencies Inputs;
  Inputs.IsComplete = true;
  for (const auto &File : HashesByPath) {
    Inputs.Files.push_back({File.first().str(), File.second,
                            xxHash64(Tree.realPath(File.first()))});
    Inputs.IsComplete &= Tree.kindOf(File.first()) == EntryKind::File;
  }
  llvm::sort(Inputs.Files,
             [](const auto &A, const auto &B) { return A.Path < B.Path; });
  for (const auto &Probed : ProbedFolders) {
    Inputs.ProbedFolders.push_back(Probed.first().str());
    Inputs.IsComplete &= !Probed.second || Probed.second->IsListed;
  }
  llvm::sort(Inputs.ProbedFolders);
  for (const auto &Name : ProbedNames)
    Inputs.ProbedNames.push_back(hashFileName(Name.first()));
  llvm::sort(Inputs.ProbedNames);
  // These are the listings that the parse went by, not newer ones.
  Inputs.ProbeHash = hashProbes(Inputs, Tree);
  return Inputs;
}

ContentHashes::ContentHashes(const Disk &Files, const Cache &Store)
    : FileDigests(Files, Store, Hash().add("hashes " BINDCHECK_VERSION).value(),
                  [](StringRef Bytes) { return xxHash64(Bytes); }) {}

bool DependencyChecker::isCurrent(const Dependencies &Inputs) {
  auto IsUnchanged = [&](const Dependencies::File &File) {
    const std::string RealPath = Tree.realPath(File.Path);
    if (xxHash64(RealPath) != File.RealPathHash ||
        Tree.kindOf(RealPath) != EntryKind::File)
      return false;
    const ErrorOr<const uint64_t &> ContentHash = Hashes.of(RealPath);
    return ContentHash && *ContentHash == File.ContentHash;
  };
  return Inputs.IsComplete && all_of(Inputs.Files, IsUnchanged) &&
         hashProbes(Inputs, Tree) == Inputs.ProbeHash;
}

} // namespace bindcheck::tool
