// All forty macros. Each parameter has a type of its own, so a macro that mixes up its arguments does not compile.
#include "DelegateWrapper.h"

#ifdef AS_FORCE_LINK
#error "DelegateWrapper.h must not include the Angelscript headers"
#endif

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"

// clang-format off
DELEGATE_WRAPPER_REGISTER_HANDLE()

DECLARE_DELEGATE(FSingleZero);
DECLARE_DYNAMIC_DELEGATE(FSingleZero_Dynamic);
DELEGATE_WRAPPER(FSingleZero)
DELEGATE_WRAPPER_BIND(FSingleZero)

DECLARE_DELEGATE_OneParam(FSingleOne, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FSingleOne_Dynamic, float, A);
DELEGATE_WRAPPER_OneParam(FSingleOne, float, A)
DELEGATE_WRAPPER_BIND_OneParam(FSingleOne, float, A, float32)

DECLARE_DELEGATE_TwoParams(FSingleTwo, float, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FSingleTwo_Dynamic, float, A, int32&, B);
DELEGATE_WRAPPER_TwoParams(FSingleTwo, float, A, int32&, B)
DELEGATE_WRAPPER_BIND_TwoParams(FSingleTwo, float, A, int32&, B, float32, int&)

DECLARE_DELEGATE_ThreeParams(FSingleThree, float, int32&, AActor*);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FSingleThree_Dynamic, float, A, int32&, B, AActor*, C);
DELEGATE_WRAPPER_ThreeParams(FSingleThree, float, A, int32&, B, AActor*, C)
DELEGATE_WRAPPER_BIND_ThreeParams(FSingleThree, float, A, int32&, B, AActor*, C, float32, int&, AActor)

DECLARE_DELEGATE_FourParams(FSingleFour, float, int32&, AActor*, bool);
DECLARE_DYNAMIC_DELEGATE_FourParams(FSingleFour_Dynamic, float, A, int32&, B, AActor*, C, bool, D);
DELEGATE_WRAPPER_FourParams(FSingleFour, float, A, int32&, B, AActor*, C, bool, D)
DELEGATE_WRAPPER_BIND_FourParams(FSingleFour, float, A, int32&, B, AActor*, C, bool, D, float32, int&, AActor, bool)

DECLARE_DELEGATE_FiveParams(FSingleFive, float, int32&, AActor*, bool, double);
DECLARE_DYNAMIC_DELEGATE_FiveParams(FSingleFive_Dynamic, float, A, int32&, B, AActor*, C, bool, D, double, E);
DELEGATE_WRAPPER_FiveParams(FSingleFive, float, A, int32&, B, AActor*, C, bool, D, double, E)
DELEGATE_WRAPPER_BIND_FiveParams(FSingleFive,
	float, A, int32&, B, AActor*, C, bool, D, double, E,
	float32, int&, AActor, bool, float64)

DECLARE_DELEGATE_SixParams(FSingleSix, float, int32&, AActor*, bool, double, FName);
DECLARE_DYNAMIC_DELEGATE_SixParams(FSingleSix_Dynamic, float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F);
DELEGATE_WRAPPER_SixParams(FSingleSix, float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F)
DELEGATE_WRAPPER_BIND_SixParams(FSingleSix,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F,
	float32, int&, AActor, bool, float64, FName)

DECLARE_DELEGATE_SevenParams(FSingleSeven, float, int32&, AActor*, bool, double, FName, uint8);
DECLARE_DYNAMIC_DELEGATE_SevenParams(FSingleSeven_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G);
DELEGATE_WRAPPER_SevenParams(FSingleSeven, float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G)
DELEGATE_WRAPPER_BIND_SevenParams(FSingleSeven,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G,
	float32, int&, AActor, bool, float64, FName, uint8)

DECLARE_DELEGATE_EightParams(FSingleEight, float, int32&, AActor*, bool, double, FName, uint8, FVector);
DECLARE_DYNAMIC_DELEGATE_EightParams(FSingleEight_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H);
DELEGATE_WRAPPER_EightParams(FSingleEight,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H)
DELEGATE_WRAPPER_BIND_EightParams(FSingleEight,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H,
	float32, int&, AActor, bool, float64, FName, uint8, FVector)

DECLARE_DELEGATE_NineParams(FSingleNine, float, int32&, AActor*, bool, double, FName, uint8, FVector, const FString&);
DECLARE_DYNAMIC_DELEGATE_NineParams(FSingleNine_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I);
DELEGATE_WRAPPER_NineParams(FSingleNine,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I)
DELEGATE_WRAPPER_BIND_NineParams(FSingleNine,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I,
	float32, int&, AActor, bool, float64, FName, uint8, FVector, const FString&)

DECLARE_MULTICAST_DELEGATE(FMultiZero);
DECLARE_DYNAMIC_DELEGATE(FMultiZero_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FMultiZero)
MULTICAST_DELEGATE_WRAPPER_BIND(FMultiZero)

DECLARE_MULTICAST_DELEGATE_OneParam(FMultiOne, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FMultiOne_Dynamic, float, A);
MULTICAST_DELEGATE_WRAPPER_OneParam(FMultiOne, float, A)
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FMultiOne, float, A, float32)

DECLARE_MULTICAST_DELEGATE_TwoParams(FMultiTwo, float, int32&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FMultiTwo_Dynamic, float, A, int32&, B);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FMultiTwo, float, A, int32&, B)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FMultiTwo, float, A, int32&, B, float32, int&)

DECLARE_MULTICAST_DELEGATE_ThreeParams(FMultiThree, float, int32&, AActor*);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FMultiThree_Dynamic, float, A, int32&, B, AActor*, C);
MULTICAST_DELEGATE_WRAPPER_ThreeParams(FMultiThree, float, A, int32&, B, AActor*, C)
MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(FMultiThree, float, A, int32&, B, AActor*, C, float32, int&, AActor)

DECLARE_MULTICAST_DELEGATE_FourParams(FMultiFour, float, int32&, AActor*, bool);
DECLARE_DYNAMIC_DELEGATE_FourParams(FMultiFour_Dynamic, float, A, int32&, B, AActor*, C, bool, D);
MULTICAST_DELEGATE_WRAPPER_FourParams(FMultiFour, float, A, int32&, B, AActor*, C, bool, D)
MULTICAST_DELEGATE_WRAPPER_BIND_FourParams(FMultiFour,
	float, A, int32&, B, AActor*, C, bool, D,
	float32, int&, AActor, bool)

DECLARE_MULTICAST_DELEGATE_FiveParams(FMultiFive, float, int32&, AActor*, bool, double);
DECLARE_DYNAMIC_DELEGATE_FiveParams(FMultiFive_Dynamic, float, A, int32&, B, AActor*, C, bool, D, double, E);
MULTICAST_DELEGATE_WRAPPER_FiveParams(FMultiFive, float, A, int32&, B, AActor*, C, bool, D, double, E)
MULTICAST_DELEGATE_WRAPPER_BIND_FiveParams(FMultiFive,
	float, A, int32&, B, AActor*, C, bool, D, double, E,
	float32, int&, AActor, bool, float64)

DECLARE_MULTICAST_DELEGATE_SixParams(FMultiSix, float, int32&, AActor*, bool, double, FName);
DECLARE_DYNAMIC_DELEGATE_SixParams(FMultiSix_Dynamic, float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F);
MULTICAST_DELEGATE_WRAPPER_SixParams(FMultiSix, float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F)
MULTICAST_DELEGATE_WRAPPER_BIND_SixParams(FMultiSix,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F,
	float32, int&, AActor, bool, float64, FName)

DECLARE_MULTICAST_DELEGATE_SevenParams(FMultiSeven, float, int32&, AActor*, bool, double, FName, uint8);
DECLARE_DYNAMIC_DELEGATE_SevenParams(FMultiSeven_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G);
MULTICAST_DELEGATE_WRAPPER_SevenParams(FMultiSeven,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G)
MULTICAST_DELEGATE_WRAPPER_BIND_SevenParams(FMultiSeven,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G,
	float32, int&, AActor, bool, float64, FName, uint8)

DECLARE_MULTICAST_DELEGATE_EightParams(FMultiEight, float, int32&, AActor*, bool, double, FName, uint8, FVector);
DECLARE_DYNAMIC_DELEGATE_EightParams(FMultiEight_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H);
MULTICAST_DELEGATE_WRAPPER_EightParams(FMultiEight,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H)
MULTICAST_DELEGATE_WRAPPER_BIND_EightParams(FMultiEight,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H,
	float32, int&, AActor, bool, float64, FName, uint8, FVector)

DECLARE_MULTICAST_DELEGATE_NineParams(FMultiNine,
	float, int32&, AActor*, bool, double, FName, uint8, FVector, const FString&);
DECLARE_DYNAMIC_DELEGATE_NineParams(FMultiNine_Dynamic,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I);
MULTICAST_DELEGATE_WRAPPER_NineParams(FMultiNine,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I)
MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(FMultiNine,
	float, A, int32&, B, AActor*, C, bool, D, double, E, FName, F, uint8, G, FVector, H, const FString&, I,
	float32, int&, AActor, bool, float64, FName, uint8, FVector, const FString&)
	// clang-format on
