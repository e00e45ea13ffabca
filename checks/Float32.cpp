#include "Check.h"

namespace bindcheck {

void checkFloat32(CheckContext &C) {
  C.reportArguments(CheckId::Float32, /*Floats=*/true);
  C.reportSignatures(CheckId::Float32, script::Misfit::Float);
}

} // namespace bindcheck
