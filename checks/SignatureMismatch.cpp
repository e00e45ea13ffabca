#include "Check.h"

namespace bindcheck {

void checkSignatureMismatch(CheckContext &C) {
  C.reportSignatures(CheckId::SignatureMismatch, script::Misfit::Harmful);
}

} // namespace bindcheck
