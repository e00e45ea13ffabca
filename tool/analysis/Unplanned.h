// Accounts for the code that a run is about, and that its plan has no parse of.

#ifndef BINDCHECK_TOOL_ANALYSIS_UNPLANNED_H
#define BINDCHECK_TOOL_ANALYSIS_UNPLANNED_H

#include "tool/parse/PlanRunner.h"
#include "tool/select/Reach.h"

namespace bindcheck::tool {

struct Unplanned {
  /// What should have been checked.
  std::vector<Problem> Problems;
  /// The real paths of the named paths that some unit compiles or includes.
  llvm::StringSet<> CheckedPaths;
  /// Named paths that turned out to need no check.
  size_t DeletedPathCount = 0;
  size_t OtherPathCount = 0;
};

Unplanned findUnplanned(const Request &Run, const Project &Sources,
                        const Plan &Work, llvm::ArrayRef<ParsedUnit> Parsed,
                        FolderTree &Tree, Reach &Includes);

} // namespace bindcheck::tool

#endif
