// The delegates that the scripts use: both kinds, at zero, two and nine parameters.
#pragma once

#include "DelegateWrapper.h"

// clang-format off
DECLARE_DELEGATE(FSingleZero);
DECLARE_DYNAMIC_DELEGATE(FSingleZero_Dynamic);
DELEGATE_WRAPPER(FSingleZero);

DECLARE_DELEGATE_TwoParams(FSingleTwo, float, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FSingleTwo_Dynamic, float, Level, int32&, Count);
DELEGATE_WRAPPER_TwoParams(FSingleTwo, float, Level, int32&, Count);

DECLARE_DELEGATE_NineParams(FSingleNine,
	float, double, const FVector&, FVector, AActor*, FVector&, bool, const FString&, uint8);
DECLARE_DYNAMIC_DELEGATE_NineParams(FSingleNine_Dynamic, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast);
DELEGATE_WRAPPER_NineParams(FSingleNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast);

DECLARE_MULTICAST_DELEGATE(FMultiZero);
DECLARE_DYNAMIC_DELEGATE(FMultiZero_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FMultiZero);

DECLARE_MULTICAST_DELEGATE_TwoParams(FMultiTwo, float, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FMultiTwo_Dynamic, float, Level, int32&, Count);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FMultiTwo, float, Level, int32&, Count);

DECLARE_MULTICAST_DELEGATE_NineParams(FMultiNine,
	float, double, const FVector&, FVector, AActor*, FVector&, bool, const FString&, uint8);
DECLARE_DYNAMIC_DELEGATE_NineParams(FMultiNine_Dynamic, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast);
MULTICAST_DELEGATE_WRAPPER_NineParams(FMultiNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast);

// The registration base of FMultiZero, wrapped as a delegate in its own right.
using FListenZero = FMultiZero::RegistrationType;
DECLARE_DYNAMIC_DELEGATE(FListenZero_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FListenZero);
// clang-format on

/** Everything a script can reach. It calls a delegate's name, as in MultiTwo(), for its wrapper. */
struct FTestWorld
{
	FSingleZero SingleZero;
	FSingleTwo SingleTwo;
	FSingleNine SingleNine;
	FMultiZero MultiZero;
	FMultiTwo MultiTwo;
	FMultiNine MultiNine;

	/** The script's GetActor(). */
	AActor Actor;
};

inline FTestWorld* GWorld = nullptr;
