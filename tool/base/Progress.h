// Says how far the run is.

#ifndef BINDCHECK_TOOL_BASE_PROGRESS_H
#define BINDCHECK_TOOL_BASE_PROGRESS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <condition_variable>
#include <list>
#include <mutex>

namespace bindcheck::tool {

/// On a terminal it keeps to one line, which it wipes at the end. In a log it
/// writes a line for each parse, and one more whenever half a minute has gone
/// by without any. Threads may share it.
class Progress {
public:
  explicit Progress(llvm::raw_ostream &OS);
  ~Progress();

  /// For the work before the parses, such as "reading the commands".
  void setPhase(std::string Text);
  /// Writes a line that stays, on a terminal too.
  void say(const llvm::Twine &Text);
  /// Adds to the number of parses, or takes from it.
  void expect(size_t Count);
  void cancel(size_t Count);

  /// Lives as long as one parse runs.
  class Step {
  public:
    Step(Progress &Meter, llvm::StringRef Path);
    ~Step();

  private:
    Progress &Meter;
    std::list<std::string>::iterator Name;
  };

private:
  void write(const llvm::Twine &Text);
  void wipe();
  void keepLogAlive();

  llvm::raw_ostream &OS;
  const bool IsTerminal;
  std::mutex Lock;
  std::string Phase;
  std::list<std::string> RunningNames;
  size_t StartedCount = 0;
  size_t TotalCount = 0;
  size_t LineWidth = 0;
  bool IsOver = false;
  /// Signalled after each line, and at the end.
  std::condition_variable News;
  llvm::thread Heartbeat;
};

} // namespace bindcheck::tool

#endif
