#include "rules/Moments.h"

using namespace llvm;

namespace bindcheck {

/// Whether \p Outer is sure to run whenever \p Inner does. It is not if a
/// condition between them may ask the engine what is registered:
///
///   if (!HasMethod("Reset")) Type.Method("void Reset()", ...);
static bool implies(const Branch *Inner, const Branch *Outer) {
  for (; Inner != Outer; Inner = Inner->Parent)
    if (!Inner || Inner->MayAskEngine)
      return false;
  return true;
}

bool canBothHappen(Moment A, Moment B) {
  if (A.Run != B.Run && !(A.Run->IsCertain && B.Run->IsCertain))
    return false;
  return implies(A.Condition, B.Condition) || implies(B.Condition, A.Condition);
}

/// An FName keeps the 7 of `Door_7` apart, as a number.
static std::pair<StringRef, int64_t> splitNumber(StringRef Name) {
  auto [Stem, Digits] = Name.rsplit('_');
  int32_t Number = 0;
  if (Digits.empty() || Digits.front() == '-' ||
      (Digits.size() > 1 && Digits.front() == '0') ||
      Digits.getAsInteger(10, Number))
    return {Name, -1};
  return {Stem, Number};
}

int compareNames(StringRef A, StringRef B) {
  const auto [StemA, NumberA] = splitNumber(A);
  const auto [StemB, NumberB] = splitNumber(B);
  const int Order = StemA.compare_insensitive(StemB);
  return Order ? Order : (NumberA > NumberB) - (NumberA < NumberB);
}

bool runsBefore(const BindRun &A, const BindRun &B) {
  if (!A.Order || !B.Order || A.HasPhase != B.HasPhase)
    return false;
  if (*A.Order != *B.Order)
    return *A.Order < *B.Order;
  if (A.Module.empty() || B.Module.empty())
    return false;
  if (const int Order = compareNames(A.Module, B.Module))
    return Order < 0;
  return !A.Name.empty() && !B.Name.empty() && compareNames(A.Name, B.Name) < 0;
}

} // namespace bindcheck
