// One run of the executable, without its command line and its output:
//
//   project -> plan -> parses -> findings

#ifndef BINDCHECK_TOOL_RUN_H
#define BINDCHECK_TOOL_RUN_H

#include "tool/analysis/Outcome.h"

namespace bindcheck::tool {

/// What a run needs from the world around it.
struct Host {
  const Disk &Files;
  ParseFunction Parse;
  /// The program's own path. Its contents tell one build's cache from
  /// another's, and Clang's builtin headers lie beside it.
  std::string Executable;
  /// For progress.
  llvm::raw_ostream &Log;
};

/// Fails only where nothing at all can be checked. \p Run and the host's files
/// must outlive the result.
llvm::Expected<std::unique_ptr<Outcome>> run(const Request &Run,
                                             const Host &World);

} // namespace bindcheck::tool

#endif
