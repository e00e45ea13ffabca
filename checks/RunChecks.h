// Facts in, findings out.

#ifndef BINDCHECK_RUNCHECKS_H
#define BINDCHECK_RUNCHECKS_H

#include "Options.h"
#include "model/Finding.h"

namespace bindcheck {

struct Facts;

/// How much of the project the facts come from. Only of a whole project, every
/// file of which parsed, can it be said that something is nowhere.
enum class Extent : uint8_t { Part, WholeProject };

/// The findings of the enabled checks, sorted by position, each once. Those in
/// system headers and excluded files are gone; NOLINT is left to NoLintFilter.
std::vector<Finding> runChecks(const Facts &Known, const Options &Opts,
                               Extent Seen = Extent::Part);

/// For each of \p Known's compiler errors, whether it follows from one of
/// \p Findings.
std::vector<bool> explainErrors(const Facts &Known,
                                llvm::ArrayRef<Finding> Findings);

} // namespace bindcheck

#endif
