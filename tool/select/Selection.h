// Decides which units to parse.
//
// A unit is passed over only if no file that it can include has the words that
// a wrapper or a bind needs; see Signs.h. With --all, none is passed over.

#ifndef BINDCHECK_TOOL_SELECT_SELECTION_H
#define BINDCHECK_TOOL_SELECT_SELECTION_H

#include "tool/base/Cache.h"
#include "tool/project/Project.h"
#include "tool/project/Toolchain.h"
#include "tool/select/Plan.h"

namespace bindcheck::tool {

/// Adds to \p Sources' problems what it finds cannot be checked. \p ProgramId
/// stands for this build of bindcheck.
Plan makePlan(const Request &Run, Project &Sources, FolderTree &Tree,
              Toolchains &Compilers, const Cache &Store, uint64_t ProgramId);

} // namespace bindcheck::tool

#endif
