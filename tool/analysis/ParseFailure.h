// Says why a unit could not be checked, and what to do about it.

#ifndef BINDCHECK_TOOL_ANALYSIS_PARSEFAILURE_H
#define BINDCHECK_TOOL_ANALYSIS_PARSEFAILURE_H

#include "tool/base/Problem.h"
#include "tool/parse/ParseJob.h"
#include "tool/project/Unit.h"

namespace bindcheck::tool {

/// \p Errors are those of \p Result that no finding explains. Gives nothing if
/// the unit was checked in full.
std::optional<Problem>
describeFailure(const Unit &Source, const ParseResult &Result,
                llvm::ArrayRef<const ParseError *> Errors);

} // namespace bindcheck::tool

#endif
