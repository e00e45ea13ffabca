// Where a bind has a value on one side and an address on the other. The VM
// adapts one to the other, and the static JIT's call through a pointer does
// not.

#ifndef BINDCHECK_RULES_POINTERCALLS_H
#define BINDCHECK_RULES_POINTERCALLS_H

#include "model/Binds.h"

namespace bindcheck {

struct PassingDifference {
  /// Null for self.
  const script::Slot *Script;
  const CppParameter *Cpp;

  bool givesAddress() const { return !Script || Script->isReference(); }
};

/// The function that a pointer call reaches, which a cast does not change.
inline const CppEntity *realTarget(const Bind &Call) {
  return Call.Cast ? &Call.Cast->RealFunction : Call.Target;
}

/// For a function whose declaration is known in full, and which has a target.
/// It goes by the syntax, so `UFoo` for a `UFoo*` is left out by its C++ class.
llvm::SmallVector<PassingDifference, 2>
findPassingDifferences(const Bind &Call);

} // namespace bindcheck

#endif
