#include "tool/base/WholeFile.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

using namespace llvm;

namespace bindcheck::tool {

static constexpr StringLiteral TemporaryPrefix = ".bindcheck-";

static Error copyOwnerAndPermissions(const sys::fs::file_status &Old,
                                     StringRef Path,
                                     [[maybe_unused]] int Descriptor) {
#ifndef _WIN32
  sys::fs::file_status New;
  if (std::error_code Failure = sys::fs::status(Descriptor, New))
    return errorCodeToError(Failure);
  if ((New.getUser() != Old.getUser() || New.getGroup() != Old.getGroup()) &&
      sys::fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup()))
    return makeError("it belongs to another user or group, and would not "
                     "afterwards");
#endif
  return errorCodeToError(sys::fs::setPermissions(Path, Old.permissions()));
}

/// Has \p Write make a file beside \p Path, which then takes its place.
static Error writeAndRename(StringRef Path,
                            function_ref<Error(StringRef Temporary)> Write) {
  SmallString<256> Temporary = sys::path::parent_path(Path);
  sys::path::append(Temporary, TemporaryPrefix +
                                   Twine(sys::Process::getProcessId()) + "-" +
                                   utohexstr(sys::Process::GetRandomNumber()));
  const FileRemover Remover(Temporary);
  sys::RemoveFileOnSignal(Temporary);
  Error Failure = Write(Temporary);
  if (!Failure)
    Failure = errorCodeToError(sys::fs::rename(Temporary, Path));
  sys::DontRemoveFileOnSignal(Temporary);
  return Failure;
}

/// A stream that is destroyed with its error unread ends the program.
static Error close(raw_fd_ostream &Stream) {
  Stream.close();
  const std::error_code Failure = Stream.error();
  Stream.clear_error();
  return errorCodeToError(Failure);
}

/// \p Old is the file to take after, if any.
static Error writeText(StringRef Path, StringRef Content,
                       const sys::fs::file_status *Old) {
  return writeAndRename(Path, [&](StringRef Temporary) -> Error {
    int Descriptor = 0;
    if (std::error_code Failure = sys::fs::openFileForWrite(
            Temporary, Descriptor, sys::fs::CD_CreateNew))
      return errorCodeToError(Failure);
    raw_fd_ostream Stream(Descriptor, /*shouldClose=*/true);
    if (Old)
      if (Error Failure = copyOwnerAndPermissions(*Old, Temporary, Descriptor))
        return Failure;
    Stream << Content;
    return close(Stream);
  });
}

Error writeWholeFile(StringRef Path, StringRef Content) {
  return writeText(Path, Content, nullptr);
}

Error streamWholeFile(StringRef Path,
                      function_ref<Error(raw_fd_stream &)> Write) {
  return writeAndRename(Path, [&](StringRef Temporary) -> Error {
    std::error_code Failure;
    raw_fd_stream Stream(Temporary, Failure);
    if (Failure)
      return errorCodeToError(Failure);
    Error Written = [&] {
      // The lock tells removeIfAbandoned that the writer lives.
      const auto Lock = expectedToOptional(Stream.lock());
      return Write(Stream);
    }();
    return joinErrors(std::move(Written), close(Stream));
  });
}

void removeIfAbandoned(StringRef Path) {
  int Descriptor = 0;
  if (!sys::path::filename(Path).starts_with(TemporaryPrefix) ||
      !sys::fs::is_regular_file(Path) ||
      sys::fs::openFileForWrite(Path, Descriptor, sys::fs::CD_OpenExisting))
    return;
  const bool IsLocked = static_cast<bool>(sys::fs::tryLockFile(Descriptor));
  std::ignore = sys::Process::SafelyCloseFileDescriptor(Descriptor);
  if (!IsLocked)
    std::ignore = sys::fs::remove(Path);
}

Error replaceUsersFile(StringRef Path, StringRef Content) {
  sys::fs::file_status Old;
  if (sys::fs::status(Path, Old))
    return writeWholeFile(Path, Content);
  if (!sys::fs::is_regular_file(Old))
    return makeError("it is not a plain file");
  // A rename would get past this, and so past Perforce.
  if (!(Old.permissions() & sys::fs::all_write) || !sys::fs::can_write(Path))
    return makeError("it is read-only; check it out first");
  if (Old.getLinkCount() > 1)
    return makeError("it has another hard link, which would keep the old text");
  return writeText(Path, Content, &Old);
}

} // namespace bindcheck::tool
