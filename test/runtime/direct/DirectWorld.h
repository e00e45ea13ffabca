// The delegates that the scripts in this folder use. Scripts reach each as a property, as in Game().Signal.
#pragma once

#include "CoreMinimal.h"
#include "Templates/IsUEnumClass.h"
#include "UObject/Class.h"

/** Not reflected, and it owns memory, so a missing or repeated destructor shows under AddressSanitizer. */
struct FChange
{
	FString Name = "default";
	int32 Amount = 0;
};

/** Can be neither made by default nor copied. */
struct FNetId
{
	virtual ~FNetId() = default;
	virtual int32 GetNumber() const = 0;
};

enum class EReflected : uint8
{
	Low,
	High = 200,
};

template <>
struct TIsUEnumClass<EReflected>
{
	static constexpr bool Value = true;
};

template <>
UEnum* StaticEnum<EReflected>();

/** Four bytes in C++, and one in script. */
enum EWide : int32
{
	BelowScript = -1,
	Near = 1,
	Far = 130,
	BeyondScript = 300,
};

class UTurret : public UObject
{
public:
	DECLARE_EVENT_OneParam(UTurret, FOnAimed, int32);
};

/** Variables that move, as the elements of a growing array do. */
struct FStock
{
	float Level = 1.5f;
	EReflected Byte = EReflected::Low;
	/** An enum of stock AngelScript has four bytes, where the fork's has one. */
	uint8 RestOfByte[3] = {};
	EWide Wide = Near;
	FChange Change;
};

struct FDirectWorld
{
	TMulticastDelegate<void()> Signal;
	TMulticastDelegate<void(int32)> Counted;
	TDelegate<void(int32)> Single;
	TDelegate<int32(int32)> Ask;
	UTurret::FOnAimed Aimed;
	TMulticastDelegate<void(int32), FDefaultTSDelegateUserPolicy> ThreadSafe;

	TMulticastDelegate<void(bool, int8, int16, int64, uint8, uint16, uint32, uint64, double)> Numbers;
	TMulticastDelegate<void(float, const float&, float&)> Floats;
	TMulticastDelegate<void(EReflected, EWide, TEnumAsByte<EWide>)> Enums;
	TMulticastDelegate<void(const FChange&, FChange, FGameplayTag, const FString&)> Values;
	TMulticastDelegate<void(int32&, FChange&, AActor*&)> Outputs;
	TMulticastDelegate<void(AActor*, const AActor*, AActor&)> Objects;
	TMulticastDelegate<void(const FChange*, FChange*)> Pointers;
	TMulticastDelegate<void(TSharedPtr<FChange>, const TSharedRef<const FChange>&)> Shared;
	TMulticastDelegate<void(const TSharedPtr<const FNetId>&)> Identified;
	TMulticastDelegate<void(const TArray<int32>&, TArray<AActor*>&)> Arrays;
	TDelegate<void(FChange&&)> Moved;

	TMulticastDelegate<void(float&)> FloatOutput;
	TMulticastDelegate<void(double&)> DoubleOutput;
	TMulticastDelegate<void(EReflected&)> ByteOutput;
	TMulticastDelegate<void(EReflected&, EWide&)> EnumOutputs;

	TDelegate<float()> AskFloat;
	TDelegate<EWide()> AskEnum;
	TDelegate<FChange()> AskChange;
	TDelegate<AActor*()> AskActor;

	/** The script's Game().Actor. */
	AActor Actor;
	AActor* ActorPointer = &Actor;

	/** What the script's Destroy() resets. */
	TSharedPtr<UObject>* Doomed = nullptr;

	/** What the script's Release() resets. */
	TSharedPtr<const FNetId> NetId;

	/** The script's Grow(). It frees the memory that Stock was in. */
	void Grow() { Stock = MakeShared<FStock>(*Stock.Get()); }
	TSharedPtr<FStock> Stock = MakeShared<FStock>();
};

inline FDirectWorld* GDirectWorld = nullptr;

// Whether the next engine gets TheFOnUnregistered, and TheFOnMisnamed, whose parameters scripts cannot have.
inline bool GBindUnregisteredDelegate = false;
inline bool GBindMisnamedDelegate = false;
