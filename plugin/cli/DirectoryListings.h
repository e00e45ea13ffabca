// Which names a directory holds. One listing answers for the thousands of
// headers that are looked for there in vain.

#ifndef BINDCHECK_PLUGIN_CLI_DIRECTORYLISTINGS_H
#define BINDCHECK_PLUGIN_CLI_DIRECTORYLISTINGS_H

#include "Parallel.h"
#include "llvm/ADT/ArrayRef.h"

namespace bindcheck::cli {

class DirectoryListings {
public:
  /// Ignores case, as some file systems do.
  static uint64_t hashName(llvm::StringRef Name);

  /// The hashes of the names, sorted. None for a directory that is not there.
  llvm::ArrayRef<uint64_t> names(llvm::StringRef Directory);

  bool mayHold(llvm::StringRef Directory, llvm::StringRef Name);

private:
  Memo<std::vector<uint64_t>> Listings;
};

} // namespace bindcheck::cli

#endif
