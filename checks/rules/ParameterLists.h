// How two parameter lists differ.

#ifndef BINDCHECK_RULES_PARAMETERLISTS_H
#define BINDCHECK_RULES_PARAMETERLISTS_H

#include "model/Wrappers.h"
#include "llvm/ADT/SmallVector.h"

namespace bindcheck {

/// One fault: a count, a reordering, or a single parameter.
struct Difference {
  enum Kind : uint8_t { Count, Order, Single };

  Kind DifferenceKind;
  /// The first parameter that differs.
  size_t Index;

  bool operator==(Difference Other) const {
    return DifferenceKind == Other.DifferenceKind && Index == Other.Index;
  }
};

using Differences = llvm::SmallVector<Difference, 2>;

/// A type that is not known counts as equal to any other.
Differences compareTypes(llvm::ArrayRef<Parameter> A,
                         llvm::ArrayRef<Parameter> B);

/// Finds no differences if the types differ, since that is the real fault.
Differences compareNames(llvm::ArrayRef<Parameter> A,
                         llvm::ArrayRef<Parameter> B);

} // namespace bindcheck

#endif
