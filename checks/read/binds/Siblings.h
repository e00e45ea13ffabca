// Notices a script name that belongs to a neighbour of the C++ which it is
// given, as "GetHour12" does when it is given &FDateTime::GetHour.

#ifndef BINDCHECK_READ_BINDS_SIBLINGS_H
#define BINDCHECK_READ_BINDS_SIBLINGS_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// Sets Bind::SiblingAt, for a bind of the function or variable \p Given.
void noteSibling(ReadContext &Ctx, const clang::ValueDecl &Given, Bind &Call);

/// Sets EnumValue::SiblingAt, for a value that is taken from \p Origin.
void noteSibling(ReadContext &Ctx, const clang::EnumDecl &Origin,
                 EnumValue &Entry);

} // namespace bindcheck

#endif
