#include "Check.h"

namespace bindcheck {

void checkScriptType(CheckContext &C) {
  C.reportArguments(CheckId::ScriptType, /*Floats=*/false);
}

} // namespace bindcheck
