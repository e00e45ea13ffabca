// What the name of a script type stands for. A registration decides if there is
// one, and otherwise the C++ type of the same name.

#ifndef BINDCHECK_RULES_TYPECATALOG_H
#define BINDCHECK_RULES_TYPECATALOG_H

#include "model/Facts.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringSet.h"

namespace bindcheck {

struct Meaning {
  enum Kind : uint8_t {
    Unknown,
    /// The T of a template's own binds.
    Wildcard,
    Builtin,
    /// TCHAR or a C++ alias of `float`, which the script engine does not know.
    CppAlias,
    Enum,
    /// A reference type: a variable of it holds a pointer.
    Object,
    Value,
    /// A value type that is a number in C++: `ValueClass<int32>("EFlags")`.
    Number,
    /// Named like a UObject, but not derived from one.
    ObjectOrValue,
    Template,
  };

  Kind MeaningKind = Unknown;
  /// The C++ type, if it is known. For a template, it is the untyped class
  /// behind all instances, as FScriptArray is behind TArray.
  const CppType *Cpp = nullptr;

  bool is(Kind K) const { return MeaningKind == K; }
};

class TypeCatalog {
public:
  explicit TypeCatalog(const Facts &Model);

  llvm::ArrayRef<const Registration *>
  registrations(llvm::StringRef Name) const;

  /// Whether \p Type is registered under a name that could not be read.
  bool hasComputedName(const CppType &Type) const;

  bool isInSomeNamespace(llvm::StringRef Name) const {
    return LocalNames.contains(Name);
  }

  /// Whether script's \p Name, which stands for \p Class, may be the C++ class
  /// \p Cpp, or a base or a derived class of it.
  bool mayBe(llvm::StringRef Name, const CppType &Class,
             const CppType &Cpp) const;

  /// Whether script's enum \p Name is given a value of the C++ enum \p Cpp:
  ///
  ///   Enum("EMode")["Fast"] = ETravelMode::Fast;
  bool isFilledFrom(llvm::StringRef Name, const CppType &Cpp) const {
    return EnumOrigins.contains({Name, Cpp.Id});
  }

  /// Whether two instances of one template have the same data.
  bool haveSameFields(const CppType &A, const CppType &B) const;

  /// Zero if \p Base is at the start of \p Derived, or if that is not known.
  uint64_t baseOffset(const CppType &Derived, const CppType &Base) const {
    return BaseOffsets.lookup({Derived.Id, Base.Id});
  }

  /// In the global namespace.
  Meaning meaning(llvm::StringRef Name, const NameScope *Names) const;

private:
  llvm::StringMap<llvm::SmallVector<const Registration *, 1>> ByName;
  std::vector<const CppType *> TypesWithComputedNames;
  llvm::StringSet<> LocalNames;
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, uint64_t>
      BaseOffsets;
  llvm::StringMap<uint64_t> FieldHashes;
  llvm::DenseSet<std::pair<llvm::StringRef, llvm::StringRef>> EnumOrigins;
};

/// The names as one declaration sees them.
struct NameContext {
  const TypeCatalog &Catalog;
  const NameScope *Names = nullptr;
  /// The class that the declaration is a member of, if that is known.
  const BoundClass *Class = nullptr;
  bool IsMember = false;
  bool IsInNamespace = false;

  bool isWildcard(llvm::StringRef Name) const;
  Meaning meaning(const script::Type &ScriptType) const;
  /// What Class stands for. Unknown for a template, whose self is erased.
  Meaning self() const;

  static NameContext of(const TypeCatalog &Catalog, const Bind &Call) {
    return {Catalog, Call.Names, Call.Class, !Call.isGlobal(),
            !Call.Namespace.empty() ||
                (Call.Class && !Call.Class->Namespace.empty())};
  }

private:
  Meaning lookUp(llvm::StringRef Name) const;
};

} // namespace bindcheck

#endif
