// The words for misfits that more than one check reports. A BIND's script type
// and a hand-written declaration go wrong in the same ways.

#ifndef BINDCHECK_SUPPORT_MISFITWORDING_H
#define BINDCHECK_SUPPORT_MISFITWORDING_H

#include "rules/TypeRules.h"
#include "support/Severity.h"

namespace bindcheck {

struct Explanation {
  /// Continues a sentence that starts with, for example, "parameter 'Ratio'".
  std::string Problem;
  Effect Result;
};

/// Explains any misfit that is not about a float; Float32.cpp has those.
Explanation explain(const Misfit &Fault, bool IsOfConstMethod = false);

/// "; it also is passed by value ...", or nothing if the passing is right.
std::string describeWrongPassing(const Misfit &Fault);

/// "is a C++ 'float' and must be bound as 'float32'"
std::string describeRightSpelling(const Misfit &Fault);

/// What happens to a number when script gives it \p ScriptBytes.
Effect widthEffect(const Misfit &Fault, uint32_t ScriptBytes);

/// What happens when a number of \p From bytes is read as one of \p To.
Effect copiedWidthEffect(bool IsFloat, uint32_t From, uint32_t To);

/// What happens when an integer of \p From bytes is given to the narrower
/// parameter \p To. Nothing if it is not narrower, or not an integer.
std::optional<Effect> narrowedArgumentEffect(uint32_t From, const CppType &To);

/// What happens when nothing takes a result that fits in a register. A const
/// method has nothing else to give.
Effect droppedResultEffect(bool IsConstMethod);

inline constexpr llvm::StringLiteral RefusedEffect =
    "at start-up the script engine refuses the declaration, and scripts do not "
    "see the member; that can also corrupt unrelated script calls";
/// Once any registration has failed, the fork no longer cleans up the arguments
/// of some functions, such as a BlueprintEvent that script calls.
inline constexpr llvm::StringLiteral RefusalHarm =
    "; that can also corrupt unrelated script calls";
inline constexpr llvm::StringLiteral ConfusionEffect =
    "at run time the memory of one type is used as another";
inline constexpr llvm::StringLiteral DroppedArgumentsEffect =
    "at run time the extra arguments are dropped";
/// See Bind::FindsOwnMethod.
inline constexpr llvm::StringLiteral OwnMethodEffect =
    "at run time the right method runs, but only because both classes have it "
    "in the same place among their virtual functions";
inline constexpr llvm::StringLiteral MissingResultEffect =
    "at run time the script gets whatever value an earlier call left behind";

} // namespace bindcheck

#endif
