// Saves a parsed preamble, if it can take the place of its text.

#ifndef BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H
#define BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H

#include "model/Facts.h"
#include "tool/parse/ParseJob.h"

namespace clang {
class CompilerInstance;
class Preprocessor;
} // namespace clang

namespace bindcheck::tool {

/// Whether a unit that is parsed on top of the preamble, together with the
/// preamble's facts \p Model, gives what the unit alone would.
bool isReusableAsPreamble(const Facts &Model, clang::Preprocessor &PP,
                          const ParseJob &Job);

/// Calls \p Parse once. If that makes \p Result reusable, writes the preamble
/// to
/// \p Path, or takes that back if it cannot.
void parseAndSave(clang::CompilerInstance &Compiler,
                  llvm::function_ref<void()> Parse, llvm::StringRef Path,
                  ParseResult &Result);

} // namespace bindcheck::tool

#endif
