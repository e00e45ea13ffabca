// Saves a parsed preamble, if it can take the place of its text.

#ifndef BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H
#define BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H

#include "model/Facts.h"
#include "tool/parse/ParseJob.h"

namespace clang {
class CompilerInstance;
class Preprocessor;
class SourceManager;
} // namespace clang

namespace bindcheck::tool {

/// Whether a unit that is parsed on top of the preamble, together with the
/// preamble's facts \p Model, gives what the unit alone would. \p Text is
/// that of its main file.
bool canStandForItsText(const Facts &Model, clang::Preprocessor &PP,
                        llvm::StringRef Text);

PreambleNotes notesOn(const Facts &Model, const clang::SourceManager &SM);

/// Calls \p Parse once. If that gives \p Result a Preamble, writes it to
/// \p Path, or takes it away again if it cannot.
void parseAndSave(clang::CompilerInstance &Compiler,
                  llvm::function_ref<void()> Parse, llvm::StringRef Path,
                  ParseResult &Result);

} // namespace bindcheck::tool

#endif
