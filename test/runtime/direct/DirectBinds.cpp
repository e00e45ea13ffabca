// Registers DirectWorld.h with the script engine.
#include "DirectWorld.h"

#include "DirectDelegate.h"
#include "EitherBinder.h"

template <>
UEnum* StaticEnum<EReflected>()
{
	static UEnum Enum("EReflected");
	return &Enum;
}

DIRECT_DELEGATE_TYPE("FChange", FChange);
DIRECT_DELEGATE_TYPE("FNetId", FNetId);
DIRECT_DELEGATE_TYPE("EWide", EWide);

// For each member of the world, the script type FOn<Member> and a property of that type.
#define FOR_EACH_DELEGATE(Macro) \
	Macro(Signal); \
	Macro(Counted); \
	Macro(Single); \
	Macro(Ask); \
	Macro(Aimed); \
	Macro(ThreadSafe); \
	Macro(Numbers); \
	Macro(Floats); \
	Macro(Enums); \
	Macro(Values); \
	Macro(Outputs); \
	Macro(Objects); \
	Macro(Pointers); \
	Macro(Shared); \
	Macro(Identified); \
	Macro(Arrays); \
	Macro(Moved); \
	Macro(FloatOutput); \
	Macro(DoubleOutput); \
	Macro(ByteOutput); \
	Macro(EnumOutputs); \
	Macro(AskFloat); \
	Macro(AskEnum); \
	Macro(AskChange); \
	Macro(AskActor)
#define REGISTER_TYPE(Member) DIRECT_DELEGATE(FOn##Member, decltype(FDirectWorld::Member))
#define REGISTER_PROPERTY(Member) World.Property("FOn" #Member " " #Member, &FDirectWorld::Member)

FOR_EACH_DELEGATE(REGISTER_TYPE);

// The same C++ types again, under other names.
using FCounted = decltype(FDirectWorld::Counted);
using FSingle = decltype(FDirectWorld::Single);
DIRECT_DELEGATE_LISTEN_ONLY(FCountedListeners, FCounted);
DIRECT_DELEGATE_LISTEN_ONLY(FSingleListener, FSingle);
DIRECT_DELEGATE(FCountedRegistration, FCounted::RegistrationType);
DIRECT_DELEGATE(FSingleRegistration, FSingle::RegistrationType);

TEST_BIND(BindDirectTypes, Early, TypeDeclarations)
{
	TEST_ROOT(ReferenceClass)("UGame", nullptr);
	TEST_ROOT(ValueClass)<FChange>("FChange");
	TEST_ROOT(ValueClass)<FNetId>("FNetId");

	auto Reflected = TEST_ROOT(Enum)("EReflected");
	Reflected["Low"] = EReflected::Low;
	Reflected["High"] = EReflected::High;
	auto Wide = TEST_ROOT(Enum)("EWide");
	Wide["Near"] = Near;
	Wide["Far"] = Far;
}

TEST_BIND(BindDirectWorld, Normal, ExplicitBindings)
{
	auto Change = TEST_ROOT(ExistingClass)("FChange");
	Change.Constructor("void f()", [](FChange* Address) { new (Address) FChange(); });
	Change.Destructor("void f()", [](FChange* Self) { Self->~FChange(); });
	Change.Method("FChange& opAssign(const FChange& Other)",
		[](FChange& Self, const FChange& Other) -> FChange& { return Self = Other; });
	Change.Property("FString Name", &FChange::Name);
	Change.Property("int Amount", &FChange::Amount);
	TEST_ROOT(ExistingClass)("FNetId").Method("int GetNumber() const", &FNetId::GetNumber);

	auto World = TEST_ROOT(ExistingClass)("UGame");
	FOR_EACH_DELEGATE(REGISTER_PROPERTY);
	World.Property("AActor Actor", &FDirectWorld::ActorPointer);
	World.Method("FOnCounted& OnCounted()", [](FDirectWorld* Self) -> FCounted& { return Self->Counted; });
	World.Method(
		"FCountedListeners& CountedListeners()", [](FDirectWorld* Self) -> FCounted& { return Self->Counted; });
	World.Method("FSingleListener& SingleListener()", [](FDirectWorld* Self) -> FSingle& { return Self->Single; });
	World.Method("FCountedRegistration& CountedRegistration()",
		[](FDirectWorld* Self) -> FCounted::RegistrationType& { return Self->Counted; });
	World.Method("FSingleRegistration& SingleRegistration()",
		[](FDirectWorld* Self) -> FSingle::RegistrationType& { return Self->Single; });
	World.Method("FDelegateHandle AddCountedHandler(const FOnSingle& Handler)",
		[](FDirectWorld* Self, const FSingle& Handler) { return Self->Counted.Add(Handler); });

	TEST_ROOT(BindGlobalFunction)("UGame Game()", [] { return GDirectWorld; });
	TEST_ROOT(BindGlobalFunction)("void Destroy()", [] { GDirectWorld->Doomed->Reset(); });
	TEST_ROOT(BindGlobalFunction)("void Release()", [] { GDirectWorld->NetId.Reset(); });
	TEST_ROOT(BindGlobalFunction)("void Grow()", [] { GDirectWorld->Grow(); });
	TEST_ROOT(BindGlobalFunction)("float32& StockLevel()", []() -> float& { return GDirectWorld->Stock->Level; });
	TEST_ROOT(BindGlobalFunction)("EReflected& StockByte()", []() -> EReflected& { return GDirectWorld->Stock->Byte; });
	TEST_ROOT(BindGlobalFunction)("FChange& StockChange()", []() -> FChange& { return GDirectWorld->Stock->Change; });
	TEST_ROOT(BindGlobalFunction)(
		"bool IsWorldContext(UObject Object)", [](UObject* Object) { return Object == StandIn::GWorldContext; });
}

struct FUnregistered
{
};
struct FMisnamed
{
	uint8 Byte;
};
DIRECT_DELEGATE_TYPE("FUnregistered", FUnregistered);
DIRECT_DELEGATE_TYPE("FVector", FMisnamed);

// These log errors at start-up, so they are bound only for the test that expects that, and not by DIRECT_DELEGATE.
template <typename NativeType>
static void BindWithInstance(FAngelscriptBinds Binds, const ANSICHAR* Name)
{
	static NativeType Delegate;
	DirectDelegatePrivate::BindDelegate<NativeType, false>(Binds, Name);
	StandIn::AddGlobalVariable(FString(Name) + " The" + Name, &Delegate);
}

TEST_BIND(BindUnusable, Late, Finalization)
{
	if (GBindUnregisteredDelegate)
	{
		using FOnUnregistered = TMulticastDelegate<void(const FUnregistered&)>;
		BindWithInstance<FOnUnregistered>(
			TEST_ROOT(ValueClass) < FOnUnregistered > ("FOnUnregistered"), "FOnUnregistered");
	}
	if (GBindMisnamedDelegate)
	{
		using FOnMisnamed = TMulticastDelegate<void(const FMisnamed&)>;
		BindWithInstance<FOnMisnamed>(TEST_ROOT(ValueClass) < FOnMisnamed > ("FOnMisnamed"), "FOnMisnamed");
	}
}
