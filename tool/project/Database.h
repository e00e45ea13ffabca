// Reads compile_commands.json an entry at a time.
//
// An engine's database can be hundreds of megabytes. Clang's reader, or
// llvm::json given all of it, would hold it several times over.

#ifndef BINDCHECK_TOOL_PROJECT_DATABASE_H
#define BINDCHECK_TOOL_PROJECT_DATABASE_H

#include "tool/base/Disk.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace bindcheck::tool {

struct DatabaseEntry {
  std::string Directory;
  std::string File;
  /// Counts only when there are no Arguments.
  std::string Command;
  std::vector<std::string> Arguments;
};

/// Hands over the entries up to the first fault, if there is one.
llvm::Error readDatabase(const Disk &Files, llvm::StringRef Path,
                         llvm::function_ref<void(DatabaseEntry)> Take);

} // namespace bindcheck::tool

#endif
