// Decides which reports the user sees. No finding is hidden anywhere else,
// except that clang-tidy applies NOLINT and its header filter itself.

#ifndef BINDCHECK_SUPPORT_SUPPRESSION_H
#define BINDCHECK_SUPPORT_SUPPRESSION_H

#include "support/Options.h"
#include "support/Reporter.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace bindcheck {

/// Why a finding is hidden. The first reason that applies counts.
enum class HiddenBecause : uint8_t {
  /// It is in the expansion of a macro whose arguments have a finding, or which
  /// did not compile. Or it is a use of a type that is wrongly registered.
  FollowsFromAnother,
  /// The same fault was reached again, as through a template or a helper.
  Repeat,
  CheckIsOff,
  InSystemHeader,
  /// The option `exclude` matches its file.
  Excluded,
  NoLint,
  BelowMinSeverity,
  /// See Baseline::hide, which comes after the others.
  InBaseline,
};

struct HiddenFinding : Finding {
  HiddenBecause Reason;
};

struct CheckResults {
  /// Sorted by position, in an order that does not depend on Checks.def.
  std::vector<Finding> Findings;
  std::vector<HiddenFinding> Hidden;

  size_t countHidden(HiddenBecause Reason) const;
};

/// Whether a comment silences the finding; see nolint/NoLintFilter.h. It is
/// asked only about findings that nothing else hides, and may be null.
using NoLintTest = llvm::function_ref<bool(const Finding &)>;

/// The order in which the checks added \p Reports makes no difference.
CheckResults suppress(std::deque<Report> Reports, const Facts &Model,
                      const Options &Opts, NoLintTest HasNoLint);

} // namespace bindcheck

#endif
