// The parts of a .clang-tidy that concern us.

#ifndef BINDCHECK_TOOL_PROJECT_TIDYFILE_H
#define BINDCHECK_TOOL_PROJECT_TIDYFILE_H

#include "tool/base/Disk.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace bindcheck::tool {

struct TidyFile {
  std::string Path;
  /// Globs, with commas between them.
  std::string Checks;
  std::vector<std::pair<std::string, std::string>> CheckOptions;
  bool IsEmpty = false;
  bool InheritsParent = false;
};

/// Passes over the keys that it does not know, where clang-tidy's own reader
/// would refuse a file that was written for another of its versions.
llvm::Expected<TidyFile> readTidyFile(const Disk &Files, llvm::StringRef Path);

} // namespace bindcheck::tool

#endif
