// The script types that the engine itself provides, at the engine's orders.
#include "HostState.h"
#include "ScriptHost.h"

#include <cstdio>

using namespace StandIn;

namespace
{
/** Turns a script's string literals into FStrings. */
class FStringFactory : public Stock::asIStringFactory
{
public:
	const void* GetStringConstant(const char* Data, asUINT Length) override
	{
		return new FString(std::string(Data, Length).c_str());
	}

	int ReleaseStringConstant(const void* String) override
	{
		delete static_cast<const FString*>(String);
		return Stock::asSUCCESS;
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
		return Stock::asSUCCESS;
	}
};

template <typename T>
void BindPlainData(const FString& Name)
{
	FBindFlags Flags;
	Flags.bPOD = true;
	AddValueType(Name, sizeof(T), Flags);
	AddConstructor(Name, "void f()", Erase([](T* Address) { new (Address) T(); }));
}

void BindString()
{
	AddValueType("FString", sizeof(FString), FBindFlags());
	AddConstructor("FString", "void f()", Erase([](FString* Address) { new (Address) FString(); }));
	AddDestructor("FString", "void f()", Erase([](FString* Self) { Self->~FString(); }));
	AddMethod("FString", "FString& opAssign(const FString& Other)",
		Erase([](FString& Self, const FString& Other) -> FString& { return Self = Other; }));
	AddMethod("FString", "bool opEquals(const FString& Other) const",
		Erase([](const FString& Self, const FString& Other) { return Self == Other; }));
	AddMethod("FString", "FString opAdd(const FString& Other) const",
		Erase([](const FString& Self, const FString& Other) { return Self + Other; }));
	AddMethod("FString", "FString opAdd(float64 Number) const",
		Erase(
			[](const FString& Self, double Number)
			{
				char Digits[32];
				std::snprintf(Digits, sizeof(Digits), "%g", Number);
				return Self + Digits;
			}));

	static FStringFactory Factory;
	Host().Engine->RegisterStringFactory("FString", &Factory);
}

void BindEarlyTypes()
{
	AddReferenceType("UObject");
	BindString();
	BindScriptArray();

	BindPlainData<FVector>("FVector");
	AddConstructor("FVector", "void f(float64 X, float64 Y, float64 Z)",
		Erase([](FVector* Address, double X, double Y, double Z) { new (Address) FVector(X, Y, Z); }));
	AddProperty("FVector", "float64 X", OffsetOf(&FVector::X));
	AddProperty("FVector", "float64 Y", OffsetOf(&FVector::Y));
	AddProperty("FVector", "float64 Z", OffsetOf(&FVector::Z));

	AddReferenceType("AActor");
	AddMethod("AActor", "UObject opImplCast()", Erase([](AActor* Self) -> UObject* { return Self; }));
	AddMethod("AActor", "FVector GetActorLocation() const", Erase(&AActor::GetActorLocation));
}

void BindNames()
{
	BindPlainData<FName>("FName");
	AddConstructor("FName", "void f(const FString& Text)",
		Erase([](FName* Address, const FString& Text) { new (Address) FName(Text); }));
	AddMethod("FName", "FString ToString() const", Erase(&FName::ToString));

	BindPlainData<FGameplayTag>("FGameplayTag");
	AddMethod("FGameplayTag", "FName GetTagName() const", Erase(&FGameplayTag::GetTagName));
}

void BindDynamicDelegateMethods()
{
	for (const FString& Name : Host().DynamicDelegates)
	{
		AddMethod(
			Name, "void BindUFunction(UObject Object, const FName& Function)", Erase(&FScriptDelegate::BindUFunction));
	}
}
} // namespace

std::vector<FQueuedBind> StandIn::GetEngineBinds(bool bNewerBinder)
{
	if (bNewerBinder)
	{
		const FString Module = "AngelscriptRuntime";
		return {{0, &BindEarlyTypes, Module, "EarlyTypes"}, {0, &BindNames, Module, "Names"},
			{2, &BindDynamicDelegateMethods, Module, "Delegates"}};
	}
	return {{-100, &BindEarlyTypes}, {-99, &BindNames}, {0, &BindDynamicDelegateMethods}};
}

void FScriptHost::ReflectScriptDelegate(const FString& Name)
{
	BindPlainData<FScriptDelegate>(Name);
	Host().DynamicDelegates.Add(Name);
}
