// Runs Clang's parser and bindcheck's reader on one job.

#ifndef BINDCHECK_TOOL_PARSE_FRONTEND_H
#define BINDCHECK_TOOL_PARSE_FRONTEND_H

#include "tool/parse/ParseJob.h"

namespace bindcheck::tool {

/// Parses in this process. The memory is not given back.
ParseResult parseHere(const ParseJob &Job, const Disk &Files);

} // namespace bindcheck::tool

#endif
