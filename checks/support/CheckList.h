// The names and defaults of the checks.

#ifndef BINDCHECK_SUPPORT_CHECKLIST_H
#define BINDCHECK_SUPPORT_CHECKLIST_H

#include "llvm/ADT/StringRef.h"
#include <bitset>
#include <iterator>

namespace bindcheck {

enum class CheckId : uint8_t {
#define CHECK(Id, Name, IsDefault, Kind, Summary) Id,
#include "support/Checks.def"
};

enum class CheckKind : uint8_t {
  Plain,
  /// Its faults can make the code fail to compile.
  ExplainsErrors,
  /// Some of its findings say that a thing is nowhere in the project.
  LooksForAbsence,
};

struct CheckInfo {
  CheckId Id;
  /// With its prefix, as in "bindcheck-float32".
  llvm::StringLiteral Name;
  bool IsDefault;
  CheckKind Kind;
  llvm::StringLiteral Summary;
};

inline constexpr CheckInfo AllChecks[] = {
#define CHECK(Id, Name, IsDefault, Kind, Summary)                              \
  {CheckId::Id, "bindcheck-" Name, IsDefault, CheckKind::Kind, Summary},
#include "support/Checks.def"
};

constexpr const CheckInfo &checkInfo(CheckId Id) {
  return AllChecks[static_cast<size_t>(Id)];
}

class CheckSet {
public:
  bool contains(CheckId Id) const { return Bits[static_cast<size_t>(Id)]; }
  void set(CheckId Id, bool IsOn) { Bits[static_cast<size_t>(Id)] = IsOn; }
  bool empty() const { return Bits.none(); }

private:
  std::bitset<std::size(AllChecks)> Bits;
};

} // namespace bindcheck

#endif
