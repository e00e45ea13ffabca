// What a condition may depend on, where its outcome cannot be worked out.

#ifndef BINDCHECK_READ_BINDS_CONDITIONS_H
#define BINDCHECK_READ_BINDS_CONDITIONS_H

#include "read/interpret/Interpreter.h"

namespace bindcheck {

/// A set of interpret::Doubt, for a condition in the code that is running.
unsigned findDoubts(const clang::Expr &Condition,
                    const interpret::Interpreter &Machine);

} // namespace bindcheck

#endif
