// Saves a parsed preamble, if it can take the place of its text.

#ifndef BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H
#define BINDCHECK_TOOL_PARSE_PREAMBLEWRITER_H

#include "model/Facts.h"
#include "tool/parse/ParseJob.h"
#include "clang/Serialization/ASTWriter.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace bindcheck::tool {

/// Whether a unit that is parsed on top of the preamble, together with the
/// preamble's facts \p Model, gives what the unit alone would.
bool isReusableAsPreamble(const Facts &Model, clang::Preprocessor &PP,
                          const ParseJob &Job);

/// Clang's own PCHGenerator would hold all of the file in memory, beside the
/// syntax tree. This writes out each block when it is finished.
class PreambleWriter {
public:
  PreambleWriter(clang::CompilerInstance &Compiler, llvm::raw_fd_stream &File);

  /// It has to hear of each declaration that is loaded or changed, from the
  /// start of the parse.
  clang::ASTWriter &listener() { return Writer; }

  void write(llvm::StringRef Path);
  void stopListening();

private:
  clang::CompilerInstance &Compiler;
  llvm::raw_fd_stream &File;
  llvm::SmallVector<char, 0> Buffer;
  llvm::BitstreamWriter Bits;
  clang::ASTWriter Writer;
};

} // namespace bindcheck::tool

#endif
