// A reason why something could not be checked.

#ifndef BINDCHECK_TOOL_BASE_PROBLEM_H
#define BINDCHECK_TOOL_BASE_PROBLEM_H

#include <string>

namespace bindcheck::tool {

/// The run goes on after a problem, and ends with status 2.
struct Problem {
  /// Empty when it is about no one file.
  std::string File;
  std::string Message;
  /// The compiler's errors, as it would print them.
  std::string Details = {};
  /// The line of those that is shown without --verbose.
  std::string Gist = {};
};

} // namespace bindcheck::tool

#endif
