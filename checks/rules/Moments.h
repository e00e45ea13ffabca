// Which calls happen together, and which comes first.

#ifndef BINDCHECK_RULES_MOMENTS_H
#define BINDCHECK_RULES_MOMENTS_H

#include "model/Binds.h"

namespace bindcheck {

/// Whether some start of the game is sure to make both calls, if it makes the
/// one under more conditions.
bool canBothHappen(Moment A, Moment B);

/// Whether \p A is sure to run before \p B.
bool runsBefore(const BindRun &A, const BindRun &B);

/// Negative, zero or positive, in the order that Unreal gives two FNames.
int compareNames(llvm::StringRef A, llvm::StringRef B);

} // namespace bindcheck

#endif
