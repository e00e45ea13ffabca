// The places where binds name a script type.

#ifndef BINDCHECK_SUPPORT_NAMEUSES_H
#define BINDCHECK_SUPPORT_NAMEUSES_H

#include "rules/TypeCatalog.h"
#include "support/Site.h"

namespace bindcheck {

inline constexpr llvm::StringLiteral UnusableDelegateEffect =
    "a direct delegate that has the type logs an error at start-up, and "
    "scripts "
    "can neither listen to it nor call it";

struct NameUse {
  enum Kind : uint8_t {
    /// In the declaration string of Call.
    InDeclaration,
    /// In the ExistingClass that Call is made on.
    AsClass,
    /// In a script type of the BIND Macro.
    InMacro,
    /// In a DIRECT_DELEGATE_TYPE, or in the signature of a direct delegate.
    InDelegate,
  };

  Kind UseKind = InDeclaration;
  /// It points into the text in which it is written.
  llvm::StringRef Name;
  bool HasArguments = false;
  /// What the name means in C++.
  NamedType Namesake;
  /// The C++ type that stands opposite it, without any pointer, if one does.
  const CppType *Counterpart = nullptr;
  /// The script namespace that is open. Nothing if that is not certain.
  std::optional<llvm::StringRef> Namespace;

  const Bind *Call = nullptr;
  const WrapperBind *Macro = nullptr;
  /// Of the parameter of Macro.
  size_t Index = 0;
  const DelegateType *Delegate = nullptr;

  Site site() const;
  /// Where the bind or macro is, as a whole.
  Location owner() const;
};

/// Leaves out primitives, a template's own parameters, names that are computed
/// in part, declarations that do not parse, and what a BIND's expansion takes
/// from its arguments.
std::vector<NameUse> findNameUses(const Facts &Model, const TypeCatalog &Types);

} // namespace bindcheck

#endif
