// --export-fixes, for files that bindcheck should not edit itself.

#ifndef BINDCHECK_TOOL_OUTPUT_FIXEXPORT_H
#define BINDCHECK_TOOL_OUTPUT_FIXEXPORT_H

#include "tool/output/Fixes.h"
#include "tool/output/ProjectPaths.h"

namespace bindcheck::tool {

/// All findings, with the edits of \p Fixes, as clang-apply-replacements reads
/// them.
void writeFixesAsYaml(const Outcome &Checked, const FixPlan &Fixes,
                      llvm::raw_ostream &OS);

/// A unified diff, for `git apply` or `patch -p1` in the project's root. \p
/// Fixes must have been planned for that root.
void writeFixesAsPatch(const FixPlan &Fixes, const ProjectPaths &Paths,
                       llvm::raw_ostream &OS);

} // namespace bindcheck::tool

#endif
