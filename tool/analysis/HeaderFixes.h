// A string in a header's macro or template may have uses that no parse has
// read: under an `#if` that is off, or in a file of another platform. No edit
// to it is then known to be right. Each parse judges the files that it has
// read; see read/clang/TextUses.h. This judges the rest of the project.

#ifndef BINDCHECK_TOOL_ANALYSIS_HEADERFIXES_H
#define BINDCHECK_TOOL_ANALYSIS_HEADERFIXES_H

#include "support/Finding.h"
#include "tool/parse/PlanRunner.h"
#include "tool/select/Reach.h"

namespace bindcheck::tool {

void dropFixesWithUnreadUses(llvm::MutableArrayRef<Finding> Findings,
                             const Project &Sources,
                             llvm::ArrayRef<ParsedUnit> Parsed, Reach &Includes,
                             FolderTree &Tree);

} // namespace bindcheck::tool

#endif
