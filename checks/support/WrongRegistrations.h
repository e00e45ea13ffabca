// Registrations that give a script name the wrong C++ type:
//
//   ValueClass<FDescription>("EFlags"); // every bind takes an int32
//
// Each use of the name then disagrees with it. The registration is at fault if
// mending it takes fewer edits than mending the uses would.

#ifndef BINDCHECK_SUPPORT_WRONGREGISTRATIONS_H
#define BINDCHECK_SUPPORT_WRONGREGISTRATIONS_H

#include "rules/Signatures.h"
#include "support/Options.h"

namespace bindcheck {

/// One call in the source. In a helper, it may register several names.
struct WrongRegistration {
  /// That of the first name in the alphabet.
  const Registration *Entry = nullptr;
  size_t NameCount = 0;
  /// What the uses take the type for, as the first of them has it.
  CppParameter Wanted;
  size_t UseCount = 0;
  /// Some bind does take it for the registered type.
  bool HasAgreeingUse = false;
};

class WrongRegistrations {
public:
  WrongRegistrations(const Facts &Model, const Options &Opts,
                     const TypeCatalog &Types,
                     const TypeFaultsByBind &BindFaults);

  llvm::ArrayRef<WrongRegistration> all() const { return Found; }

  bool isWrong(const Registration &Entry) const {
    return WantedByName.count(Entry.Class->Name.Value) != 0;
  }

  /// Whether script's \p Name would be \p Cpp, had it been registered rightly.
  bool explains(llvm::StringRef Name, const CppType &Cpp) const;
  bool explains(const Misfit &Fault) const;

private:
  std::vector<WrongRegistration> Found;
  llvm::StringMap<const CppType *> WantedByName;
};

} // namespace bindcheck

#endif
