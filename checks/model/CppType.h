// C++ types, with as much of them as the rules need.

#ifndef BINDCHECK_MODEL_CPPTYPE_H
#define BINDCHECK_MODEL_CPPTYPE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace bindcheck {

struct CppType {
  enum Kind : uint8_t {
    /// Broken by a compiler error, or of a sort that no rule speaks of.
    Opaque,
    Void,
    Bool,
    Integer,
    Floating,
    Enum,
    Record,
    Pointer,
    Reference,
    RValueReference,
    Array,
  };

  Kind TypeKind = Opaque;
  bool IsConst = false;
  bool IsVolatile = false;
  bool IsSigned = false;
  /// It was declared with `struct`.
  bool IsStruct = false;
  /// Bases is complete. It is not for a class that is only declared.
  bool HasKnownBases = false;
  /// The target's ABI passes it by value as a hidden pointer.
  bool IsPassedByAddress = false;
  /// Its destructor does some work. Known only where a rule asks.
  bool NeedsDestructor = false;
  /// It is no UObject, and has fields, virtual functions or a second base
  /// beyond its first base.
  bool AddsData = false;
  /// In bytes; zero when unknown. A class is measured only where a rule asks.
  uint32_t Size = 0;
  uint32_t Alignment = 0;
  /// The full canonical name, without top-level qualifiers. It is the same in
  /// every translation unit, and empty if there is a Pointee.
  llvm::StringRef Id;
  /// With no scope or template arguments. The enum `EFoo::Type` is "EFoo".
  llvm::StringRef Name;
  /// The alias through which the type was written, if any.
  llvm::StringRef Alias;
  /// The allocator of a container, if it changes the container's layout.
  llvm::StringRef Allocator;
  /// What a pointer or reference points to, or the element of an array.
  const CppType *Pointee = nullptr;
  /// Template arguments that are types, less the defaulted ones at the end.
  llvm::ArrayRef<const CppType *> Arguments;
  /// Direct and indirect.
  llvm::ArrayRef<const CppType *> Bases;

  bool is(Kind K) const { return TypeKind == K; }
  bool isReference() const { return is(Reference) || is(RValueReference); }
  bool isIndirect() const { return is(Pointer) || isReference(); }
  /// Whether the type is, or derives from, a class or template of this name.
  bool isA(llvm::StringRef ClassName) const;
  bool derivesFrom(const CppType &Base) const;
  /// What it points or refers to, or else the type itself.
  const CppType &referent() const { return isIndirect() ? *Pointee : *this; }

  template <typename Archive> void transfer(Archive &A) {
    A(TypeKind, IsConst, IsVolatile, IsSigned, IsStruct, HasKnownBases,
      IsPassedByAddress, NeedsDestructor, AddsData, Size, Alignment, Id, Name,
      Alias, Allocator, Pointee, Arguments, Bases);
  }
};

/// A base class that does not start where an object of its derived class does.
struct BaseOffset {
  /// As CppType::Id.
  llvm::StringRef DerivedId;
  llvm::StringRef BaseId;
  uint64_t Bytes = 0;

  template <typename Archive> void transfer(Archive &A) {
    A(DerivedId, BaseId, Bytes);
  }
};

/// The data in an instance of a class template.
struct InstanceFields {
  llvm::StringRef Id;
  /// Equal for instances of one template whose bases and fields are the same.
  uint64_t Hash = 0;

  template <typename Archive> void transfer(Archive &A) { A(Id, Hash); }
};

/// A C++ name without its scope.
inline llvm::StringRef unqualifiedName(llvm::StringRef Name) {
  return Name.substr(Name.rfind(':') + 1);
}

/// Canonical equality, ignoring a top-level const.
bool isSameType(const CppType &A, const CppType &B);

/// Whether neither class can be the other or derive from it. False when either
/// is only declared.
bool areUnrelated(const CppType &A, const CppType &B);

/// The type as an Unreal programmer would write it.
std::string spell(const CppType &Type);

/// The spelling in quotes, followed by what an alias stands for.
std::string describe(const CppType &Type);

} // namespace bindcheck

#endif
