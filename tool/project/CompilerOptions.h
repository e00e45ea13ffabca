// What the options of GCC, Clang and cl are for, as far as it matters here.
//
// Clang's own option table is not used: it takes a millisecond over one of an
// engine's commands, and does not know the options of other compilers.

#ifndef BINDCHECK_TOOL_PROJECT_COMPILEROPTIONS_H
#define BINDCHECK_TOOL_PROJECT_COMPILEROPTIONS_H

#include "llvm/ADT/StringRef.h"

namespace bindcheck::tool {

enum class Purpose : uint8_t {
  Drop,
  /// It is dropped, and the summary says so.
  Unsupported,
  Search,
  Define,
  Force,
  Toolchain,
  HiddenSearch,
  Language,
  Pch,
  ThroughHeader,
  /// The command makes a precompiled header, and does not use one.
  MakePch,
  Output,
  Other,
};

/// Where an option has its value.
enum class Arity : uint8_t {
  None,
  /// Whatever follows the name in the same word.
  Joined,
  /// The same, or the next word if nothing does.
  JoinedOrNext,
  Next,
};

struct CompilerOption {
  /// Without its first dash or slash.
  llvm::StringLiteral Name;
  Arity Takes;
  Purpose Use;
  /// The GNU option, or the language, that it stands for.
  llvm::StringLiteral Meaning = "";
};

/// These take a word without its first dash or slash. They return null for an
/// option that is simply passed on to Clang.
const CompilerOption *findGnuOption(llvm::StringRef Word);
const CompilerOption *findClOption(llvm::StringRef Word);

} // namespace bindcheck::tool

#endif
