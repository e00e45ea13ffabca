// Carries a plan out: gets the facts of each preamble and each unit, from the
// cache or by a parse.

#ifndef BINDCHECK_TOOL_PARSE_PLANRUNNER_H
#define BINDCHECK_TOOL_PARSE_PLANRUNNER_H

#include "tool/base/Progress.h"
#include "tool/parse/ParseJob.h"
#include "tool/project/Request.h"
#include "tool/project/Toolchain.h"
#include "tool/select/Plan.h"

namespace bindcheck::tool {

struct ParsedUnit {
  size_t UnitIndex = 0;
  ParseResult Result;
  /// Holds the facts of the preamble that it was parsed on top of, if any.
  std::shared_ptr<const ParseResult> Preamble;
  bool IsFromCache = false;
  bool SkippedBodies = false;
  /// It is a unity file that compiles only without its excluded sources.
  bool LacksExcludedMembers = false;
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

/// The result is in the order of the plan's parses.
std::vector<ParsedUnit> runPlan(const Request &Run, const Plan &Work,
                                llvm::ArrayRef<Unit> Units,
                                const ParseServices &Services);

} // namespace bindcheck::tool

#endif
