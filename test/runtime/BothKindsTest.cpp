// What single-cast and multicast wrappers have in common, each test run once for either kind.
#include "WrapperFixture.h"

#include <utility>

struct FSingleCast
{
	static constexpr const char* Words[] = {"Single", "BindDynamicDelegate", "ExecuteIfBound", "Unbind"};
	static constexpr auto Zero = &FTestWorld::SingleZero;
	static constexpr auto Two = &FTestWorld::SingleTwo;
	static constexpr auto Nine = &FTestWorld::SingleNine;
};

struct FMulticast
{
	static constexpr const char* Words[] = {"Multi", "AddDynamicDelegate", "Broadcast", "Clear"};
	static constexpr auto Zero = &FTestWorld::MultiZero;
	static constexpr auto Two = &FTestWorld::MultiTwo;
	static constexpr auto Nine = &FTestWorld::MultiNine;
};

template <typename SignatureType, typename... ArgTypes>
static void Fire(TDelegate<SignatureType>& Native, ArgTypes&&... Args)
{
	Native.ExecuteIfBound(std::forward<ArgTypes>(Args)...);
}

template <typename SignatureType, typename... ArgTypes>
static void Fire(TMulticastDelegate<SignatureType>& Native, ArgTypes&&... Args)
{
	Native.Broadcast(std::forward<ArgTypes>(Args)...);
}

template <typename SignatureType, typename FunctorType>
static void Listen(TDelegate<SignatureType>& Native, FunctorType Functor)
{
	Native.BindLambda(Functor);
}

template <typename SignatureType, typename FunctorType>
static void Listen(TMulticastDelegate<SignatureType>& Native, FunctorType Functor)
{
	Native.AddLambda(Functor);
}

template <typename KindType>
class TBothKinds : public FWrapperFixture
{
protected:
	/** Runs a script after putting the kind's words in place of $Kind, $Bind, $Fire and $Clear. */
	void RunForKind(std::string Script)
	{
		const char* const* Word = KindType::Words;
		for (const std::string_view Blank : {"$Kind", "$Bind", "$Fire", "$Clear"})
		{
			for (size_t At = Script.find(Blank); At != std::string::npos; At = Script.find(Blank))
			{
				Script.replace(At, Blank.size(), *Word);
			}
			++Word;
		}
		RunScript(Script);
	}

	auto& Zero() { return World.*KindType::Zero; }
	auto& Two() { return World.*KindType::Two; }
	auto& Nine() { return World.*KindType::Nine; }
};

using FKinds = testing::Types<FSingleCast, FMulticast>;
TYPED_TEST_SUITE(TBothKinds, FKinds, );

static constexpr const char* ListensToZero = R"(
	void Run()
	{
		F$KindZero_Dynamic Callback;
		Callback.BindUFunction(this, n"Handle");
		$KindZero().$Bind(Callback);
	}
	UFUNCTION() void Handle() { Log("called"); }
	void Query() { Log($KindZero().IsBound()); Log($KindZero().IsBoundToObject(this)); }
	void QueryOthers() { Log($KindZero().IsBoundToObject(GetActor())); Log($KindZero().IsBoundToObject(null)); }
	void Stop() { $KindZero().$Clear(); }
)";

TYPED_TEST(TBothKinds, ScriptHearsNoParameters)
{
	this->RunForKind(ListensToZero);
	EXPECT_EQ(this->TakeLog(), "");
	Fire(this->Zero());
	Fire(this->Zero());
	EXPECT_EQ(this->TakeLog(), "called;called;");
}

TYPED_TEST(TBothKinds, ScriptHearsTwoParametersAndWritesBack)
{
	this->RunForKind(R"(
		void Run()
		{
			F$KindTwo_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			$KindTwo().$Bind(Callback);
		}
		UFUNCTION() void Handle(float32 Level, int& Count) { Log("" + Level + " " + Count); Count += 2; }
	)");
	int32 Count = 40;
	Fire(this->Two(), 1.5f, Count);
	EXPECT_EQ(this->TakeLog(), "1.5 40;");
	EXPECT_EQ(Count, 42);
}

TYPED_TEST(TBothKinds, ScriptHearsNineParametersAndWritesBack)
{
	this->RunForKind(R"(
		void Run()
		{
			F$KindNine_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			$KindNine().$Bind(Callback);
		}
		UFUNCTION()
		void Handle(float32 Ratio, float64 Time, const FVector& Where, FVector Offset, AActor Actor, FVector& Result,
			bool bFlag, const FString& Label, uint8 Small)
		{
			Log("" + Ratio + " " + Time + " " + Where.Z + " " + Offset.X + " " + Label + " " + Small);
			Log(Actor is GetActor());
			Log(bFlag);
			Result.Y += 1;
		}
	)");
	FVector Result(7, 8, 9);
	Fire(this->Nine(), 0.25f, 1e100, FVector(1, 2, 3), FVector(4, 5, 6), &this->World.Actor, Result, true, "hit",
		uint8(200));
	EXPECT_EQ(this->TakeLog(), "0.25 1e+100 3 4 hit 200;true;true;");
	EXPECT_EQ(Result.Y, 9);
}

TYPED_TEST(TBothKinds, CppHearsNoParameters)
{
	int32 Calls = 0;
	Listen(this->Zero(), [&Calls] { ++Calls; });
	this->RunForKind("void Run() { $KindZero().$Fire(); }");
	EXPECT_EQ(Calls, 1);
}

TYPED_TEST(TBothKinds, CppHearsTwoParametersAndWritesBack)
{
	float Heard = 0;
	Listen(this->Two(),
		[&Heard](float Level, int32& Count)
		{
			Heard = Level;
			Count += 2;
		});
	this->RunForKind(R"(void Run() { int Count = 40; $KindTwo().$Fire(1.5f, Count); Log("" + Count); })");
	EXPECT_EQ(Heard, 1.5f);
	EXPECT_EQ(this->TakeLog(), "42;");
}

TYPED_TEST(TBothKinds, CppHearsNineParametersAndWritesBack)
{
	Listen(this->Nine(),
		[](float Ratio, double Time, const FVector& Where, FVector Offset, AActor* Actor, FVector& Result, bool bFlag,
			const FString& Label, uint8 Small)
		{
			EXPECT_EQ(Ratio, 0.25f);
			EXPECT_EQ(Time, 1e100);
			EXPECT_EQ(Where.Z, 3);
			EXPECT_EQ(Offset.X, 4);
			EXPECT_EQ(Actor, &GWorld->Actor);
			EXPECT_TRUE(bFlag);
			EXPECT_EQ(ToStdString(Label), "hit");
			EXPECT_EQ(Small, 200);
			Result.Y += 1;
		});
	this->RunForKind(R"(
		void Run()
		{
			FVector Result(7, 8, 9);
			$KindNine().$Fire(0.25f, 1.0e100, FVector(1, 2, 3), FVector(4, 5, 6), GetActor(), Result, true, "hit", 200);
			Log("" + Result.Y);
		}
	)");
	EXPECT_EQ(this->TakeLog(), "9;");
}

TYPED_TEST(TBothKinds, KnowsWhichObjectIsBound)
{
	this->RunForKind(ListensToZero);
	this->Call(this->Listener, "Query");
	this->Call(this->Listener, "QueryOthers");
	EXPECT_EQ(this->TakeLog(), "true;true;false;false;");
}

TYPED_TEST(TBothKinds, ClearingStopsCalls)
{
	this->RunForKind(ListensToZero);
	this->Call(this->Listener, "Stop");
	Fire(this->Zero());
	this->Call(this->Listener, "Query");
	EXPECT_EQ(this->TakeLog(), "false;false;");
}

TYPED_TEST(TBothKinds, CallbackMayClearItsOwnDelegate)
{
	this->RunForKind(R"(
		void Run()
		{
			F$KindZero_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			$KindZero().$Bind(Callback);
		}
		UFUNCTION() void Handle() { $KindZero().$Clear(); Log("once"); }
	)");
	Fire(this->Zero());
	Fire(this->Zero());
	EXPECT_EQ(this->TakeLog(), "once;");
}

TYPED_TEST(TBothKinds, DestroyedObjectIsNotCalled)
{
	this->RunForKind(ListensToZero);
	ASSERT_TRUE(this->Zero().IsBound());
	this->Listener.Reset();
	EXPECT_FALSE(this->Zero().IsBound());
	Fire(this->Zero());
	EXPECT_EQ(this->TakeLog(), "");
}

TYPED_TEST(TBothKinds, UnboundTwinChangesNothing)
{
	Listen(this->Zero(), [] { GScriptLog += "C++;"; });
	this->RunForKind(R"(
		void Run()
		{
			F$KindZero_Dynamic Callback;
			$KindZero().$Bind(Callback);
			Callback.BindUFunction(this, n"NoSuchFunction");
			$KindZero().$Bind(Callback);
			Log($KindZero().IsBoundToObject(this));
			$KindZero().$Fire();
		}
	)");
	EXPECT_EQ(this->TakeLog(), "false;C++;");
}

TYPED_TEST(TBothKinds, NullWrapperDoesNothing)
{
	this->RunForKind(R"(
		void Run()
		{
			F$KindTwo_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			F$KindTwoWrapper Null;
			Null.$Bind(Callback);
			int Count = 1;
			Null.$Fire(1.5f, Count);
			Log(Null.IsBound());
			Log(Null.IsBoundToObject(this));
			Null.$Clear();
			Log("" + Count);
		}
		UFUNCTION() void Handle(float32 Level, int& Count) { Count = 2; }
	)");
	EXPECT_EQ(this->TakeLog(), "false;false;1;");
}

TYPED_TEST(TBothKinds, CopiesReferToTheSameDelegate)
{
	Listen(this->Zero(), [] { GScriptLog += "C++;"; });
	this->RunForKind(R"(
		void Run()
		{
			F$KindZeroWrapper Assigned;
			Assigned = $KindZero();
			const F$KindZeroWrapper Copy = Assigned;
			Assigned = F$KindZeroWrapper();
			Log(Assigned.IsBound());
			Copy.$Fire();
		}
	)");
	EXPECT_EQ(this->TakeLog(), "false;C++;");
}
