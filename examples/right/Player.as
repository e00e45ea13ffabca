class UPlayer : UObject
{
	UFUNCTION()
	void Equip(UWeapon Weapon)
	{
		Print("equipped, range " + Weapon.GetRange());

		// DirectDelegate.h: name the handler.
		Weapon.OnAmmoChanged().Add(this, n"HandleAmmo");
		Weapon.CanFire.Bind(this, n"IsInRange");

		// DelegateWrapper.h: bind a twin, and hand it over.
		FOnCharge_Dynamic Charge;
		Charge.BindUFunction(this, n"HandleCharge");
		Weapon.OnCharge().AddDynamicDelegate(Charge);

		FOnHit_Dynamic Hit;
		Hit.BindUFunction(this, n"HandleHit");
		Weapon.OnHit().AddDynamicDelegate(Hit);

		FOnDamage_Dynamic Damage;
		Damage.BindUFunction(this, n"HandleDamage");
		Weapon.OnDamage().BindDynamicDelegate(Damage);
	}

	void HandleAmmo(const FAmmoChange& Change)
	{
		Print("ammo went from " + Change.Before + " to " + Change.After);
	}

	bool IsInRange(AActor Target)
	{
		Print("asked whether to fire");
		return Target.GetActorLocation().X < 10;
	}

	UFUNCTION()
	void HandleCharge(float32 Level)
	{
		Print("charged to " + Level);
	}

	UFUNCTION()
	void HandleHit(AActor Target)
	{
		Print("hit the actor at X=" + Target.GetActorLocation().X);
	}

	UFUNCTION()
	void HandleDamage(bool bCritical, int& Damage)
	{
		if (bCritical)
		{
			Damage *= 3;
		}
	}
}
