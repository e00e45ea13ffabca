// Lines a declaration string up with the C++ that it is bound to, and compares
// the types that stand opposite each other.

#ifndef BINDCHECK_RULES_SIGNATURES_H
#define BINDCHECK_RULES_SIGNATURES_H

#include "rules/TypeRules.h"
#include "llvm/ADT/MapVector.h"

namespace bindcheck {

/// The C++ side of a bind, or null if there is nothing to compare. A
/// declaration that the engine refuses is never called, so it has none.
inline const CppEntity *calledTarget(const Bind &Call) {
  return Call.Syntax->Error ? nullptr : Call.Target;
}

/// "'Open'", or "the C++ function" for a lambda.
std::string describe(const CppEntity &Target);

/// Whether it is `?&`, which arrives as an address and a type id.
inline bool takesAnyType(const script::Slot &Parameter) {
  return Parameter.DataType.Builtin == script::Primitive::Any;
}

/// The arguments that the engine passes to a C++ function, in this order:
///
///   "void Add(int Count, ?& Item)"
///   void Add(FBag &Self, asCScriptFunction *Metadata,
///            int32 Count, void *Item, int32 ItemTypeId);
struct CallLayout {
  CallLayout(const Bind &Call, const CppEntity &Target);

  /// Each declared parameter but `?&`, with the C++ one that takes it.
  llvm::SmallVector<std::pair<const script::Slot *, const CppParameter *>, 8>
  pairs(const Bind &Call) const;

  /// Self is a parameter, as it is for a lambda but not for a member function.
  bool HasSelf = false;
  bool HasMetadata = false;
  /// The C++ parameter after self has a type that metadata can have.
  bool TakesMetadata = false;
  /// How many arguments the engine passes in all.
  size_t ArgumentCount = 0;
  /// The C++ parameters after self and metadata. Nothing if those of the string
  /// cannot be lined up with them.
  std::optional<llvm::ArrayRef<CppParameter>> Parameters;
};

/// Whether an object of the class that \p Call is bound to may be a \p Self.
bool mayBeSelf(const Bind &Call, const CppType &Self, const TypeCatalog &Types);

/// Whether self is the last C++ parameter, as stock AngelScript allows.
bool takesSelfLast(const Bind &Call, const CppEntity &Target,
                   const TypeCatalog &Types);

struct SlotMisfit : Misfit {
  /// The C++ parameter, or the type and place of the result or variable.
  CppParameter Counterpart;
};

/// How the types in one declaration differ from the C++.
struct TypeFaults {
  std::vector<SlotMisfit> Misfits;
  /// Two parameters that would each fit in the other's place. They are one
  /// fault, and are not among Misfits.
  std::vector<SlotMisfit> Swap;
  /// The function is cast, and the types fit what it really is. So the cast is
  /// at fault and not the string.
  bool FitsRealFunction = false;

  bool empty() const { return Misfits.empty() && Swap.empty(); }
};

/// With a null \p Target, finds what is wrong whatever the C++ is.
TypeFaults compareTypes(const Bind &Call, const CppEntity *Target,
                        const TypeCatalog &Types);

/// The binds that have such faults, in the order of the facts.
using TypeFaultsByBind = llvm::MapVector<const Bind *, TypeFaults>;
TypeFaultsByBind findTypeFaults(const Facts &Model, const TypeCatalog &Types);

} // namespace bindcheck

#endif
