// The words for misfits that more than one check reports. A BIND's script type
// and a hand-written declaration go wrong in the same ways.

#ifndef BINDCHECK_RULES_MISFITWORDING_H
#define BINDCHECK_RULES_MISFITWORDING_H

#include "rules/TypeRules.h"

namespace bindcheck {

struct Explanation {
  /// Continues a sentence that starts with, for example, "parameter 'Ratio'".
  std::string Problem;
  /// What happens when the game runs.
  std::string Effect;
};

/// Explains any misfit that is not about a float; Float32.cpp has those.
Explanation explain(const Misfit &Fault);

/// "; it also is passed by value ...", or nothing if the passing is right.
std::string describeWrongPassing(const Misfit &Fault);

/// "is a C++ 'float' and must be bound as 'float32'"
std::string describeRightSpelling(const Misfit &Fault);

/// What happens to a number when script gives it \p ScriptBytes.
std::string widthEffect(const Misfit &Fault, uint32_t ScriptBytes);

/// What happens when a number of \p From bytes is read as one of \p To.
std::string copiedWidthEffect(bool IsFloat, uint32_t From, uint32_t To);

/// What happens when a function returns \p Result and no result is expected.
std::string lostResultEffect(const CppType &Result);

inline constexpr llvm::StringLiteral RefusedEffect =
    "at start-up the script engine refuses the declaration, and scripts do not "
    "see the member; that can also corrupt unrelated script calls";
/// Once any registration has failed, the fork no longer cleans up the arguments
/// of some functions, such as a BlueprintEvent that script calls.
inline constexpr llvm::StringLiteral RefusalHarm =
    "; that can also corrupt unrelated script calls";
inline constexpr llvm::StringLiteral ConfusionEffect =
    "at run time the memory of one type is used as another";
inline constexpr llvm::StringLiteral MissingResultEffect =
    "at run time the script gets whatever value an earlier call left behind";

} // namespace bindcheck

#endif
