// A file that the database lists with several sets of flags belongs to as many
// programs. Were they checked as one, a bind in each branch of an #if would be
// a duplicate.

#ifndef BINDCHECK_TOOL_ANALYSIS_BUILDS_H
#define BINDCHECK_TOOL_ANALYSIS_BUILDS_H

#include "tool/project/Unit.h"
#include "llvm/ADT/DenseSet.h"

namespace bindcheck::tool {

/// Each build's indices into \p Units, in which a file's units are adjacent. A
/// build has a file once at most. Its units agree on the macros that an #if
/// tests and that tell some file's units apart.
std::vector<std::vector<size_t>>
splitIntoBuilds(llvm::ArrayRef<Unit> Units,
                const llvm::DenseSet<uint32_t> &TestedMacros);

} // namespace bindcheck::tool

#endif
