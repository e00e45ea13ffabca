#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "Weapon.h"

DELEGATE_WRAPPER_REGISTER_HANDLE();

MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, float, Level, float);
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnHit, AActor*, Target, AActor*);
DELEGATE_WRAPPER_BIND_TwoParams(FOnDamage, bool, bCritical, int32&, Damage, int32&, bool);

AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_Weapon(FAngelscriptBinds::EOrder::Late,
	[]
	{
		auto Weapon = FAngelscriptBinds::ExistingClass("UWeapon");
		Weapon.Method("float32 GetRange() const", &UWeapon::GetRange);
		Weapon.Method("FOnChargeWrapper OnCharge()", [](UWeapon* Self) { return FOnChargeWrapper(Self->Charged); });
		Weapon.Method("FOnHitWrapper OnHit()", [](UWeapon* Self) { return FOnHitWrapper(Self->Hit); });
		Weapon.Method("FOnDamageWrapper OnDamage()", [](UWeapon* Self) { return FOnDamageWrapper(Self->Damaged); });
	});
