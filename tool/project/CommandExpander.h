// Splits a compile command into words, and puts in those of its response files.

#ifndef BINDCHECK_TOOL_PROJECT_COMMANDEXPANDER_H
#define BINDCHECK_TOOL_PROJECT_COMMANDEXPANDER_H

#include "tool/project/Database.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

namespace bindcheck::tool {

struct ExpandedCommand {
  llvm::StringRef Compiler;
  /// It takes cl.exe's options.
  bool IsCl = false;
  std::vector<llvm::StringRef> Words;
  llvm::BumpPtrAllocator Storage;
};

/// Takes the place of cl::ExpansionContext, which knows no backslashes outside
/// Windows, has no limits, and reads a module's shared file once for each of
/// its sources.
class CommandExpander {
public:
  static constexpr unsigned MaxDepth = 32;
  static constexpr size_t MaxWords = 1'000'000;
  static constexpr uint64_t MaxFileSize = uint64_t(64) << 20;

  explicit CommandExpander(const Disk &Files) : Files(Files) {}

  /// The result points into \p Entry and into this object, and is valid until
  /// the next call.
  llvm::Error expand(const DatabaseEntry &Entry, ExpandedCommand &Result);

private:
  struct Expansion;
  struct ResponseFile {
    std::vector<llvm::StringRef> Words;
    llvm::BumpPtrAllocator Storage;
  };

  llvm::Error append(llvm::ArrayRef<llvm::StringRef> Words, Expansion &State);
  llvm::Error appendFile(llvm::StringRef Name, Expansion &State);
  llvm::Expected<const ResponseFile &> read(llvm::StringRef Path,
                                            bool HasWindowsQuoting);

  const Disk &Files;
  /// Commands that share a file tend to come in a row, so a few are enough.
  llvm::StringMap<ResponseFile> RecentFiles;
};

} // namespace bindcheck::tool

#endif
