#pragma once

#include "CoreMinimal.h"
#include "DelegateWrapper.h"
#include "UObject/ObjectMacros.h"

#include "Weapon.generated.h"

// These three reach scripts through DelegateWrapper.h. Each needs a twin, and a wrapper that ends in a semicolon.
DECLARE_MULTICAST_DELEGATE_OneParam(FOnCharge, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnCharge, float, Level);

DECLARE_MULTICAST_DELEGATE_OneParam(FOnHit, AActor*);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, AActor*, Target);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnHit, AActor*, Target);

DECLARE_DELEGATE_TwoParams(FOnDamage, bool, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnDamage_Dynamic, bool, bCritical, UPARAM(ref) int32&, Damage);
DELEGATE_WRAPPER_TwoParams(FOnDamage, bool, bCritical, int32&, Damage);

struct FAmmoChange
{
	int32 Before;
	int32 After;
};

// These two can have no twin, because the struct is not reflected and the second has a result. DirectBinds.cpp gives
// them to scripts through DirectDelegate.h, which needs nothing here.
DECLARE_MULTICAST_DELEGATE_OneParam(FOnAmmoChanged, const FAmmoChange&);
DECLARE_DELEGATE_RetVal_OneParam(bool, FCanFire, AActor*);

UCLASS()
class UWeapon : public UActorComponent
{
	GENERATED_BODY()

public:
	double GetRange() const { return Range; }

	/** Returns the damage dealt. */
	int32 Fire(AActor* Target)
	{
		if (CanFire.IsBound() && !CanFire.Execute(Target))
		{
			return 0;
		}
		--Ammo;
		AmmoChanged.Broadcast({Ammo + 1, Ammo});
		Charged.Broadcast(0.75f);
		Hit.Broadcast(Target);
		int32 Damage = 10;
		Damaged.ExecuteIfBound(true, Damage);
		return Damage;
	}

	FOnCharge Charged;
	FOnHit Hit;
	FOnDamage Damaged;
	FOnAmmoChanged AmmoChanged;
	FCanFire CanFire;

private:
	UPROPERTY()
	double Range = 12.5;

	UPROPERTY()
	int32 Ammo = 6;
};
