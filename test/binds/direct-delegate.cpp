// A type of DirectDelegate.h is checked like any other, with either binder.
//
// RUN: %check %s
// RUN: %check %s -- -iquote%root/test/engine/NewerPort -DANGELSCRIPT_NEWER_BINDER=1

#include "DirectDelegate.h"
#include "GameFramework/Actor.h"

DECLARE_MULTICAST_DELEGATE_OneParam(FOnCharge, float);
DECLARE_DELEGATE_RetVal_OneParam(bool, FCanFire, int32);
DIRECT_DELEGATE(FChargeEvent, FOnCharge);
DIRECT_DELEGATE_LISTEN_ONLY(FFireQuery, FCanFire);
DIRECT_DELEGATE(FCanFire, FCanFire);

class UWeapon : public UObject {
public:
  FOnCharge OnCharge;
  FCanFire CanFire;
};

static void bindWeapon(FAngelscriptBinds Weapon) {
  Weapon.Property("FChargeEvent OnCharge", &UWeapon::OnCharge);
  Weapon.Method("FFireQuery& A()", [](UWeapon *Self) -> FCanFire & { return Self->CanFire; });
  Weapon.Method("FDelegateHandle B(const FCanFire& Query)", [](UWeapon *, const FCanFire &) { return FDelegateHandle(); });

  Weapon.Property("FChargeEvent CanFire", &UWeapon::CanFire);
  // CHECK: :[[@LINE-1]]:20: warning: property 'CanFire' is 'FChargeEvent' in script, but 'FCanFire' in C++; script's 'FChargeEvent' is registered for 'TMulticastDelegate<void (float)>' [bindcheck-signature-mismatch]
  Weapon.Method("FChargeEvent C()", [](UWeapon *Self) -> FOnCharge & { return Self->OnCharge; });
  // CHECK: :[[@LINE-1]]:18: warning: the result of 'C' is a value in script, but C++ returns 'FOnCharge&' [bindcheck-signature-mismatch]
}

static void bindEarly(FAngelscriptBinds Weapon) {
  Weapon.GenericMethod("void D(FChargeEvent& Event)", nullptr);
  // CHECK: :[[@LINE-1]]:32: warning: 'FChargeEvent' is used {{.*}} [bindcheck-registration-order]
}

#if ANGELSCRIPT_NEWER_BINDER
const FAngelscriptBind Weapon(TEXT("Weapon"), EAngelscriptBindPhase::ExplicitBindings,
    [](FAngelscriptBinds &Root) { bindWeapon(Root.ExistingClassForTarget("UWeapon")); });
const FAngelscriptBind Early(TEXT("Armoury"), EAngelscriptBindPhase::TypeDeclarations,
    [](FAngelscriptBinds &Root) { bindEarly(Root.ValueClassForTarget("FRack", 4)); });
#else
const FAngelscriptBinds::FBind Weapon([] { bindWeapon(FAngelscriptBinds::ExistingClass("UWeapon")); });
const FAngelscriptBinds::FBind Early(-201, [] { bindEarly(FAngelscriptBinds::ValueClass("FRack", 4)); });
#endif
