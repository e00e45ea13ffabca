// A file that the database lists with several sets of flags belongs to as many
// programs. Were they checked as one, a bind in each branch of an #if would be
// a duplicate.

#ifndef BINDCHECK_TOOL_ANALYSIS_BUILDS_H
#define BINDCHECK_TOOL_ANALYSIS_BUILDS_H

#include "model/Facts.h"
#include "support/Finding.h"
#include "tool/project/Unit.h"
#include "llvm/ADT/DenseSet.h"
#include <set>

namespace bindcheck::tool {

/// Each build's indices into \p Units, in which a file's units are adjacent. A
/// build has a file once at most. Its units agree on the macros that an #if
/// tests and that tell some file's units apart.
std::vector<std::vector<size_t>>
splitIntoBuilds(llvm::ArrayRef<Unit> Units,
                const llvm::DenseSet<uint32_t> &TestedMacros);

/// An edit has to be right for every build that reads the text.
class SharedFixes {
public:
  void addBuild(const Facts &Model, llvm::ArrayRef<Finding> Findings);
  void dropDisputed(llvm::MutableArrayRef<Finding> Findings) const;

private:
  struct Build {
    /// From the start of each macro invocation, call and piece of a
    /// declaration, to its end.
    std::map<Position, Position> ReadRanges;
    std::set<std::pair<Position, std::string>> ProposedEdits;

    bool disputes(const Edit &Change) const;
  };
  std::vector<Build> Builds;
};

} // namespace bindcheck::tool

#endif
