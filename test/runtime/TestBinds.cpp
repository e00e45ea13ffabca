// Registers TestDelegates.h with the script engine.
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "ScriptHost.h"
#include "TestDelegates.h"

// clang-format off
DELEGATE_WRAPPER_REGISTER_HANDLE()

DELEGATE_WRAPPER_BIND(FSingleZero)
DELEGATE_WRAPPER_BIND_TwoParams(FSingleTwo, float, Level, int32&, Count, float32, int&)
DELEGATE_WRAPPER_BIND_NineParams(FSingleNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast,
	float32, float64, const FVector&, FVector, AActor, FVector&, bool, const FString&, uint8)

MULTICAST_DELEGATE_WRAPPER_BIND(FMultiZero)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FMultiTwo, float, Level, int32&, Count, float32, int&)
MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(FMultiNine, float, Ratio, double, Time, const FVector&, Where,
	FVector, Offset, AActor*, Actor, FVector&, out, bool, bFlag, const FString&, Label, uint8, Cast,
	float32, float64, const FVector&, FVector, AActor, FVector&, bool, const FString&, uint8)
	// clang-format on

	static void ReflectTwins()
{
	FScriptHost::ReflectDelegate<FSingleZero_Dynamic>("FSingleZero_Dynamic");
	FScriptHost::ReflectDelegate<FSingleTwo_Dynamic>("FSingleTwo_Dynamic");
	FScriptHost::ReflectDelegate<FSingleNine_Dynamic>("FSingleNine_Dynamic");
	FScriptHost::ReflectDelegate<FMultiZero_Dynamic>("FMultiZero_Dynamic");
	FScriptHost::ReflectDelegate<FMultiTwo_Dynamic>("FMultiTwo_Dynamic");
	FScriptHost::ReflectDelegate<FMultiNine_Dynamic>("FMultiNine_Dynamic");
}

static void BindWorld()
{
	using FBinds = FAngelscriptBinds;
	FBinds::BindGlobalFunction(
		"FSingleZeroWrapper SingleZero()", [] { return FSingleZeroWrapper(GWorld->SingleZero); });
	FBinds::BindGlobalFunction("FSingleTwoWrapper SingleTwo()", [] { return FSingleTwoWrapper(GWorld->SingleTwo); });
	FBinds::BindGlobalFunction(
		"FSingleNineWrapper SingleNine()", [] { return FSingleNineWrapper(GWorld->SingleNine); });
	FBinds::BindGlobalFunction("FMultiZeroWrapper MultiZero()", [] { return FMultiZeroWrapper(GWorld->MultiZero); });
	FBinds::BindGlobalFunction("FMultiTwoWrapper MultiTwo()", [] { return FMultiTwoWrapper(GWorld->MultiTwo); });
	FBinds::BindGlobalFunction("FMultiNineWrapper MultiNine()", [] { return FMultiNineWrapper(GWorld->MultiNine); });
	FBinds::BindGlobalFunction("AActor GetActor()", [] { return &GWorld->Actor; });
	FBinds::BindGlobalFunction("void Log(const FString& Text)", [](const FString& Text) { GWorld->Log += Text + ";"; });
	FBinds::BindGlobalFunction(
		"void Log(bool bValue)", [](bool bValue) { GWorld->Log += bValue ? "true;" : "false;"; });
}

AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_Twins(FAngelscriptBinds::EOrder::Early, &ReflectTwins);
AS_FORCE_LINK const FAngelscriptBinds::FBind Bind_World(FAngelscriptBinds::EOrder::Normal, &BindWorld);
