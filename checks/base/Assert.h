// Assertions of bindcheck's own invariants.
//
// `assert` cannot serve: code that includes LLVM's headers has to define NDEBUG
// when LLVM's libraries did. These are on in a Debug build and with the CMake
// option BINDCHECK_SANITIZE. Otherwise the condition is compiled but not run.

#ifndef BINDCHECK_BASE_ASSERT_H
#define BINDCHECK_BASE_ASSERT_H

#include "llvm/Support/ErrorHandling.h"

namespace bindcheck {

#ifdef BINDCHECK_ASSERTIONS
inline constexpr bool AreAssertionsOn = true;
#else
inline constexpr bool AreAssertionsOn = false;
#endif

#define BINDCHECK_ASSERT(Condition, Message)                                   \
  (!::bindcheck::AreAssertionsOn || (Condition)                                \
       ? void()                                                                \
       : ::llvm::llvm_unreachable_internal(                                    \
             "bindcheck: assertion failed: " Message, __FILE__, __LINE__))

} // namespace bindcheck

#endif
