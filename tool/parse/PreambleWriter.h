// Saves a parsed preamble, if it can take the place of its text.

#ifndef BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H
#define BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H

#include "model/Facts.h"
#include "tool/parse/ParseJob.h"
#include "clang/AST/ASTConsumer.h"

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

/// The consumer writes to \p Path if \p Result has a Preamble by then, and
/// takes that away if it cannot.
std::unique_ptr<clang::ASTConsumer>
makePreambleWriter(clang::CompilerInstance &Compiler, llvm::StringRef Path,
                   ParseResult &Result);

} // namespace bindcheck::tool

#endif
