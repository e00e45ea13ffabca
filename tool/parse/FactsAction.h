// Clang's part of a parse, from the first token to the stored facts.

#ifndef BINDCHECK_TOOL_PARSE_FACTSACTION_H
#define BINDCHECK_TOOL_PARSE_FACTSACTION_H

#include "tool/parse/ParseJob.h"
#include "clang/Frontend/FrontendAction.h"

namespace bindcheck::tool {

/// The action fills in \p Result. If \p Job is for a preamble that proves
/// reusable, it writes that to \p PreambleFile, which may be null.
std::unique_ptr<clang::FrontendAction>
makeFactsAction(const ParseJob &Job, DependencyRecorder &Recorder,
                llvm::raw_fd_stream *PreambleFile, ParseResult &Result);

} // namespace bindcheck::tool

#endif
