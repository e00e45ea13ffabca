// The types that DirectDelegate.h names to script. It spells them at run time,
// so they are in no declaration string.

#ifndef BINDCHECK_READ_BINDS_DELEGATETYPES_H
#define BINDCHECK_READ_BINDS_DELEGATETYPES_H

#include "read/clang/ReadContext.h"

namespace bindcheck {

/// Adds each DIRECT_DELEGATE_TYPE line.
void readGivenNames(ReadContext &Ctx);

/// Adds the types in the signature of \p Native that have no such line. \p
/// Delegate is its DIRECT_DELEGATE.
void readSignatureTypes(ReadContext &Ctx, clang::QualType Native,
                        const Registration &Delegate);

} // namespace bindcheck

#endif
