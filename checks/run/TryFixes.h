// A fix that mends one fault can make another:
//
//   Coin.Method("bool opEquals(FCoin Other)",
//               [](FCoin &, FCoin) { return 1; });
//
// With `int` for `bool`, scripts lose the operator. No front end offers that.

#ifndef BINDCHECK_RUN_TRYFIXES_H
#define BINDCHECK_RUN_TRYFIXES_H

#include "support/Reporter.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace bindcheck {

/// Makes the edits to the declaration strings of \p Model, has \p Check report
/// on that, and undoes them. Drops the fixes of each function, with all of its
/// overloads, that then has a fault which was not there or was to be mended.
void dropFixesThatMakeFaults(std::deque<Report> &Reports, Facts &Model,
                             llvm::function_ref<std::deque<Report>()> Check);

} // namespace bindcheck

#endif
