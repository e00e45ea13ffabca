#include "rules/PointerCalls.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "rules/Signatures.h"

namespace bindcheck {

llvm::SmallVector<PassingDifference, 2>
findPassingDifferences(const Bind &Call) {
  llvm::SmallVector<PassingDifference, 2> Differences;
  const CppEntity &Target = *realTarget(Call);
  const CallLayout Layout(Call, Target);
  if (!Layout.Parameters)
    return Differences;
  auto Compare = [&](PassingDifference Pair) {
    const CppType &Taken = *Pair.Cpp->Type;
    if (Pair.givesAddress() != Taken.isIndirect() && !engine::isErased(Taken) &&
        !Taken.referent().is(CppType::Opaque) &&
        !engine::isObjectClass(Taken.referent()))
      Differences.push_back(Pair);
  };
  if (Layout.HasSelf)
    Compare({nullptr, &Target.Parameters.front()});
  for (auto [Script, Cpp] : Layout.pairs(Call))
    if (!Script->IsAdaptive)
      Compare({Script, Cpp});
  return Differences;
}

} // namespace bindcheck
