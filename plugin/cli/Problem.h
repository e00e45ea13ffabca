// Reasons why something could not be checked.

#ifndef BINDCHECK_PLUGIN_CLI_PROBLEM_H
#define BINDCHECK_PLUGIN_CLI_PROBLEM_H

#include "base/Wording.h"
#include "support/Finding.h"
#include "llvm/ADT/STLExtras.h"
#include <string>

namespace bindcheck::cli {

/// The run goes on, and ends with status 2.
struct Problem {
  /// Empty when it is about no one file.
  std::string File;
  std::string Message;
  /// The compiler's errors, as it would print them.
  std::string Details = {};
};

inline bool isComplete(llvm::ArrayRef<Problem> Problems,
                       llvm::ArrayRef<Finding> Findings) {
  return Problems.empty() &&
         none_of(Findings, [](const Finding &Each) { return Each.IsPastLimit; });
}

} // namespace bindcheck::cli

#endif
