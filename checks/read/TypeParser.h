// Turns a macro's argument into the type that it names. The macro's body may
// drop or stringify the argument, so the AST need not hold that type anywhere.

#ifndef BINDCHECK_READ_TYPEPARSER_H
#define BINDCHECK_READ_TYPEPARSER_H

#include "read/Lookup.h"
#include "read/MacroTokens.h"

namespace bindcheck {

/// Null unless the tokens are a type that can be worked out for certain. The
/// caller must have suppressed the compiler's diagnostics.
clang::QualType parseType(Tokens Written, Place From, const Lookup &Names,
                          clang::Preprocessor &PP);

/// The AST that \p PP feeds, while its parser lives; otherwise null.
clang::ASTContext *astOf(clang::Preprocessor &PP);

} // namespace bindcheck

#endif
