// Lines a declaration string up with the C++ that it is bound to.

#ifndef BINDCHECK_JUDGE_SIGNATURES_H
#define BINDCHECK_JUDGE_SIGNATURES_H

#include "script/TypeRules.h"

namespace bindcheck {

struct SignatureFault {
  const Bind *In = nullptr;
  /// Its Problem is a whole message.
  script::Misfit What;
  /// The C++ side, if one is known.
  Location CppAt = Location::None;
  std::string CppNote;
};

std::vector<SignatureFault>
findSignatureFaults(const Facts &Known, const script::TypeCatalog &Types);

} // namespace bindcheck

#endif
