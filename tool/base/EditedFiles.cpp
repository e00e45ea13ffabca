#include "tool/base/EditedFiles.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

class EditedFile : public vfs::File {
public:
  EditedFile(vfs::Status Status, StringRef Text)
      : Status(std::move(Status)), Text(Text) {}

  ErrorOr<vfs::Status> status() override { return Status; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name, int64_t,
                                                   bool, bool) override {
    return MemoryBuffer::getMemBufferCopy(Text, Name);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Status;
  StringRef Text;
};

} // namespace

EditedFiles::EditedFiles(IntrusiveRefCntPtr<vfs::FileSystem> Files,
                         ArrayRef<EditedText> Texts)
    : ProxyFileSystem(std::move(Files)) {
  for (const EditedText &Edited : Texts)
    if (const ErrorOr<vfs::Status> Status =
            ProxyFileSystem::status(Edited.RealPath))
      ById[Status->getUniqueID()] = Edited.Text;
}

bool EditedFiles::isEdited(const Twine &Path) {
  const ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
  return Status && ById.count(Status->getUniqueID()) != 0;
}

ErrorOr<vfs::Status> EditedFiles::status(const Twine &Path) {
  ErrorOr<vfs::Status> Status = ProxyFileSystem::status(Path);
  const auto Edited = Status ? ById.find(Status->getUniqueID()) : ById.end();
  if (Edited == ById.end())
    return Status;
  return vfs::Status::copyWithNewSize(*Status, Edited->second.size());
}

ErrorOr<std::unique_ptr<vfs::File>>
EditedFiles::openFileForRead(const Twine &Path) {
  const ErrorOr<vfs::Status> Status = status(Path);
  const auto Edited = Status ? ById.find(Status->getUniqueID()) : ById.end();
  if (Edited == ById.end())
    return ProxyFileSystem::openFileForRead(Path);
  return std::make_unique<EditedFile>(*Status, Edited->second);
}

} // namespace bindcheck::tool
