class UPlayer : UObject
{
	UFUNCTION()
	void Equip(UWeapon Weapon)
	{
		Print("equipped, range " + Weapon.GetRange());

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
