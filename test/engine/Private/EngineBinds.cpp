// The script types that the engine itself provides, at the engine's orders.
#include "HostState.h"
#include "ScriptHost.h"

#include <cstdio>

using namespace StandIn;

namespace
{
/** Turns a script's string literals into FStrings. */
class FStringFactory : public asIStringFactory
{
public:
	const void* GetStringConstant(const char* Data, asUINT Length) override
	{
		return new FString(std::string(Data, Length).c_str());
	}

	int ReleaseStringConstant(const void* String) override
	{
		delete static_cast<const FString*>(String);
		return asSUCCESS;
	}

	int GetRawStringData(const void* String, char* Data, asUINT* Length) const override
	{
		const std::string Text = Narrow(*static_cast<const FString*>(String));
		if (Length)
		{
			*Length = static_cast<asUINT>(Text.size());
		}
		if (Data)
		{
			Text.copy(Data, Text.size());
		}
		return asSUCCESS;
	}
};

template <typename T>
FAngelscriptBinds BindPlainData(const FString& Name)
{
	FBindFlags Flags;
	Flags.bPOD = true;
	auto Type = FAngelscriptBinds::ValueClass<T>(Name, Flags);
	Type.Constructor("void f()", [](T* Address) { new (Address) T(); });
	return Type;
}

void BindString()
{
	auto String = FAngelscriptBinds::ValueClass<FString>("FString");
	String.Constructor("void f()", [](FString* Address) { new (Address) FString(); });
	String.Destructor("void f()", [](FString* Self) { Self->~FString(); });
	String.Method("FString& opAssign(const FString& Other)",
		[](FString& Self, const FString& Other) -> FString& { return Self = Other; });
	String.Method("bool opEquals(const FString& Other) const",
		[](const FString& Self, const FString& Other) { return Self == Other; });
	String.Method("FString opAdd(const FString& Other) const",
		[](const FString& Self, const FString& Other) { return Self + Other; });
	String.Method("FString opAdd(float64 Number) const",
		[](const FString& Self, double Number)
		{
			char Digits[32];
			std::snprintf(Digits, sizeof(Digits), "%g", Number);
			return Self + Digits;
		});

	static FStringFactory Factory;
	Host().Engine->RegisterStringFactory("FString", &Factory);
}

void BindEarlyTypes()
{
	FAngelscriptBinds::ReferenceClass("UObject", nullptr);
	BindString();

	auto Vector = BindPlainData<FVector>("FVector");
	Vector.Constructor("void f(float64 X, float64 Y, float64 Z)",
		[](FVector* Address, double X, double Y, double Z) { new (Address) FVector(X, Y, Z); });
	Vector.Property("float64 X", &FVector::X);
	Vector.Property("float64 Y", &FVector::Y);
	Vector.Property("float64 Z", &FVector::Z);

	auto Actor = FAngelscriptBinds::ReferenceClass("AActor", nullptr);
	Actor.Method("UObject opImplCast()", [](AActor* Self) -> UObject* { return Self; });
	Actor.Method("FVector GetActorLocation() const", &AActor::GetActorLocation);
}

void BindNames()
{
	auto Name = BindPlainData<FName>("FName");
	Name.Constructor(
		"void f(const FString& Text)", [](FName* Address, const FString& Text) { new (Address) FName(Text); });
	Name.Method("FString ToString() const", &FName::ToString);

	BindPlainData<FGameplayTag>("FGameplayTag").Method("FName GetTagName() const", &FGameplayTag::GetTagName);
}
} // namespace

void StandIn::QueueEngineBinds()
{
	static const FAngelscriptBinds::FBind Early(FAngelscriptBinds::EOrder::Early, &BindEarlyTypes);
	static const FAngelscriptBinds::FBind Names(static_cast<int32>(FAngelscriptBinds::EOrder::Early) + 1, &BindNames);
	static const FAngelscriptBinds::FBind DelegateMethods(FAngelscriptBinds::EOrder::Normal,
		[]
		{
			for (const FString& Name : Host().DynamicDelegates)
			{
				FAngelscriptBinds::ExistingClass(Name).Method(
					"void BindUFunction(UObject Object, const FName& Function)", &FScriptDelegate::BindUFunction);
			}
		});
}

void FScriptHost::ReflectScriptDelegate(const FString& Name)
{
	BindPlainData<FScriptDelegate>(Name);
	Host().DynamicDelegates.Add(Name);
}
