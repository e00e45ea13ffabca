// Finds the name that a wrong one was most likely meant to be.

#ifndef BINDCHECK_SUPPORT_NEARESTNAME_H
#define BINDCHECK_SUPPORT_NEARESTNAME_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace bindcheck {

/// Whether a slip or two can make \p Wrong of \p Right. A letter that is
/// changed, added, dropped or swapped is one, and so is a lost scope. Case does
/// not count.
bool isNearMiss(llvm::StringRef Wrong, llvm::StringRef Right);

/// The near miss with the fewest slips, and of those the first by name. Empty
/// if there is none.
llvm::StringRef nearestName(llvm::StringRef Wrong,
                            llvm::ArrayRef<llvm::StringRef> Candidates);

} // namespace bindcheck

#endif
