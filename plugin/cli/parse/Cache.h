// The results of earlier parses. Whatever goes wrong here only costs a parse.

#ifndef BINDCHECK_PLUGIN_CLI_CACHE_H
#define BINDCHECK_PLUGIN_CLI_CACHE_H

#include "ParseJob.h"

namespace bindcheck::cli {

/// Threads and processes may share it.
class Cache {
public:
  /// With no \p Directory, it holds nothing.
  Cache(std::string Directory, llvm::StringRef Executable,
        DirectoryListings &Listings);

  /// \p Key stands for the command and the options.
  std::optional<ParseResult> load(uint64_t Key);
  void store(uint64_t Key, const ParseResult &Result);

  /// Deletes the entries that have not been used for a week.
  void prune() const;

private:
  std::string pathOf(uint64_t Key) const;

  std::string Directory;
  uint64_t Build = 0;
  DependencyChecker Checker;
};

} // namespace bindcheck::cli

#endif
