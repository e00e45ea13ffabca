#include "support/Finding.h"
#include "engine/BuildTools.h"

namespace bindcheck {

bool Finding::needsOtherFilesForFix() const {
  return MayShareFixedText && engine::isHeaderPath(At.path());
}

void Finding::addUsesOf(const Finding &Repeat) {
  OtherUses.insert(Repeat.OtherUses.begin(), Repeat.OtherUses.end());
  OtherUses.insert({Repeat.Check, Repeat.Subject});
  OtherUses.insert({Check, Subject});
  // The subject must not depend on which use comes first.
  if (Repeat.Check == Check)
    Subject = std::min(Subject, Repeat.Subject);
  OtherUses.erase({Check, Subject});
}

} // namespace bindcheck
