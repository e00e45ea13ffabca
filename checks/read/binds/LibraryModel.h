// What the functions in engine/Values.h do. Their bodies are foreign code.
//
// A string's cell holds its text, an array's its length, and an iterator's an
// address. A TFunction's is a copy of the function or lambda.

#ifndef BINDCHECK_READ_BINDS_LIBRARYMODEL_H
#define BINDCHECK_READ_BINDS_LIBRARYMODEL_H

#include "read/interpret/Interpreter.h"

namespace bindcheck {

/// Has the effects of the call and returns true, if it is one of the library's.
bool callLibrary(interpret::Interpreter &Machine, const interpret::Call &Made);

} // namespace bindcheck

#endif
