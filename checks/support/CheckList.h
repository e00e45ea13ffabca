// The names and defaults of the checks.

#ifndef BINDCHECK_SUPPORT_CHECKLIST_H
#define BINDCHECK_SUPPORT_CHECKLIST_H

#include "llvm/ADT/StringRef.h"
#include <bitset>
#include <iterator>

namespace bindcheck {

enum class CheckId : uint8_t {
#define CHECK(Id, Name, IsDefault, Summary) Id,
#include "support/Checks.def"
};

struct CheckInfo {
  CheckId Id;
  /// With its prefix, as in "bindcheck-float32".
  llvm::StringLiteral Name;
  bool IsDefault;
  llvm::StringLiteral Summary;
};

inline constexpr CheckInfo AllChecks[] = {
#define CHECK(Id, Name, IsDefault, Summary)                                    \
  {CheckId::Id, "bindcheck-" Name, IsDefault, Summary},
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
