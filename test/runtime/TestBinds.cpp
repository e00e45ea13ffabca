// Registers TestDelegates.h with the script engine.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "EitherBinder.h"
#include "ScriptHost.h"
#include "TestDelegates.h"

// clang-format off
DELEGATE_WRAPPER_REGISTER_HANDLE();

DELEGATE_WRAPPER_BIND(FSingleZero);
DELEGATE_WRAPPER_BIND_TwoParams(FSingleTwo, float, Level, int32&, Count, float32, int&);
DELEGATE_WRAPPER_BIND_NineParams(FSingleNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast,
	float32, float64, const FVector&, FVector, AActor, FVector&, bool, const FString&, uint8);

MULTICAST_DELEGATE_WRAPPER_BIND(FMultiZero);
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FMultiTwo, float, Level, int32&, Count, float32, int&);
MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(FMultiNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast,
	float32, float64, const FVector&, FVector, AActor, FVector&, bool, const FString&, uint8);
MULTICAST_DELEGATE_WRAPPER_BIND(FListenZero);
// clang-format on

TEST_BIND(ReflectTwins, Early, TypeDeclarations)
{
	FScriptHost::ReflectDelegate<FSingleZero_Dynamic>("FSingleZero_Dynamic");
	FScriptHost::ReflectDelegate<FSingleTwo_Dynamic>("FSingleTwo_Dynamic");
	FScriptHost::ReflectDelegate<FSingleNine_Dynamic>("FSingleNine_Dynamic");
	FScriptHost::ReflectDelegate<FMultiZero_Dynamic>("FMultiZero_Dynamic");
	FScriptHost::ReflectDelegate<FMultiTwo_Dynamic>("FMultiTwo_Dynamic");
	FScriptHost::ReflectDelegate<FMultiNine_Dynamic>("FMultiNine_Dynamic");
	FScriptHost::ReflectDelegate<FListenZero_Dynamic>("FListenZero_Dynamic");
}

TEST_BIND(BindWorld, Normal, ExplicitBindings)
{
	TEST_ROOT(BindGlobalFunction)(
		"FSingleZeroWrapper SingleZero()", [] { return FSingleZeroWrapper(GWorld->SingleZero); });
	TEST_ROOT(BindGlobalFunction)("FSingleTwoWrapper SingleTwo()", [] { return FSingleTwoWrapper(GWorld->SingleTwo); });
	TEST_ROOT(BindGlobalFunction)(
		"FSingleNineWrapper SingleNine()", [] { return FSingleNineWrapper(GWorld->SingleNine); });
	TEST_ROOT(BindGlobalFunction)("FMultiZeroWrapper MultiZero()", [] { return FMultiZeroWrapper(GWorld->MultiZero); });
	TEST_ROOT(BindGlobalFunction)("FMultiTwoWrapper MultiTwo()", [] { return FMultiTwoWrapper(GWorld->MultiTwo); });
	TEST_ROOT(BindGlobalFunction)("FMultiNineWrapper MultiNine()", [] { return FMultiNineWrapper(GWorld->MultiNine); });
	TEST_ROOT(BindGlobalFunction)("AActor GetActor()", [] { return &GWorld->Actor; });
	TEST_ROOT(BindGlobalFunction)(
		"FListenZeroWrapper ListenZero()", [] { return FListenZeroWrapper(GWorld->MultiZero); });
}
