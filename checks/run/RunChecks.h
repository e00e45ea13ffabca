// Facts in, findings out.

#ifndef BINDCHECK_RUN_RUNCHECKS_H
#define BINDCHECK_RUN_RUNCHECKS_H

#include "support/Suppression.h"

namespace bindcheck {

/// How much of the project the facts come from. Only of a whole project, every
/// file of which parsed, can it be said that something is nowhere.
enum class Extent : uint8_t { Part, WholeProject };

/// Runs every check, and then suppression. It tries the fixes on \p Model, and
/// leaves that as it was.
CheckResults runChecks(Facts &Model, const Options &Opts,
                       Extent Scope = Extent::Part,
                       NoLintTest HasNoLint = nullptr);

/// Runs \p Checks in the order given, with no suppression.
std::deque<Report> collectReports(const Facts &Model, const Options &Opts,
                                  Extent Scope,
                                  llvm::ArrayRef<CheckInfo> Checks);

/// For each of \p Model's compiler errors, whether it follows from one of
/// \p Findings.
std::vector<bool> explainErrors(const Facts &Model,
                                llvm::ArrayRef<Finding> Findings);

} // namespace bindcheck

#endif
