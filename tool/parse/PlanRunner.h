// Carries a plan out: gets the facts of each preamble and each unit, from the
// cache or by a parse.

#ifndef BINDCHECK_TOOL_PARSE_PLANRUNNER_H
#define BINDCHECK_TOOL_PARSE_PLANRUNNER_H

#include "tool/base/Progress.h"
#include "tool/parse/ParseJob.h"
#include "tool/project/Project.h"
#include "tool/project/Toolchain.h"
#include "tool/select/Plan.h"

namespace bindcheck::tool {

struct ParsedUnit {
  size_t UnitIndex = 0;
  ParseResult Result;
  /// That of the preamble that it was parsed on top of, if any. If that was cut
  /// short, the unit has not been parsed at all.
  std::shared_ptr<const ParseResult> Preamble;
  bool IsFromCache = false;
  /// The excluded members of a unity file that it was parsed without.
  std::vector<std::string> LeftOutMembers;
  /// Kept for an open source alone.
  std::optional<ParseJob> Job = {};
  /// The files that it read have been compared with the run's, and it would
  /// come out the same again.
  bool IsConfirmed = false;

  bool hasRead(llvm::StringRef RealPath) const {
    return Result.hasRead(RealPath) ||
           (Preamble && Preamble->hasRead(RealPath));
  }
  bool isWhole() const {
    return Result.compiles() && LeftOutMembers.empty() &&
           (!Preamble || Preamble->compiles());
  }
  bool isStoppedByPreamble() const {
    return Preamble && Preamble->isCutShort();
  }
};

struct ParseServices {
  ParseFunction Parse;
  Toolchains &Compilers;
  const Cache &Store;
  DependencyChecker &Checker;
  Progress &Meter;
  /// Stands for this build of bindcheck.
  uint64_t ProgramId;
};

/// The result is in the order of the plan's parses. It lacks those that turn
/// out not to include a file that was asked for.
std::vector<ParsedUnit> runPlan(const Request &Run, const Plan &Work,
                                const Project &Sources,
                                const ParseServices &Services);

} // namespace bindcheck::tool

#endif
