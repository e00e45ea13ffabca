// A worker that starts a parse before the text for it is there.
//
// Before version 20, Clang loads all instances of a template from a preamble as
// soon as it needs one. That is most of a short source's parse. So the worker
// loads what the source needed last time, and then waits. For each text it
// forks, and the copy finishes the parse. On Windows it does that itself, and a
// new worker takes its place.

#ifndef BINDCHECK_TOOL_PARSE_STANDBY_H
#define BINDCHECK_TOOL_PARSE_STANDBY_H

#include "tool/parse/Worker.h"

namespace bindcheck::tool {

class Standby {
public:
  Standby(std::string Executable, unsigned TimeoutSeconds);
  ~Standby();

  /// Has a worker wait for \p Job with another MainText, in place of any that
  /// waits for another job.
  void prepare(const ParseJob &Job);
  void dismiss();

  /// Leaves a worker waiting for the next text. Fails as soon as \p IsStale.
  ParseResult parse(const ParseJob &Job, llvm::function_ref<bool()> IsStale);

private:
  class Waiter;

  std::string Executable;
  unsigned TimeoutSeconds;
  std::unique_ptr<Waiter> Next;
};

/// The worker's side. Returns when a text has come, with that written over the
/// start of \p MainText.
void awaitMainText(const ParseJob::LateText &Files,
                   llvm::MutableArrayRef<char> MainText);

} // namespace bindcheck::tool

#endif
