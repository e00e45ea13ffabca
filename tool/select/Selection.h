// Decides which units to parse: those that can reach a file which names the
// binder or a wrapper macro. With --all, none is passed over.

#ifndef BINDCHECK_TOOL_SELECT_SELECTION_H
#define BINDCHECK_TOOL_SELECT_SELECTION_H

#include "tool/select/Plan.h"
#include "tool/select/Reach.h"

namespace bindcheck::tool {

Plan makePlan(const Request &Run, const Project &Sources, FolderTree &Tree,
              Toolchains &Compilers, Reach &Includes);

} // namespace bindcheck::tool

#endif
