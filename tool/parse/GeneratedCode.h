// Lets a header be read as it is now, though UnrealHeaderTool's output is for
// the header as it was at the last build.

#ifndef BINDCHECK_TOOL_PARSE_GENERATEDCODE_H
#define BINDCHECK_TOOL_PARSE_GENERATEDCODE_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang {
class Preprocessor;
} // namespace clang

namespace bindcheck::tool {

/// A generated source names each reflected member, so it stops compiling when
/// one is renamed. It is slow to parse too, and all that it can bring to a
/// check is its includes. This gives \p Text with nothing but those, and of the
/// same size, or nothing if that might lose more.
std::optional<std::string> keepOnlyIncludes(llvm::StringRef Text,
                                            llvm::StringRef MacroStem);

/// A generated header names its macros for the lines of the declarations that
/// expand them. From now on \p PP renames those whose declarations have moved.
void followMovedLines(clang::Preprocessor &PP);

} // namespace bindcheck::tool

#endif
