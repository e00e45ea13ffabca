// Reads text as editors and Windows tools save it.

#ifndef BINDCHECK_PLUGIN_CLI_TEXTFILE_H
#define BINDCHECK_PLUGIN_CLI_TEXTFILE_H

#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/MemoryBuffer.h"

namespace bindcheck::cli {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// A file's text with no byte order mark, UTF-16 turned into UTF-8.
llvm::ErrorOr<std::string> readTextFile(llvm::StringRef Path);

} // namespace bindcheck::cli

#endif
