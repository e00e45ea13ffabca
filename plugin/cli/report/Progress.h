// One line on a terminal that says how far the run is.

#ifndef BINDCHECK_PLUGIN_CLI_PROGRESS_H
#define BINDCHECK_PLUGIN_CLI_PROGRESS_H

#include "llvm/ADT/Twine.h"
#include <mutex>

namespace bindcheck::cli {

/// Silent unless standard error is a terminal. Threads may share it.
class Progress {
public:
  /// Wipes the line.
  ~Progress();

  void show(const llvm::Twine &Text);
  void expect(size_t Files) { Total += Files; }
  void start(llvm::StringRef Path);

private:
  void write(const llvm::Twine &Text);

  std::mutex Lock;
  size_t Started = 0;
  size_t Total = 0;
  size_t Width = 0;
};

} // namespace bindcheck::cli

#endif
