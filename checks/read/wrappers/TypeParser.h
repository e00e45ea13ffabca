// Turns a macro's argument into the type that it names. The macro's body may
// drop or stringify the argument, so the AST need not hold that type anywhere.

#ifndef BINDCHECK_READ_WRAPPERS_TYPEPARSER_H
#define BINDCHECK_READ_WRAPPERS_TYPEPARSER_H

#include "read/clang/Lookup.h"
#include "read/clang/MacroTokens.h"

namespace clang {
class Sema;
} // namespace clang

namespace bindcheck {

/// Null unless the tokens are a type that can be worked out for certain. The
/// caller must have suppressed the compiler's diagnostics.
clang::QualType parseType(Tokens Input, LookupPoint From, const Lookup &Names,
                          clang::Sema &S);

} // namespace bindcheck

#endif
