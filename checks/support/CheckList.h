// The names and defaults of the checks.

#ifndef BINDCHECK_SUPPORT_CHECKLIST_H
#define BINDCHECK_SUPPORT_CHECKLIST_H

#include "llvm/ADT/StringRef.h"
#include <bitset>
#include <iterator>

namespace bindcheck {

enum class CheckId : uint8_t {
#define CHECK(Id, Name, IsDefault, Kind, Reads, Summary) Id,
#include "support/Checks.def"
};

enum class CheckKind : uint8_t {
  Plain,
  /// Its faults can make the code fail to compile.
  ExplainsErrors,
  /// Some of its findings say that a thing is nowhere in the project.
  LooksForAbsence,
  /// It says nothing of a bind that another check reports. If its own effect is
  /// the worse, the other's finding gets that.
  YieldsToOthers,
};

enum class FactsRead : uint8_t {
  Common,
  /// It needs more, which is read only if it is on.
  Own,
  /// The same, and also from files that have no binds.
  OwnInAnyFile,
};

struct CheckInfo {
  CheckId Id;
  /// With its prefix, as in "bindcheck-float32".
  llvm::StringLiteral Name;
  bool IsDefault;
  CheckKind Kind;
  FactsRead Reads;
  llvm::StringLiteral Summary;
};

inline constexpr CheckInfo AllChecks[] = {
#define CHECK(Id, Name, IsDefault, Kind, Reads, Summary)                       \
  {CheckId::Id,     "bindcheck-" Name, IsDefault,                              \
   CheckKind::Kind, FactsRead::Reads,  Summary},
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

  /// Adds those of \p Other that have facts of their own.
  void addReadersOf(const CheckSet &Other) {
    for (const CheckInfo &Check : AllChecks)
      if (Check.Reads != FactsRead::Common && Other.contains(Check.Id))
        set(Check.Id, true);
  }
  bool readsAnyFile() const {
    for (const CheckInfo &Check : AllChecks)
      if (Check.Reads == FactsRead::OwnInAnyFile && contains(Check.Id))
        return true;
    return false;
  }

  template <typename Archive> void transfer(Archive &A) {
    static_assert(std::size(AllChecks) <= 64);
    uint64_t Number = Bits.to_ullong();
    A(Number);
    if (Bits != Number)
      Bits = Number;
  }

private:
  std::bitset<std::size(AllChecks)> Bits;
};

} // namespace bindcheck

#endif
