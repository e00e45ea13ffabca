#include "support/Finding.h"
#include "engine/BuildTools.h"

namespace bindcheck {

bool Finding::needsOtherFilesForFix() const {
  return MayShareFixedText && engine::isHeaderPath(At.path());
}

void Finding::addUsesOf(const Finding &Repeat) {
  OtherUses.insert(Repeat.OtherUses.begin(), Repeat.OtherUses.end());
  OtherUses.insert({Repeat.Check, Repeat.Subject, Repeat.Instance});
  OtherUses.insert({Check, Subject, Instance});
  llvm::append_range(FixCarriers, Repeat.FixCarriers);
  // The subject must not depend on which use comes first.
  if (Repeat.Check == Check && Repeat.Subject < Subject) {
    Subject = Repeat.Subject;
    Instance = Repeat.Instance;
  }
  OtherUses.erase({Check, Subject, Instance});
}

} // namespace bindcheck
