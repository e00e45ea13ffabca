// Whether anything is lost if an object is never destroyed.
//
// This looks at bodies that OwnCode does not give. No front end skips a
// destructor's.

#ifndef BINDCHECK_READ_CLANG_DESTRUCTORS_H
#define BINDCHECK_READ_CLANG_DESTRUCTORS_H

#include "clang/AST/Type.h"

namespace clang {
class Sema;
} // namespace clang

namespace bindcheck {

/// False where that is not known.
bool needsDestructor(clang::QualType Type, clang::Sema &S);

} // namespace bindcheck

#endif
