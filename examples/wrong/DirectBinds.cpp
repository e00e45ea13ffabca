#include "DirectDelegate.h"
#include "Weapon.h"

DIRECT_DELEGATE_TYPE("FAmmoChange", FAmmoChange);
DIRECT_DELEGATE_LISTEN_ONLY(FOnAmmoChanged, FOnAmmoChanged);
DIRECT_DELEGATE(FCanFire, FCanFire);

AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_AmmoChange(FAngelscriptBinds::EOrder::Early,
	[]
	{
		FBindFlags Flags;
		Flags.bPOD = true;
		auto Change = FAngelscriptBinds::ValueClass<FAmmoChange>("FAmmoChange", Flags);
		Change.Property("int Before", &FAmmoChange::Before);
		Change.Property("int After", &FAmmoChange::After);
	});

AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_WeaponDelegates(FAngelscriptBinds::EOrder::Late,
	[]
	{
		auto Weapon = FAngelscriptBinds::ExistingClass("UWeapon");
		Weapon.Method(
			"FOnAmmoChanged& OnAmmoChanged()", [](UWeapon* Self) -> FOnAmmoChanged& { return Self->AmmoChanged; });
		Weapon.Property("FCanFire CanFire", &UWeapon::CanFire);
	});
