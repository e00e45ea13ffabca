// What a compiler's option is for, as far as it matters here. Clang's own table
// tells which option a word is, and where its value is.

#ifndef BINDCHECK_TOOL_PROJECT_COMPILEROPTIONS_H
#define BINDCHECK_TOOL_PROJECT_COMPILEROPTIONS_H

#include "llvm/ADT/StringMap.h"

namespace bindcheck::tool {

enum class Purpose : uint8_t {
  Drop,
  /// It is dropped, and the summary says so.
  Unsupported,
  /// The words from here on are for the linker, or are inputs.
  End,
  Search,
  Define,
  Force,
  Toolchain,
  HiddenSearch,
  Language,
  /// Its value is the source, in the language that it stands for.
  Source,
  Pch,
  /// The same, but only where there is a ThroughHeader.
  PchName,
  ThroughHeader,
  /// The command makes a precompiled header, and does not use one.
  MakePch,
  Output,
  Other,
};

/// Whose option a word is. Frontend is for those after -Xclang.
enum class Dialect : uint8_t { Gnu, Cl, Frontend };

struct CompilerOption {
  Purpose Use = Purpose::Other;
  /// The GNU option, or the language, that it stands for.
  llvm::StringRef Meaning = "";
  /// So many of the following words belong to it. The first is its value.
  unsigned FollowingWords = 0;
  /// Otherwise its value is this many characters at the end of its own word.
  size_t JoinedLength = 0;
};

/// Looks each word up once, since an engine's commands repeat most of theirs.
class CompilerOptions {
public:
  CompilerOption identify(llvm::StringRef Word, Dialect Style);

private:
  llvm::StringMap<CompilerOption> Known[3];
};

} // namespace bindcheck::tool

#endif
