// Whether scripts have the enum values and constants that default arguments
// name.

#ifndef BINDCHECK_SUPPORT_KNOWNVALUES_H
#define BINDCHECK_SUPPORT_KNOWNVALUES_H

#include "support/KnownTypes.h"

namespace bindcheck {

/// A name in a default argument that is not known.
struct UnknownValue {
  const Bind *Call = nullptr;
  const script::Slot *Parameter = nullptr;
  /// Such as `EFireMode::Semi`. It points into the declaration.
  llvm::StringRef Path;
  /// False if it cannot be told whether scripts have it.
  bool IsMissing = false;
  /// The part of Path that is wrong, and the nearest that would be right.
  llvm::StringRef Wrong = "";
  std::string Nearest = {};
  /// Nothing else can have been meant.
  bool IsNearestCertain = false;
};

/// Empty unless every registration is seen.
std::vector<UnknownValue> findUnknownValues(const Facts &Model,
                                            const TypeCatalog &Types,
                                            const KnownTypes &Known);

} // namespace bindcheck

#endif
