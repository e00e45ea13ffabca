#include "Check.h"

namespace bindcheck {

void checkBindPlacement(CheckContext &C) {
  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    if (Each.Placement == WrapperBind::SourceFile)
      continue;
    C.Out
        .add(CheckId::BindPlacement, Each.Name.At,
             "the BIND of " + quote(Each.Name.Text) +
                 (Each.Placement == WrapperBind::Header
                      ? " is in a header"
                      : " is in a source file that another file includes") +
                 "; move it to a .cpp file that nothing includes")
        .effect("each file that compiles it registers the wrapper's methods "
                "again, which is an error at start-up")
        .note(Each.IncludedAt, "the file is included here");
  }
}

} // namespace bindcheck
