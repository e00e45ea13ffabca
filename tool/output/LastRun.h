// What a command printed, kept with all that it depended on. The same command
// prints it again as long as none of that has changed.

#ifndef BINDCHECK_TOOL_OUTPUT_LASTRUN_H
#define BINDCHECK_TOOL_OUTPUT_LASTRUN_H

#include "tool/base/Cache.h"
#include "tool/base/Journal.h"
#include "tool/project/Request.h"

namespace bindcheck::tool {

struct Printout {
  /// For standard error, before and after the report.
  std::string Heading, Summary;
  /// With no colours.
  std::string Report;
  uint8_t ExitStatus = 0;

  template <typename Archive> void transfer(Archive &A) {
    A(Heading, Summary, Report, ExitStatus);
  }
};

class LastRun {
public:
  LastRun(const Request &Run, const Disk &Real, llvm::StringRef Executable);

  /// Whether \p Run only reads and prints, and has a cache.
  static bool appliesTo(const Request &Run);

  /// Nothing unless it still holds.
  std::optional<Printout> recall() const;

  /// What a run has to read its files through, to be remembered.
  const Disk &files() const { return Files; }
  /// Every parse of that run must have been compared with those files.
  void remember(Printout Printed);

private:
  const Request &Run;
  const Cache Store;
  const uint64_t Key;
  llvm::IntrusiveRefCntPtr<Journal> Notes;
  const Disk Files;
};

} // namespace bindcheck::tool

#endif
