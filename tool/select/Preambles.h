// Finds what the units of a plan have in common at their start.

#ifndef BINDCHECK_TOOL_SELECT_PREAMBLES_H
#define BINDCHECK_TOOL_SELECT_PREAMBLES_H

#include "tool/base/FileDigests.h"
#include "tool/project/Outline.h"
#include "tool/project/Toolchain.h"
#include "tool/select/Plan.h"

namespace bindcheck::tool {

/// Gives \p Result a preamble for each precompiled header. With
/// \p SharesLeadingIncludes, it also gets one for any other units that have the
/// same flags and start with the same #include lines.
void planPreambles(llvm::ArrayRef<Unit> Units, FolderTree &Tree,
                   Toolchains &Compilers, FileDigests<Outline> &Outlines,
                   bool SharesLeadingIncludes, Plan &Result);

} // namespace bindcheck::tool

#endif
