// Code that is reached twice need not register anything twice.
// RUN: %check %s

#include "AngelscriptBinds.h"
#include <initializer_list>

using B = FAngelscriptBinds;
#define GLOBAL(Text) B::BindGlobalFunction(Text, [] {})

static void ensure() {
  static const bool bDone = [] {
    GLOBAL("void Once()");
    GLOBAL("void Shared()");
    return true;
  }();
  (void)bDone;
}
struct FRegistry {
  FRegistry() { GLOBAL("void Single()"); }
  static void touch() { static FRegistry Instance; }
};
const B::FBind First([] {
  ensure();
  FRegistry::touch();
});
const B::FBind Second(1, [] {
  ensure();
  FRegistry::touch();
});
const B::FBind Third(2, [] { GLOBAL("void Shared()"); });
// CHECK: :[[@LINE-1]]:43: warning: 'Shared' is registered twice with the same parameters [bindcheck-duplicate-bind]

static void addCount(const B::FNamespace &) { GLOBAL("void Count()"); }

const B::FBind Others([] {
  for (int Step : {(GLOBAL("void InList()"), 1), 2})
    (void)Step;

  addCount(B::FNamespace("Audio"));
  addCount(B::FNamespace("Video"));

  auto Vector = B::ExistingClass("FVector");
  Vector.Method("void Clear()", [](FVector &) {});
  for (bool bLacks = !Vector.HasMethod("Clear"); bLacks; bLacks = false)
    Vector.Method("void Clear()", [](FVector &) {});
  while (false)
    Vector.Method("void Clear()", [](FVector &) {});

  auto Rotator = B::ExistingClass("FRotator");
  B *Current = &Vector;
  Current->Method("void Flip()", [](FRotator &) {});
  // CHECK: :[[@LINE-1]]:25: warning: 'Flip' is bound to 'FVector', {{.*}} [bindcheck-signature-mismatch]
  Current = &Rotator;
  Current->Method("void Clear()", [](FRotator &) {});
});
