// How much was checked, and what was passed over.

#ifndef BINDCHECK_RUN_COVERAGE_H
#define BINDCHECK_RUN_COVERAGE_H

#include "model/Source.h"
#include "support/Options.h"
#include <vector>

namespace bindcheck {

struct Facts;

/// Each place in the source counts once, however many files include it.
struct Coverage {
  /// The reason that makes a run incomplete.
  static constexpr llvm::StringLiteral PastLimit = "with code past a limit";
  /// Follows the name of a file in FilesWithNothingRead.
  static constexpr llvm::StringLiteral NothingRead =
      "seems to bind, but no bind in it could be read";

  unsigned Wrappers = 0;
  /// BIND macros.
  unsigned WrapperBinds = 0;
  /// Hand-written binds whose declaration could be read, at least in part.
  unsigned Binds = 0;
  /// The places that were not checked in full, by reason. A reason follows a
  /// count, as in "3 with a computed declaration".
  std::map<llvm::StringRef, std::vector<Position>> Skipped;
  /// For each file with no bind or registration, the first call that was not
  /// understood, or FBind whose code was not all read. Sorted by path.
  std::vector<Position> FilesWithNothingRead;

  /// "checked 2 wrappers, 1 BIND and 4 hand-written binds"
  std::string describe() const;
};

/// In a whole project, a helper in another file has been read there.
Coverage measureCoverage(const Facts &Model, const Options &Opts,
                         bool IsWholeProject = false);

} // namespace bindcheck

#endif
