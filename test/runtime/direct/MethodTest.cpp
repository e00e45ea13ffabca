// What a script can and cannot do with each kind of direct delegate.
#include "DirectFixture.h"

using FDirectMethodTest = FDirectFixture;
RUN_IN_EDITOR_AND_PACKAGED(FDirectMethodTest);

static const std::string LogsItsNumber = R"(void Handle(int Number) { Log("" + Number); })";

TEST_P(FDirectMethodTest, DelegateReturnedByReferenceIsTheNativeOne)
{
	Listen("OnCounted()", LogsItsNumber);
	Game.Counted.Broadcast(7);
	EXPECT_EQ(TakeLog(), "7;");
	EXPECT_TRUE(Game.Counted.IsBoundToObject(Listener.Get()));
}

TEST_P(FDirectMethodTest, NestedEventThreadSafeDelegateAndRegistrationBasesAreHeard)
{
	RunScript(R"(
		void Run()
		{
			Game().Aimed.Add(this, n"Handle");
			Game().ThreadSafe.Add(this, n"Handle");
			Game().CountedRegistration().Add(this, n"Handle");
			Game().SingleRegistration().Bind(this, n"Handle");
		})" +
		LogsItsNumber);
	Game.Aimed.Broadcast(1);
	Game.ThreadSafe.Broadcast(2);
	Game.Counted.Broadcast(3);
	Game.Single.Execute(4);
	EXPECT_EQ(TakeLog(), "1;2;3;4;");
}

TEST_P(FDirectMethodTest, ScriptAddsAsksBroadcastsAndRemoves)
{
	int32 HeardByCpp = 0;
	Game.Counted.AddLambda([&HeardByCpp](int32 Number) { HeardByCpp = Number; });
	RunScript(R"(
		void Run()
		{
			Log(Game().Counted.IsBoundToObject(this));
			FDelegateHandle First = Game().Counted.Add(this, n"Handle");
			Game().Counted.Add(this, n"Handle");
			Game().Counted.Add(this, n"Handle");
			Log(Game().Counted.IsBoundToObject(this));
			Log(Game().Counted.Remove(First));
			Log(Game().Counted.Remove(First));
			Game().Counted.Broadcast(5);
			Log("" + Game().Counted.RemoveAll(null));
			Log("" + Game().Counted.RemoveAll(this));
			Log(Game().Counted.IsBound());
			Game().Counted.Clear();
			Log(Game().Counted.IsBound());
		})" +
		LogsItsNumber);
	EXPECT_EQ(TakeLog(), "false;true;true;false;5;5;0;2;true;false;");
	EXPECT_EQ(HeardByCpp, 5);
}

TEST_P(FDirectMethodTest, ScriptBindsExecutesAndUnbinds)
{
	Game.Single.BindLambda([](int32) { GScriptLog += "C++;"; });
	RunScript(R"(
		void Run()
		{
			Game().Single.Execute(1);
			Game().Single.Bind(this, n"Handle");
			Log(Game().Single.ExecuteIfBound(2));
			Game().Single.Unbind();
			Log(Game().Single.ExecuteIfBound(3));
			Game().Ask.Bind(this, n"Double");
			Log("" + Game().Ask.Execute(21));
		}
		int Double(int Number) { return Number * 2; })" +
		LogsItsNumber);
	EXPECT_EQ(TakeLog(), "C++;2;true;false;42;");
	EXPECT_EQ(Game.Ask.Execute(4), 8);
}

TEST_P(FDirectMethodTest, ExecutingAnUnboundDelegateIsAScriptError)
{
	RunScript(R"(void Run() { Game().Ask.Execute(1); Log("went on"); })");
	EXPECT_EQ(TakeErrors(), "Run: Execute was called on a delegate that is not bound. Ask IsBound first.\n");
	EXPECT_EQ(TakeLog(), "");
}

TEST_P(FDirectMethodTest, ScriptMakesASingleCastDelegateForCpp)
{
	RunScript(R"(
		void Run()
		{
			FOnSingle Made;
			Made.Bind(this, n"Handle");
			FOnSingle Copy(Made);
			Made.Unbind();
			Log(Game().AddCountedHandler(Copy).IsValid());
			Game().AddCountedHandler(FOnSingle(this, n"Handle"));
			Game().Single = Copy;
		})" +
		LogsItsNumber);
	Game.Counted.Broadcast(1);
	Game.Single.Execute(2);
	EXPECT_EQ(TakeLog(), "true;1;1;2;");
}

TEST_P(FDirectMethodTest, MulticastDelegateCannotBeCopied)
{
	EXPECT_TRUE(Compiles("Game().OnCounted().IsBound();"));
	EXPECT_FALSE(Compiles("FOnCounted Copy = Game().OnCounted();"));
	EXPECT_FALSE(Compiles("auto Copy = Game().Counted;"));
	EXPECT_FALSE(Compiles("FOnCounted Copy(Game().Counted);"));
	EXPECT_FALSE(Compiles("FOnCounted Fresh;"));
	EXPECT_FALSE(Compiles("Game().Counted = Game().OnCounted();"));
}

TEST_P(FDirectMethodTest, ListenOnlyDelegateCannotBeCalledOrCleared)
{
	for (const std::string Multicast : {"Game().CountedListeners()", "Game().CountedRegistration()"})
	{
		EXPECT_TRUE(Compiles(Multicast + ".Remove(FDelegateHandle());"));
		EXPECT_FALSE(Compiles(Multicast + ".Broadcast(1);"));
		EXPECT_FALSE(Compiles(Multicast + ".Clear();"));
	}
	for (const std::string Single : {"Game().SingleListener()", "Game().SingleRegistration()"})
	{
		EXPECT_TRUE(Compiles(Single + ".Unbind(this);"));
		EXPECT_FALSE(Compiles(Single + ".Unbind();"));
		EXPECT_FALSE(Compiles(Single + ".Execute(1);"));
		EXPECT_FALSE(Compiles(Single + ".ExecuteIfBound(1);"));
	}
	EXPECT_FALSE(Compiles("Game().SingleListener() = FSingleListener();"));
}

TEST_P(FDirectMethodTest, ListenOnlyMulticastKeepsTheEnginesListeners)
{
	Game.Counted.AddWeakLambda(&Game.Actor, [](int32) { GScriptLog += "C++;"; });
	RunScript(R"(
		void Run()
		{
			Game().CountedListeners().Add(this, n"Handle");
			Log("" + Game().CountedListeners().RemoveAll(this));
			Game().CountedListeners().RemoveAll(Game().Actor);
		})" +
		LogsItsNumber);
	EXPECT_EQ(TakeErrors(),
		"Run: This delegate is listen-only, so a script can remove only the listeners of script objects.\n");
	Game.Counted.Broadcast(1);
	EXPECT_EQ(TakeLog(), "1;C++;");
}

TEST_P(FDirectMethodTest, ListenOnlySingleCastKeepsTheEnginesBinding)
{
	RunScript(R"(
		void Run() { Game().SingleListener().Bind(this, n"Handle"); }
		void Leave() { Game().SingleListener().Unbind(this); }
		void Evict() { Game().SingleListener().Unbind(Game().Actor); })" +
		LogsItsNumber);
	Call(Listener, "Run");
	Game.Single.Execute(1);
	Call(Listener, "Leave");
	EXPECT_FALSE(Game.Single.IsBound());
	EXPECT_EQ(TakeErrors(), "");

	Game.Single.BindWeakLambda(&Game.Actor, [](int32) { GScriptLog += "C++;"; });
	Call(Listener, "Leave");
	Call(Listener, "Run");
	EXPECT_EQ(TakeErrors(), "Run: This delegate is listen-only, and something else is bound to it already.\n");
	Call(Listener, "Evict");
	EXPECT_NE(TakeErrors(), "");
	Game.Single.Execute(2);
	EXPECT_EQ(TakeLog(), "1;C++;");
}

TEST_P(FDirectMethodTest, HandlerIsFoundAmongOverloadsAndInAnyCase)
{
	RunScript(R"(
		void Run() { Game().Counted.Add(this, n"handle"); }
		void Handle() { Log("none"); }
		void Handle(const FString& Text) { Log("text"); })" +
		LogsItsNumber);
	Game.Counted.Broadcast(3);
	EXPECT_EQ(TakeLog(), "3;");
}

TEST_P(FDirectMethodTest, ChildClassesOverrideAndInheritHandlers)
{
	RunScript(R"(void Run() { Game().Signal.Add(this, n"Handle"); } void Handle() { Log("parent"); })",
		R"(class UOverrides : UListener { void Handle() override { Log("child"); } } class UInherits : UListener {})");
	Game.Signal.Clear();
	for (const bool bBlueprintChild : {false, true})
	{
		for (const char* Class : {"UOverrides", "UInherits"})
		{
			const TSharedPtr<UObject> Child = Host.NewObject(Class, bBlueprintChild);
			Call(Child, "Run");
			Game.Signal.Broadcast();
		}
	}
	EXPECT_EQ(TakeLog(), "child;parent;child;parent;");
}

TEST_P(FDirectMethodTest, HandlersObjectIsTheWorldContext)
{
	Listen("Signal", "void Handle() { Log(IsWorldContext(this)); } void After() { Log(IsWorldContext(this)); }");
	Game.Signal.Broadcast();
	Call(Listener, "After");
	EXPECT_EQ(TakeLog(), "true;false;");
}

TEST_P(FDirectMethodTest, EveryMethodIsDocumented)
{
	for (const char* Method : {"FOnCounted::Add", "FOnCounted::Remove", "FOnCounted::RemoveAll", "FOnCounted::Clear",
			 "FOnCounted::Broadcast", "FOnCounted::IsBound", "FOnCounted::IsBoundToObject", "FOnSingle::Bind",
			 "FOnSingle::Unbind", "FOnSingle::Execute", "FOnSingle::ExecuteIfBound", "FOnSingle::opAssign"})
	{
		EXPECT_FALSE(Host.GetDocumentation(Method).IsEmpty()) << Method;
	}
	EXPECT_TRUE(Host.IsNoDiscard("FOnCounted::IsBound"));
}
