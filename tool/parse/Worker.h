// Each parse runs in a process of its own, a second copy of this program, so
// that a crash or an endless loop in Clang costs one file and no more.

#ifndef BINDCHECK_TOOL_PARSE_WORKER_H
#define BINDCHECK_TOOL_PARSE_WORKER_H

#include "tool/base/TemporaryFile.h"
#include "tool/parse/ParseJob.h"
#include <mutex>

namespace bindcheck::tool {

/// The first argument of such a process. The second is the file that holds its
/// job, and afterwards its result.
inline constexpr llvm::StringLiteral WorkerFlag = "--internal-parse";

/// What one worker may need at its peak, for the default of -j. That is when it
/// writes the preamble of the editor's shared header.
inline constexpr uint64_t WorkerMemoryBytes = uint64_t(1792) << 20;

class Workers {
public:
  /// A \p TimeoutSeconds of zero is no limit.
  Workers(std::string Executable, unsigned TimeoutSeconds)
      : Executable(std::move(Executable)), TimeoutSeconds(TimeoutSeconds) {}

  /// Threads may call it at once.
  ParseResult parse(const ParseJob &Job);
  /// Makes the parses that are running fail at once, and all later ones.
  void abandon();

private:
  std::string Executable;
  unsigned TimeoutSeconds;
  /// This process keeps the file locked. The system unlocks it when the process
  /// ends, in whatever way, and that is the workers' signal to end too.
  TemporaryFile Lifeline;
  bool HasTriedLifeline = false;
  bool IsAbandoned = false;
  /// Guards the three above.
  std::mutex Starting;
};

/// The worker's main function.
int runWorker(llvm::StringRef JobFile);

} // namespace bindcheck::tool

#endif
