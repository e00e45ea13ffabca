// NOLINT comments in the macros that a token passes through:
//
//   #define BIND(Text) Type.Method(Text, &Call) /* NOLINT */
//
// A finding is placed in a file, so whoever reads the comments on its line
// cannot see these.

#ifndef BINDCHECK_READ_CLANG_MACRONOLINT_H
#define BINDCHECK_READ_CLANG_MACRONOLINT_H

#include "clang/Basic/SourceManager.h"

namespace bindcheck {

/// The checks that the comments name, as globs with commas between them.
std::string findNoLintInMacros(const clang::SourceManager &SM,
                               clang::SourceLocation Loc);

} // namespace bindcheck

#endif
