// Splits a compile command into words, and puts in those of its response files.

#ifndef BINDCHECK_PLUGIN_CLI_COMMANDEXPANDER_H
#define BINDCHECK_PLUGIN_CLI_COMMANDEXPANDER_H

#include "Database.h"
#include "Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Allocator.h"

namespace bindcheck::cli {

struct ExpandedCommand {
  llvm::StringRef Compiler;
  /// It takes cl.exe's options.
  bool IsCl = false;
  std::vector<llvm::StringRef> Words;
  llvm::BumpPtrAllocator Storage;
};

/// Takes the place of cl::ExpansionContext, which knows no backslashes outside
/// Windows, has no limits, and reads a module's shared file once for each of
/// its sources. Threads may share it.
class CommandExpander {
public:
  static constexpr unsigned MaxDepth = 32;
  static constexpr size_t MaxWords = 1'000'000;
  static constexpr uint64_t MaxFileSize = uint64_t(64) << 20;

  /// The result points into \p Entry and into this object.
  llvm::Error expand(const DatabaseEntry &Entry, ExpandedCommand &Result);

private:
  struct Expansion;
  struct SharedFile {
    std::vector<llvm::StringRef> Words;
    llvm::BumpPtrAllocator Storage;
    std::string Failure;
  };

  llvm::Error append(llvm::ArrayRef<llvm::StringRef> Words, Expansion &State);
  llvm::Error appendFile(llvm::StringRef Name, Expansion &State);
  bool isShared(llvm::StringRef Key);

  std::mutex Lock;
  llvm::DenseSet<uint64_t> Seen;
  /// Only the files that are named more than once are kept.
  Memo<SharedFile> Shared;
};

} // namespace bindcheck::cli

#endif
