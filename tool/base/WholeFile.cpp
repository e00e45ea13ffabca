#include "tool/base/WholeFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

using namespace llvm;

namespace bindcheck::tool {

Error writeWholeFile(StringRef Path, StringRef Content) {
  SmallString<256> Temporary = sys::path::parent_path(Path);
  sys::path::append(Temporary, ".bindcheck-" +
                                   Twine(sys::Process::getProcessId()) + "-" +
                                   utohexstr(sys::Process::GetRandomNumber()));
  std::error_code Failure;
  raw_fd_ostream Stream(Temporary, Failure, sys::fs::CD_CreateNew);
  if (Failure)
    return errorCodeToError(Failure);
  FileRemover Remover(Temporary);
  sys::RemoveFileOnSignal(Temporary);
  Stream << Content;
  Stream.close();
  Failure = Stream.error();
  Stream.clear_error();
  if (auto Permissions = sys::fs::getPermissions(Path); Permissions && !Failure)
    Failure = sys::fs::setPermissions(Temporary, *Permissions);
  if (!Failure)
    Failure = sys::fs::rename(Temporary, Path);
  sys::DontRemoveFileOnSignal(Temporary);
  return errorCodeToError(Failure);
}

} // namespace bindcheck::tool
