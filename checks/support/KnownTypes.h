// Whether scripts have a type of some name. They have what the code registers,
// and what the engine registers through reflection.

#ifndef BINDCHECK_SUPPORT_KNOWNTYPES_H
#define BINDCHECK_SUPPORT_KNOWNTYPES_H

#include "support/NameUses.h"
#include "support/Options.h"

namespace bindcheck {

enum class Presence : uint8_t {
  /// Or its absence is that of a BIND, which unbound-type reports.
  Known,
  /// Something that was not read, or is computed, may register it.
  Undecided,
  Missing,
};

class KnownTypes {
public:
  KnownTypes(const Facts &Model, const TypeCatalog &Types, const Options &Opts,
             bool IsWholeProject);

  Presence presenceOf(const NameUse &Use) const;

  /// Whether \p Use is missing, and names a struct whose own header shows why.
  /// That is for unbound-type to report.
  bool isUnboundStruct(const NameUse &Use) const;

  /// Null without a build.
  const ReflectedType *reflected(llvm::StringRef Name) const {
    return Model.Build ? Model.Build->findReflected(Name) : nullptr;
  }
  /// What scripts call \p Cpp; empty if they are not known to have it.
  std::string scriptNameOf(const CppType &Cpp) const;
  /// The names of all the types that are known.
  std::vector<std::string> allNames() const;

  /// Whether code that was not read names \p Name, and so may register it.
  bool mayBeOutOfSight(llvm::StringRef Name,
                       const CppType *Type = nullptr) const;

  /// Nothing is missing unless this holds.
  const bool SeesEveryRegistration;
  /// Whether the fork's own binds are among the facts. Its versions differ in
  /// what they register by hand.
  bool SeesFork = false;

private:
  bool isRegistered(const NameUse &Use) const;
  Presence byReflection(const NameUse &Use) const;
  bool cannotBeReflected(const NameUse &Use) const;
  bool mayBeComputed(const NameUse &Use) const;

  const Facts &Model;
  const TypeCatalog &Types;
  const Options &Opts;
  llvm::StringSet<> NamesOfWrappers;
  llvm::StringMap<llvm::SmallVector<const Registration *, 1>> InNamespaces;
  /// With a computed name, but for the fork's own of reflected types.
  std::vector<const Registration *> Nameless;
};

/// With its script namespace. Empty if it is computed.
std::string fullNameOf(const Registration &Entry);

/// Whether a file that did not parse names the type.
bool isInUnreadFile(const Facts &Model, const Options &Opts,
                    llvm::StringRef Name, const CppType *Type);

} // namespace bindcheck

#endif
