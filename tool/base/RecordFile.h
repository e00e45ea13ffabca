// Values that one process leaves for another, in a temporary file.

#ifndef BINDCHECK_TOOL_BASE_RECORDFILE_H
#define BINDCHECK_TOOL_BASE_RECORDFILE_H

#include "base/Archive.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

namespace bindcheck::tool {

inline std::error_code saveBytes(llvm::StringRef Path, llvm::StringRef Bytes) {
  std::error_code Failure;
  llvm::raw_fd_ostream Stream(Path, Failure);
  if (Failure)
    return Failure;
  Stream << Bytes;
  Stream.close();
  Failure = Stream.error();
  Stream.clear_error();
  return Failure;
}

template <typename T>
std::error_code saveRecord(llvm::StringRef Path, const T &Value) {
  return saveBytes(Path, encodeRecord(Value));
}

template <typename T> std::optional<T> loadRecord(llvm::StringRef Path) {
  auto Bytes = llvm::MemoryBuffer::getFile(Path);
  return Bytes ? decodeRecord<T>((*Bytes)->getBuffer()) : std::nullopt;
}

} // namespace bindcheck::tool

#endif
