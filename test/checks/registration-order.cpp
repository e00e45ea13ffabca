// RUN: %check %s --option registered-types=FElsewhere=50

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

using Binds = FAngelscriptBinds;
using EOrder = Binds::EOrder;

struct FCoin {};
struct FPurse {};
enum class EMetal : uint8 { Gold };
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

Binds::FBind Coin(EOrder::Late, [] {
  GLOBAL("void Before(FCoin V)");
  // CHECK: :[[@LINE-1]]:23: warning: 'FCoin' is used at order 100, before the same bind registers it [bindcheck-registration-order]
  // CHECK-NEXT: :[[@LINE-2]]:23: note: at start-up the registration fails, and scripts do not see the member
  // CHECK-NEXT: :[[@LINE+1]]:38: note: 'FCoin' is registered here
  auto C = Binds::ValueClass<FCoin>("FCoin");
  C.GenericMethod("FCoin After(FCoin V)", Erased);
  Binds::Enum("EMetal");
  GLOBAL("void After(EMetal V)");
});

Binds::FBind Sooner([] {
  GLOBAL("FCoin A()");
  // CHECK: :[[@LINE-1]]:11: warning: 'FCoin' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
  // CHECK-NEXT: :[[@LINE-2]]:11: note: at start-up the registration fails, and scripts do not see the member
  // CHECK-NEXT: :[[@LINE-10]]:38: note: 'FCoin' is registered here
  GLOBAL("void B(const TArray<FCoin>& V)");
  // CHECK: :[[@LINE-1]]:31: warning: 'FCoin' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
  GLOBAL("void C(EMetal V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'EMetal' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
  // One registration fails, however often it names the type.
  GLOBAL("FCoin D(FCoin V)");
  // CHECK: :[[@LINE-1]]:11: warning: 'FCoin' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
  // Nothing is known of this name.
  GLOBAL("void E(FMystery V)");
});

Binds::FBind Tie(100, [] { GLOBAL("void F(FCoin V)"); });
// CHECK: :[[@LINE-1]]:43: warning: 'FCoin' is used at order 100, the same order at which it is registered [bindcheck-registration-order]
// CHECK-NEXT: :[[@LINE-2]]:43: note: binds of one order run in no fixed sequence; if this one runs first, its registration fails at start-up
// CHECK-NEXT: note: 'FCoin' is registered here

// Orders are constant expressions.
constexpr int32 after(EOrder Order) { return static_cast<int32>(Order) + 1; }
Binds::FBind Cast((int32)EOrder::Late + 1, [] { GLOBAL("void G(FCoin V)"); });
Binds::FBind Call(after(EOrder::Late), [] { GLOBAL("void H(FCoin V)"); });
Binds::FBind Low(after(EOrder::Normal), [] { GLOBAL("void I(FCoin V)"); });
// CHECK: :[[@LINE-1]]:61: warning: 'FCoin' is used at order 1, but is not registered until order 100 [bindcheck-registration-order]
int32 chooseOrder();
Binds::FBind Unknown(chooseOrder(), [] { GLOBAL("void J(FCoin V)"); });

// The class that a call is made on must be registered too.
Binds::FBind Existing([] {
  auto C = Binds::ExistingClass("FCoin");
  // CHECK: :[[@LINE-1]]:34: warning: 'FCoin' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
  // CHECK-NEXT: :[[@LINE-2]]:34: note: at start-up the registration fails, and scripts do not see the member
  // CHECK-NEXT: note: 'FCoin' is registered here
  C.GenericMethod("void K()", Erased);
  C.GenericMethod("void L()", Erased);
});
Binds::FBind OnlyNamed([] { Binds::ExistingClass("FCoin"); });

// The engine's own types.
Binds::FBind AtMinus101(-101, [] {
  GLOBAL("int M(bool V, float64 W)");
  GLOBAL("void N(FString V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FString' is used at order -101, but is not registered until order -100, by the engine [bindcheck-registration-order]
  // CHECK-NEXT: :[[@LINE-2]]:18: note: at start-up the registration fails, and scripts do not see the member
});
Binds::FBind AtMinus100(EOrder::Early, [] {
  GLOBAL("void O(AActor V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'AActor' is used at order -100, the same order at which it is registered, by the engine [bindcheck-registration-order]
  GLOBAL("void P(TArray<int> V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'TArray' is used at order -100, the same order at which it is registered, by the engine [bindcheck-registration-order]
});
Binds::FBind AtMinus99(-99, [] {
  GLOBAL("void Q(AActor A, FString B, FVector C, TArray<int> D)");
  GLOBAL("void R(FName V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FName' is used at order -99, the same order at which it is registered, by the engine [bindcheck-registration-order]
  GLOBAL("void S(TSet<int> V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'TSet' is used at order -99, the same order at which it is registered, by the engine [bindcheck-registration-order]
  GLOBAL("void T(FHitResult V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FHitResult' is used at order -99, the same order at which it is registered, by the engine [bindcheck-registration-order]
});
Binds::FBind AtMinus98(-98, [] { GLOBAL("void U(FName A, TMap<int, FHitResult> B)"); });

// A registration in sight outranks what the engine usually does.
Binds::FBind OwnText(-150, [] { Binds::ValueClass<FText>("FText"); });
Binds::FBind UseText(-149, [] { GLOBAL("void V(FText V)"); });

// The registered-types option.
Binds::FBind AtOption(50, [] { GLOBAL("void W(FElsewhere V)"); });
// CHECK: :[[@LINE-1]]:47: warning: 'FElsewhere' is used at order 50, the same order at which it is registered, by the option 'registered-types' [bindcheck-registration-order]
// CHECK-NEXT: :[[@LINE-2]]:47: note: binds of one order run in no fixed sequence; if this one runs first, its registration fails at start-up
Binds::FBind AfterOption(51, [] { GLOBAL("void X(FElsewhere V)"); });

// A BIND registers its wrapper at -200, and the wrapper's methods at 10100.
DECLARE_DELEGATE_OneParam(FOnPay, FCoin);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnPay_Dynamic, FCoin, Coin);
DELEGATE_WRAPPER_OneParam(FOnPay, FCoin, Coin);
DELEGATE_WRAPPER_BIND_OneParam(FOnPay, FCoin, Coin, FCoin);
Binds::FBind WithWrapper(-200, [] { GLOBAL("FOnPayWrapper Y()"); });
// CHECK: :[[@LINE-1]]:45: warning: 'FOnPayWrapper' is used at order -200, the same order at which it is registered [bindcheck-registration-order]
Binds::FBind AfterWrapper(-199, [] { GLOBAL("FOnPayWrapper Z()"); });

Binds::FBind Purse(10100, [] { Binds::ValueClass<FPurse>("FPurse"); });
DECLARE_DELEGATE_OneParam(FOnFill, FPurse);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnFill_Dynamic, FPurse, Purse);
DELEGATE_WRAPPER_OneParam(FOnFill, FPurse, Purse);
DELEGATE_WRAPPER_BIND_OneParam(FOnFill, FPurse, Purse, FPurse);
// CHECK: :[[@LINE-1]]:56: warning: 'FPurse' is used at order 10100, the same order at which it is registered [bindcheck-registration-order]
// CHECK-NEXT: :[[@LINE-2]]:56: note: binds of one order run in no fixed sequence; if this one runs first, its registration fails at start-up
// CHECK-NEXT: :[[@LINE-7]]:59: note: 'FPurse' is registered here

// Only a multicast BIND names FDelegateHandle.
Binds::FBind Handle(20000, [] { Binds::ValueClass<FDelegateHandle>("FDelegateHandle"); });
DECLARE_MULTICAST_DELEGATE(FOnRing);
DECLARE_DYNAMIC_DELEGATE(FOnRing_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnRing);
MULTICAST_DELEGATE_WRAPPER_BIND(FOnRing);
// CHECK: :[[@LINE-1]]:33: warning: 'FDelegateHandle' is used at order 10100, but is not registered until order 20000 [bindcheck-registration-order]
// CHECK-NEXT: :[[@LINE-2]]:33: note: at start-up the registration fails, and scripts do not see the member
// CHECK-NEXT: :[[@LINE-7]]:69: note: 'FDelegateHandle' is registered here
