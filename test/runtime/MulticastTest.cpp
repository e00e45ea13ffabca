// What only a multicast wrapper does, and its handles.
#include "WrapperFixture.h"

using FMulticastTest = FWrapperFixture;

static constexpr const char* AddsTwoListeners = R"(
	FDelegateHandle First;
	FDelegateHandle Second;
	void Run()
	{
		FMultiZero_Dynamic Callback;
		Callback.BindUFunction(this, n"HandleFirst");
		First = MultiZero().AddDynamicDelegate(Callback);
		Callback.BindUFunction(this, n"HandleSecond");
		Second = MultiZero().AddDynamicDelegate(Callback);
	}
	UFUNCTION() void HandleFirst() { Log("first"); }
	UFUNCTION() void HandleSecond() { Log("second"); }
	void RemoveFirst() { Log(MultiZero().Remove(First)); }
	void RemoveMine() { Log("" + MultiZero().RemoveAll(this)); }
	void Compare()
	{
		FDelegateHandle Copy = First;
		Log(Copy.IsValid());
		Log(Copy == First);
		Log(Copy == Second);
		Copy.Reset();
		Log(Copy.IsValid());
	}
)";

TEST_F(FMulticastTest, RemoveTakesOutOneListener)
{
	RunScript(AddsTwoListeners);
	World.MultiZero.Broadcast();
	EXPECT_EQ(TakeLog(), "first;second;");
	Call(Listener, "RemoveFirst");
	Call(Listener, "RemoveFirst");
	World.MultiZero.Broadcast();
	EXPECT_EQ(TakeLog(), "true;false;second;");
}

TEST_F(FMulticastTest, RemoveAllSparesOtherObjects)
{
	RunScript(AddsTwoListeners);
	const TSharedPtr<UObject> Other = NewListener();
	Call(Listener, "RemoveMine");
	World.MultiZero.Broadcast();
	EXPECT_EQ(TakeLog(), "2;first;second;");
	EXPECT_TRUE(World.MultiZero.IsBoundToObject(Other.Get()));
	EXPECT_FALSE(World.MultiZero.IsBoundToObject(Listener.Get()));
}

TEST_F(FMulticastTest, HandlesCompareAndReset)
{
	RunScript(AddsTwoListeners);
	Call(Listener, "Compare");
	EXPECT_EQ(TakeLog(), "true;true;false;false;");
}

TEST_F(FMulticastTest, NothingAddedGivesEmptyResults)
{
	RunScript(R"(
		void Run()
		{
			FMultiZero_Dynamic Callback;
			Log(MultiZero().AddDynamicDelegate(Callback).IsValid());
			Callback.BindUFunction(this, n"Run");
			FMultiZeroWrapper Null;
			Log(Null.AddDynamicDelegate(Callback).IsValid());
			Log(Null.Remove(FDelegateHandle()));
			Log("" + Null.RemoveAll(this));
		}
	)");
	EXPECT_EQ(TakeLog(), "false;false;false;0;");
}

TEST_F(FMulticastTest, ScriptNamesAreTheParameterNames)
{
	World.MultiTwo.AddLambda([](float Level, int32& Count) { Count = static_cast<int32>(Level); });
	RunScript(R"(void Run() { int Got = 0; MultiTwo().Broadcast(Count: Got, Level: 3.0f); Log("" + Got); })");
	EXPECT_EQ(TakeLog(), "3;");
}

TEST_F(FMulticastTest, EveryMethodIsDocumented)
{
	for (const char* Method :
		{"opAssign", "AddDynamicDelegate", "Broadcast", "Remove", "RemoveAll", "Clear", "IsBound", "IsBoundToObject"})
	{
		EXPECT_FALSE(Host.GetDocumentation(FString("FMultiTwoWrapper::") + Method).IsEmpty()) << Method;
	}
}

TEST_F(FMulticastTest, OnlyQueriesAreNoDiscard)
{
	EXPECT_TRUE(Host.IsNoDiscard("FMultiTwoWrapper::IsBound"));
	EXPECT_TRUE(Host.IsNoDiscard("FMultiTwoWrapper::IsBoundToObject"));
	EXPECT_FALSE(Host.IsNoDiscard("FMultiTwoWrapper::AddDynamicDelegate"));
}

TEST_F(FMulticastTest, HandlesAndWrappersAreCopiedAndStored)
{
	RunScript(R"(
		TArray<FDelegateHandle> Handles;
		TArray<FMultiZeroWrapper> Sources;
		FSubscription Last;
		void Run()
		{
			FMultiZero_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			FMultiZeroWrapper Source(MultiZero());
			for (int Count = 0; Count < 6; ++Count)
			{
				FDelegateHandle Copy(Source.AddDynamicDelegate(Callback));
				Handles.Add(Copy);
				Sources.Add(Source);
			}
			Last.Source = Sources[5];
			Last.Handle = Handles[5];
			Log(Handles.Contains(Last.Handle));
			Log(Handles.Contains(FDelegateHandle()));
		}
		void RemoveAllButOne()
		{
			Log(Last.Source.Remove(Last.Handle));
			for (int Index = 0; Index < 4; ++Index) { Sources[Index].Remove(Handles[Index]); }
		}
		UFUNCTION() void Handle() { Log("heard"); }
	)",
		"struct FSubscription { FMultiZeroWrapper Source; FDelegateHandle Handle; }");
	Call(Listener, "RemoveAllButOne");
	World.MultiZero.Broadcast();
	EXPECT_EQ(TakeLog(), "true;false;true;heard;");
}

TEST_F(FMulticastTest, WrapperIsMadeFromANullablePointer)
{
	int32 Calls = 0;
	World.MultiZero.AddLambda([&Calls] { ++Calls; });
	for (FMultiZero* Found : {&World.MultiZero, static_cast<FMultiZero*>(nullptr)})
	{
		const FMultiZeroWrapper Wrapper = Found;
		EXPECT_EQ(Wrapper.IsBound(), Found != nullptr);
		Wrapper.Broadcast();
	}
	EXPECT_EQ(Calls, 1);
}

TEST_F(FMulticastTest, WrapperMadeFromARegistrationBaseListensButCannotBroadcast)
{
	RunScript(R"(void Run() {} UFUNCTION() void Handle() { Log("heard"); })");
	FMultiZero_Dynamic Callback;
	Callback.BindUFunction(Listener.Get(), "Handle");

	FMultiZero::RegistrationType& Registration = World.MultiZero;
	const FMultiZeroWrapper Wrapper = Registration;
	const FDelegateHandle Handle = Wrapper.AddDynamicDelegate(Callback);
	World.MultiZero.Broadcast();
	Wrapper.Broadcast();
	EXPECT_EQ(TakeLog(), "heard;");
	EXPECT_EQ(TakeErrors(), "A wrapper of a registration base can listen to its delegate, but cannot call it.\n");
	EXPECT_TRUE(FMultiZeroWrapper(&Registration).Remove(Handle));
}

TEST_F(FMulticastTest, RegistrationBaseIsWrappedAsADelegate)
{
	RunScript(R"(
		void Run()
		{
			FListenZero_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			ListenZero().AddDynamicDelegate(Callback);
		}
		UFUNCTION() void Handle() { Log("heard"); }
	)");
	World.MultiZero.Broadcast();
	EXPECT_EQ(TakeLog(), "heard;");
}
