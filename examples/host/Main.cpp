// Plays the engine's part for the example module: registers what reflection would, runs the script and fires once.
#include "ScriptHost.h"
#include "Weapon.h"

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

static std::string ToStdString(const FString& String)
{
	const std::u16string_view Text = *String;
	return {Text.begin(), Text.end()};
}

static void Reflect()
{
	FAngelscriptBinds::ReferenceClass("UWeapon", nullptr);
	FScriptHost::ReflectDelegate<FOnCharge_Dynamic>("FOnCharge_Dynamic");
	FScriptHost::ReflectDelegate<FOnHit_Dynamic>("FOnHit_Dynamic");
	FScriptHost::ReflectDelegate<FOnDamage_Dynamic>("FOnDamage_Dynamic");
}

static void BindPrint()
{
	FAngelscriptBinds::BindGlobalFunction("void Print(const FString& Text)",
		[](const FString& Text) { std::cout << "script: " << ToStdString(Text) << '\n'; });
}

AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_Reflected(FAngelscriptBinds::EOrder::Early, &Reflect);
AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_Print(FAngelscriptBinds::EOrder::Normal, &BindPrint);

static bool Play(FScriptHost& Host)
{
	const TSharedPtr<UObject> Player = Host.NewObject("UPlayer");
	if (!Player.IsValid())
	{
		std::cerr << "the script has no class UPlayer\n";
		return false;
	}

	UWeapon Weapon;
	UWeapon* Argument = &Weapon;
	void* const Arguments[] = {static_cast<void*>(&Argument)};
	Player->ProcessEvent("Equip", Arguments, nullptr);

	AActor Target;
	Target.SetActorLocation(FVector(8, 0, 0));
	const int32 Damage = Weapon.Fire(&Target);
	std::cout << "C++: dealt " << Damage << " damage\n";
	return true;
}

int main(int ArgCount, char** Args)
{
	std::ostringstream Script;
	if (ArgCount != 2 || !(Script << std::ifstream(Args[1]).rdbuf()))
	{
		std::cerr << "expected one argument: a script file that can be read\n";
		return 2;
	}

	FScriptHost Host;
	const bool bPlayed = Host.Compile(Script.str().c_str()) && Play(Host);
	std::cerr << ToStdString(Host.GetErrors());
	return bPlayed && Host.GetErrors().IsEmpty() ? 0 : 1;
}
