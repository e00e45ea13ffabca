// An edit has to be right for every build that reads the text.

#ifndef BINDCHECK_TOOL_ANALYSIS_SHAREDFIXES_H
#define BINDCHECK_TOOL_ANALYSIS_SHAREDFIXES_H

#include "model/Facts.h"
#include "support/Finding.h"
#include <map>

namespace bindcheck::tool {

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
