// A wrong registration is reported where it is, and not at its uses.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FDescription {
  int64 Name, Size;
};
enum class EDoorFlags { Open };
enum class EGateFlags { Open };
struct FCoin {
  int32 Value;
  int32 Get() const;
};
struct FGem {
  int32 Carats;
};

static void bindFlags(const char *Name) {
  Binds::ValueClass<FDescription>(Name);
  // CHECK: :[[@LINE-1]]:35: warning: 'EDoorFlags' and 1 other name are registered for 'FDescription', but 3 binds take them for another type, such as 'EDoorFlags' [bindcheck-value-class]
  // CHECK-NEXT: note: {{.*}} (severity: high)
}

Binds::FBind Types(-100, [] {
  bindFlags("EGateFlags");
  bindFlags("EDoorFlags");
  Binds::ValueClass<FGem>("FCoin");
  // CHECK: :[[@LINE-1]]:28: warning: 'FCoin' is registered for 'FGem', but 2 binds take it for another type, such as 'FCoin' [bindcheck-value-class]
  Binds::ValueClass<FGem>("FJewel");
});

Binds::FBind Uses([] {
  Binds::BindGlobalFunction("void A(EDoorFlags V)", [](EDoorFlags) {});
  Binds::BindGlobalFunction("EDoorFlags B()", [] { return 0; });
  Binds::BindGlobalFunction("void C(EGateFlags V)", [](EGateFlags) {});
  Binds::ExistingClass("FCoin").Method("int Get() const", &FCoin::Get);
  Binds::BindGlobalFunction("void D(FCoin V)", [](FCoin) {});

  // This one would be wrong with the right registration too.
  Binds::BindGlobalFunction("void E(EGateFlags V)", [](FString) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]

  // Mending this registration would break as many binds as it mends.
  Binds::BindGlobalFunction("void F(FJewel V)", [](FGem) {});
  Binds::BindGlobalFunction("void G(FJewel V)", [](FCoin) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void H(FJewel V)", [](FCoin) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
});
