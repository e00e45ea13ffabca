// One finding, of bindcheck-float32, with a fix.
#include "Thing.h"

const FAngelscriptBinds::FBind Faulty(FAngelscriptBinds::EOrder::Late, [] {
  auto Thing = FAngelscriptBinds::ExistingClass("FThing");
  Thing.Method("float get() const", &FThing::get);
});
