// A helper has the order of the FBind that is sure to run it, by whatever route.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FKey {};
extern bool GEditor;
FString compute();
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

Binds::FBind Key(10, [] { Binds::ValueClass<FKey>("FKey"); });

static void byPointer() { GLOBAL("void A(FKey V)"); }
// CHECK: :[[@LINE-1]]:42: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
static void run(const TFunction<void()> &Step) { Step(); }
static void inTable() { GLOBAL("void B(FKey V)"); }
// CHECK: :[[@LINE-1]]:40: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
struct FStep {
  bool bLate;
  void (*Run)();
};
static const FStep Steps[] = {{false, inTable}, {false, [] { GLOBAL("void C(FKey V)"); }}};
// CHECK: :[[@LINE-1]]:77: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
static const FStep Mixed[] = {{true, [] { GLOBAL("void D(FKey V)"); }}};

Binds::FBind Routes(5, [] {
  void (*Pointer)() = &byPointer;
  Pointer();
  run([] { GLOBAL("void E(FKey V)"); });
  // CHECK: :[[@LINE-1]]:27: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
  for (const FStep &Step : Steps)
    Step.Run();
  const TFunction<void()> Local[] = {[] { GLOBAL("void F(FKey V)"); }};
  // CHECK: :[[@LINE-1]]:58: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
  for (const auto &Step : Local)
    Step();

  // It is not certain that these run here.
  for (const FStep &Step : Mixed)
    if (!Step.bLate)
      Step.Run();
  void (*Changed)() = [] { GLOBAL("void G(FKey V)"); };
  if (GEditor)
    Changed = [] {};
  Changed();
});

void startUp() {
  Binds::RegisterBinds(5, [] { GLOBAL("void H(FKey V)"); });
  // CHECK: :[[@LINE-1]]:47: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
  Binds::RegisterBinds(11, [] { GLOBAL("void I(FKey V)"); });
}

// The engine registers these later than their neighbours.
Binds::FBind Early(-99, [] { GLOBAL("void J(FVector A, FMatrix B)"); });
// CHECK: :[[@LINE-1]]:56: warning: 'FMatrix' is used at order -99, the same order at which it is registered, by the engine [bindcheck-registration-order]
Binds::FBind Normal([] { GLOBAL("void K(FJsonObject J)"); });
// CHECK: :[[@LINE-1]]:41: warning: 'FJsonObject' is used at order 0, but is not registered until order 100, by the engine [bindcheck-registration-order]
Binds::FBind Last(101, [] { GLOBAL("void L(FJsonObject J, FMatrix M)"); });

// A helper is read again for each new argument, whatever came before.
static FBindString pass(FBindString Text) { return Text; }
static void add(FBindString Text) { GLOBAL(pass(Text)); }
static void addLater(const char *Text) {
  auto Step = [&] { GLOBAL(Text); };
  Step();
}
Binds::FBind Arguments([] {
  add(compute());
  add("void M(float V)");
  // CHECK: :[[@LINE-1]]:15: warning: parameter 'V' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]
  addLater("void N()");
  addLater("void O()");
  addLater("void P()");
  addLater("void Q()");
  addLater("void R(float V)");
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]
});
