// Times a broadcast to one script handler against a bare call of the same script method, and counts its allocations.
//
// The bare call keeps one context and the method, and each time it only prepares,
// sets the object and the arguments, and executes. The pooled call does the same, but like the plugin's own calls it
// borrows a context and sets the world each time. The handlers do next to nothing, so no script time hides overhead.
#include "AllocationCount.h"

#include "DirectDelegate.h"
#include "ScriptHost.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string_view>
#include <vector>

DECLARE_MULTICAST_DELEGATE(FOnSignal);
DECLARE_MULTICAST_DELEGATE_OneParam(FOnMoved, const FVector&);
DECLARE_MULTICAST_DELEGATE_FourParams(FOnHit, AActor*, float, const FVector&, int32&);

DIRECT_DELEGATE(FOnSignal, FOnSignal);
DIRECT_DELEGATE(FOnMoved, FOnMoved);
DIRECT_DELEGATE(FOnHit, FOnHit);

namespace
{
FOnSignal GSignal;
FOnMoved GMoved;
FOnHit GHit;

/** Each handler adds one, which shows that every call was made. */
int64 GHandlerCalls = 0;

const FAngelscriptBinds::FBind Bind_Globals(
	[]
	{
		FAngelscriptBinds::BindGlobalVariable("FOnSignal Signal", &GSignal);
		FAngelscriptBinds::BindGlobalVariable("FOnMoved Moved", &GMoved);
		FAngelscriptBinds::BindGlobalVariable("FOnHit Hit", &GHit);
		FAngelscriptBinds::BindGlobalVariable("int64 Calls", &GHandlerCalls);
	});

constexpr const char* Script = R"(
	class UListener : UObject
	{
		void Listen()
		{
			Signal.Add(this, n"HandleSignal");
			Moved.Add(this, n"HandleMoved");
			Hit.Add(this, n"HandleHit");
		}
		void HandleSignal() { ++Calls; }
		void HandleMoved(const FVector& Where) { ++Calls; }
		void HandleHit(AActor Target, float Force, const FVector& Where, int& Damage) { ++Calls; }
	})";

constexpr int32 CallsPerRound = 20000;
constexpr int32 TimedRounds = 201;

template <typename CallType>
double MeasureNanoseconds(const CallType& Call)
{
	const auto Start = std::chrono::steady_clock::now();
	for (int32 Count = 0; Count < CallsPerRound; ++Count)
	{
		Call();
	}
	return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - Start).count() / CallsPerRound;
}

double Median(std::vector<double> Values)
{
	std::sort(Values.begin(), Values.end());
	return Values[Values.size() / 2];
}

/** Prints one row. Returns whether every call reached the handler, and no broadcast allocated. */
template <typename SetArgumentsType, typename BroadcastType>
bool Compare(
	UObject& Listener, const char* Handler, int32 Rounds, SetArgumentsType SetArguments, BroadcastType Broadcast)
{
	const UASClass* Class = UASClass::GetFirstASClass(&Listener);
	asIScriptFunction* Function = static_cast<asITypeInfo*>(Class->ScriptTypePtr)->GetMethodByName(Handler);

	const auto CallIn = [&](asCContext& Context)
	{
		Context.Prepare(Function);
		Context.SetObject(&Listener);
		SetArguments(Context);
		Context.Execute();
	};
	const auto MeasureBare = [&CallIn]
	{
		const FAngelscriptPooledContextBase Kept;
		return MeasureNanoseconds([&] { CallIn(*static_cast<asCContext*>(Kept)); });
	};
	const auto CallPooled = [&]
	{
		const FAngelscriptGameThreadScopeWorldContext WorldScope(&Listener);
		const FAngelscriptPooledContextBase Borrowed;
		CallIn(*static_cast<asCContext*>(Borrowed));
	};

	std::vector<double> BareTimes;
	std::vector<double> RatiosToBare;
	std::vector<double> RatiosToPooled;
	std::size_t Allocations = 0;
	GHandlerCalls = 0;

	// The three take turns, so that a change in the machine's speed hits them all.
	for (int32 Round = 0; Round < Rounds; ++Round)
	{
		BareTimes.push_back(MeasureBare());
		const std::size_t AllocationsBefore = CountAllocations();
		const double BroadcastTime = MeasureNanoseconds(Broadcast);
		Allocations += CountAllocations() - AllocationsBefore;
		RatiosToBare.push_back(BroadcastTime / BareTimes.back());
		RatiosToPooled.push_back(BroadcastTime / MeasureNanoseconds(CallPooled));
	}

	std::printf("%-14s %9.1f %17.2f %19.2f %12zu\n", Handler, Median(BareTimes), Median(RatiosToBare),
		Median(RatiosToPooled), Allocations);
	return GHandlerCalls == int64{3} * Rounds * CallsPerRound && Allocations == 0;
}
} // namespace

int main(int ArgCount, char** Args)
{
	const bool bTiming = ArgCount == 1;
	if (!bTiming && (ArgCount != 2 || std::string_view(Args[1]) != "--no-timing"))
	{
		std::fputs("usage: broadcast-bench [--no-timing]\n", stderr);
		return 2;
	}
	const int32 Rounds = bTiming ? TimedRounds : 1;

	FScriptHost Host;
	if (!Host.Compile(Script) || CountAllocations() == 0)
	{
		std::fprintf(
			stderr, "the script did not compile, or allocations are not counted\n%s", TCHAR_TO_ANSI(*Host.GetErrors()));
		return 1;
	}
	const TSharedPtr<UObject> Listener = Host.NewObject("UListener");
	Listener->ProcessEvent("Listen", nullptr, nullptr);

	AActor Target;
	FVector Where(1, 2, 3);
	int32 Damage = 0;
	std::printf(
		"%-14s %9s %17s %19s %12s\n", "handler", "bare, ns", "broadcast / bare", "broadcast / pooled", "allocations");
	bool bPassed = Compare(*Listener.Get(), "HandleSignal", Rounds, [](asCContext&) {}, [] { GSignal.Broadcast(); });
	bPassed &= Compare(
		*Listener.Get(), "HandleMoved", Rounds, [&](asCContext& Context) { Context.SetArgAddress(0, &Where); },
		[&] { GMoved.Broadcast(Where); });
	bPassed &= Compare(
		*Listener.Get(), "HandleHit", Rounds,
		[&](asCContext& Context)
		{
			Context.SetArgAddress(0, &Target);
			Context.SetArgDouble(1, 0.5);
			Context.SetArgAddress(2, &Where);
			Context.SetArgAddress(3, &Damage);
		},
		[&] { GHit.Broadcast(&Target, 0.5f, Where, Damage); });

	if (!bPassed || !Host.GetErrors().IsEmpty())
	{
		std::fprintf(
			stderr, "a broadcast allocated, or did not reach its handler\n%s", TCHAR_TO_ANSI(*Host.GetErrors()));
		return 1;
	}
	return 0;
}
