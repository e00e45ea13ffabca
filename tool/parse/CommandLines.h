// Turns a unit or a preamble into a job for Clang.

#ifndef BINDCHECK_TOOL_PARSE_COMMANDLINES_H
#define BINDCHECK_TOOL_PARSE_COMMANDLINES_H

#include "tool/parse/ParseJob.h"
#include "tool/project/Toolchain.h"
#include "tool/select/Plan.h"

namespace bindcheck::tool {

ParseJob jobForPreamble(const Preamble &Shared, Toolchains &Compilers);

/// With \p HasPreamble, the job leaves out what the unit's preamble includes.
/// The caller has yet to say where that is.
ParseJob jobForUnit(const Unit &Source, bool HasPreamble,
                    Toolchains &Compilers);

} // namespace bindcheck::tool

#endif
