// One bind, and no finding.
#include "Thing.h"

const FAngelscriptBinds::FBind Clean(FAngelscriptBinds::EOrder::Late, [] {
  auto Thing = FAngelscriptBinds::ExistingClass("FThing");
  Thing.Method("void reset()", &FThing::reset);
});
