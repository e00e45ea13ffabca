// A BIND macro in a header, or in a source file that another includes. It
// defines global objects, so every file that compiles it registers the wrapper.

#include "support/CheckContext.h"

namespace bindcheck {

void checkBindPlacement(CheckContext &C) {
  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    if (Macro.Placement == WrapperBind::SourceFile)
      continue;
    C.Reports
        .add(CheckId::BindPlacement, Site::argument(Macro, Macro.Name),
             "the BIND of " + quote(Macro.Name.Text) +
                 (Macro.Placement == WrapperBind::Header
                      ? " is in a header"
                      : " is in a source file that another file includes") +
                 "; move it to a .cpp file that nothing includes")
        .effect(Severity::High,
                "each file that compiles it registers the wrapper's methods "
                "again, which is an error at start-up")
        .note(Macro.IncludedAt, "the file is included here");
  }
}

} // namespace bindcheck
