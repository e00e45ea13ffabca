// The check of a handler when it is added, and everything that can go wrong after that.
#include "DirectFixture.h"

#include "ClassGenerator/ASClass.h"

#include <thread>

using FDirectSafetyTest = FDirectFixture;
RUN_IN_EDITOR_AND_PACKAGED(FDirectSafetyTest);

TEST_P(FDirectSafetyTest, MissingHandlerIsAScriptError)
{
	RunScript(R"(void Run() { Game().Counted.Add(this, n"Typo"); Log("went on"); })");
	EXPECT_EQ(TakeErrors(),
		"Run: Cannot use 'Typo' as a handler. The delegate needs 'void Typo(int)', but UListener has no script method of that name.\n");
	EXPECT_EQ(TakeLog(), "");
	EXPECT_FALSE(Game.Counted.IsBound());
}

TEST_P(FDirectSafetyTest, MismatchedHandlerShowsBothSignatures)
{
	Listen("Outputs",
		"void Handle(int Count, const FChange& Change) {} bool Handle(const TArray<AActor>& Actors) { return true; }");
	EXPECT_EQ(TakeErrors(),
		"Run: Cannot use 'Handle' as a handler. The delegate needs 'void Handle(int&, FChange&, AActor&)', but UListener has 'void Handle(int, const FChange&)' and 'bool Handle(const TArray<AActor>&)'.\n");
	EXPECT_FALSE(Game.Outputs.IsBound());
}

TEST_P(FDirectSafetyTest, HandlerThatWouldMisreadAnArgumentIsRefused)
{
	const std::pair<std::string, std::string> Cases[] = {
		{"Counted.Add", "void $(int64 A) {}"},
		{"Counted.Add", "void $(uint A) {}"},
		{"Counted.Add", "void $(int& A) {}"},
		{"Counted.Add", "void $(EWide A) {}"},
		{"Counted.Add", "void $(int A, int B = 0) {}"},
		{"Counted.Add", "int $(int A) { return 0; }"},
		{"Floats.Add", "void $(float A, float B, float C) {}"},
		{"Numbers.Add", "void $(bool A, int8 B, int16 C, int64 D, uint8 E, uint16 F, uint G, uint64 H, float32 I) {}"},
		{"Enums.Add", "void $(EWide A, EWide B, EWide C) {}"},
		{"Pointers.Add", "void $(FChange& A, FChange& B) {}"},
		{"Pointers.Add", "void $(const FVector& A, FChange& B) {}"},
		{"Objects.Add", "void $(AActor& A, AActor B, AActor C) {}"},
		{"Objects.Add", "void $(UGame A, AActor B, AActor C) {}"},
		{"Outputs.Add", "void $(int& A, FChange& B, AActor C) {}"},
		{"Outputs.Add", "void $(int& A, FChange& B, UObject& C) {}"},
		{"Arrays.Add", "void $(const TArray<int64>& A, TArray<AActor>& B) {}"},
		{"Ask.Bind", "void $(int A) {}"},
		{"Ask.Bind", "int Kept; int& $(int A) { return Kept; }"},
		{"AskActor.Bind", "UObject $() { return null; }"},
		{"AskEnum.Bind", "Mine::EWide $() { return Mine::EWide::Own; }"},
	};
	std::string Members = "void Run() {}";
	int32 Number = 0;
	for (const auto& [Use, Handler] : Cases)
	{
		const std::string Name = "Handle" + std::to_string(++Number);
		Members.append("void Try" + Name).append("() { Game()." + Use).append("(this, n\"" + Name + "\"); }");
		Members += std::string(Handler).replace(Handler.find('$'), 1, Name);
	}
	RunScript(Members, "namespace Mine { enum EWide { Own } }");
	Number = 0;
	for (const auto& [Use, Handler] : Cases)
	{
		Call(Listener, ("TryHandle" + std::to_string(++Number)).c_str());
		EXPECT_NE(TakeErrors().find("', but UListener has '"), std::string::npos) << Use << ": " << Handler;
	}
}

TEST_P(FDirectSafetyTest, NullOrNativeObjectIsAScriptErrorThatKeepsTheBinding)
{
	Game.Single.BindLambda([](int32) {});
	RunScript(R"(
		void Run() { Game().Single.Bind(null, n"Handle"); }
		void Native() { Game().Single.Bind(Game().Actor, n"Handle"); })");
	Call(Listener, "Native");
	EXPECT_EQ(TakeErrors(),
		"Run: Cannot use 'Handle' as a handler. Its object is null or destroyed.\n"
		"Native: Cannot use 'Handle' as a handler. Its object is not of a script class.\n");
	EXPECT_TRUE(Game.Single.IsBound());
}

TEST_P(FDirectSafetyTest, DeadObjectIsNotCalled)
{
	RunScript(R"(
		void Run() { Game().Signal.Add(this, n"Handle"); Game().Ask.Bind(this, n"Answer"); }
		void Handle() { Log("called"); }
		int Answer(int Number) { return 1; })");
	Listener.Reset();
	Game.Signal.Broadcast();
	EXPECT_FALSE(Game.Ask.IsBound());
	EXPECT_EQ(Game.Ask.Execute(5), 0);
	EXPECT_EQ(TakeLog(), "");
}

TEST_P(FDirectSafetyTest, ObjectMayDieDuringABroadcast)
{
	Listen("Signal", R"(void Handle() { Destroy(); Log("called"); })");
	Call(Listener, "Run");
	Game.Doomed = &Listener;
	Game.Signal.Broadcast();
	EXPECT_EQ(TakeLog(), "called;");
}

TEST_P(FDirectSafetyTest, ExceptionEndsOneHandlerAndGivesADefaultResult)
{
	RunScript(R"(
		void Run()
		{
			Game().Counted.Add(this, n"Divide");
			Game().Counted.Add(this, n"Handle");
			Game().AskChange.Bind(this, n"Fail");
		}
		void Divide(int Number) { Log(1 / Number == 1 ? "next" : "wrong"); }
		void Handle(int Number) { Log("next"); }
		FChange Fail() { FChange Result; Result.Name = "half made"; Divide(0); return Result; }
		void Send() { Game().Counted.Broadcast(0); Log("sender"); })");
	Game.Counted.Broadcast(0);
	Call(Listener, "Send");
	EXPECT_EQ(ToStdString(Game.AskChange.Execute().Name), "default");
	EXPECT_EQ(TakeErrors(), "Divide: Divide by zero\nDivide: Divide by zero\nDivide: Divide by zero\n");
	Game.Counted.Broadcast(1);
	EXPECT_EQ(TakeLog(), "next;next;sender;next;next;");
}

TEST_P(FDirectSafetyTest, BroadcastsNestAndReenter)
{
	RunScript(R"(
		void Run() { Game().Counted.Add(this, n"Handle"); Game().Ask.Bind(this, n"Factorial"); }
		void Handle(int Number)
		{
			if (Number > 1) { Game().Counted.Broadcast(Number - 1); }
			Log("" + Game().Ask.Execute(Number));
		}
		int Factorial(int Number) { return Number < 2 ? 1 : Number * Game().Ask.Execute(Number - 1); })");
	Game.Counted.Broadcast(4);
	EXPECT_EQ(TakeLog(), "1;2;6;24;");
}

TEST_P(FDirectSafetyTest, ListenerMayRemoveOrReplaceItself)
{
	RunScript(R"(
		FDelegateHandle Mine;
		void Run() { Mine = Game().Floats.Add(this, n"Once"); Game().AskFloat.Bind(this, n"First"); }
		void Once(float A, float B, float32& Sum) { Game().Floats.Remove(Mine); Sum += 1; }
		float First() { Game().AskFloat.Bind(this, n"Second"); return 1.5; }
		float32 Second() { Game().AskFloat.Unbind(); return 2.5; })");
	float Sum = 0;
	Game.Floats.Broadcast(0, 0, Sum);
	Game.Floats.Broadcast(0, 0, Sum);
	EXPECT_EQ(Sum, 1);
	EXPECT_EQ(Game.AskFloat.Execute(), 1.5f);
	EXPECT_EQ(Game.AskFloat.Execute(), 2.5f);
	EXPECT_FALSE(Game.AskFloat.IsBound());
}

TEST_P(FDirectSafetyTest, ListenerMayAddManyAndClearAll)
{
	Listen("Signal", R"(
		void Handle() { for (int Count = 0; Count < 20; ++Count) { Game().Signal.Add(this, n"Clear"); } Game().Signal.RemoveAll(this); Game().Signal.Add(this, n"Clear"); Game().Signal.Add(this, n"Clear"); }
		void Clear() { Game().Signal.Clear(); Log("cleared"); })");
	Game.Signal.Broadcast();
	Game.Signal.Broadcast();
	EXPECT_EQ(TakeLog(), "cleared;");
	EXPECT_FALSE(Game.Signal.IsBound());
}

TEST_P(FDirectSafetyTest, HandlerIsNotCalledOffTheGameThread)
{
	Listen("ThreadSafe", R"(void Handle(int Number) { Log("" + Number); })");
	std::thread([this] { Game.ThreadSafe.Broadcast(1); }).join();
	EXPECT_EQ(
		TakeErrors(), "The script handler 'Handle' was not called. Its delegate was called off the game thread.\n");
	Game.ThreadSafe.Broadcast(2);
	EXPECT_EQ(TakeLog(), "2;");
}

TEST_P(FDirectSafetyTest, ScriptCannotUseADelegateOffTheGameThread)
{
	Game.Signal.AddLambda([] { GScriptLog += "C++;"; });
	RunScript(R"(
		void Run() {}
		void Add() { Game().Signal.Add(this, n"Run"); }
		void Clear() { Game().Signal.Clear(); }
		void Broadcast() { Game().Signal.Broadcast(); })");
	for (const std::string Function : {"Add", "Clear", "Broadcast"})
	{
		std::thread([&] { Call(Listener, Function.c_str()); }).join();
		EXPECT_EQ(TakeErrors(), Function + ": A script can use a native delegate only on the game thread.\n");
	}
	EXPECT_FALSE(Game.Signal.IsBoundToObject(Listener.Get()));
	Game.Signal.Broadcast();
	EXPECT_EQ(TakeLog(), "C++;");
}

// A packaged build never reloads.
using FDirectReloadTest = FDirectFixture;
INSTANTIATE_TEST_SUITE_P(, FDirectReloadTest, testing::Values(false));

TEST_P(FDirectReloadTest, SoftReloadCallsTheNewCode)
{
	Listen("Floats", "void Handle(float32 A, float32 B, float32& Out) { Out = 1; }");
	float Out = 0;
	Game.Floats.Broadcast(2, 3, Out);
	EXPECT_EQ(Out, 1);

	// Some reloads follow each other with no call between them.
	for (int32 Reloads = 1; Reloads <= 4; ++Reloads)
	{
		for (int32 Count = 0; Count < Reloads; ++Count)
		{
			const std::string Result = "Out = A * " + std::to_string(Reloads) + ";";
			ASSERT_TRUE(Host.Reload(
				MakeScript("void Other() {} void Handle(float A, float B, float32& Out) {" + Result + "}"), false));
		}
		Game.Floats.Broadcast(2, 3, Out);
		EXPECT_EQ(Out, 2 * Reloads);
	}
}

TEST_P(FDirectReloadTest, HandlerThatAReloadBrokeIsReportedOnceAndCanBeMended)
{
	Listen("Counted", R"(void Handle(int Number) { Log("old"); })");
	ASSERT_TRUE(Host.Reload(MakeScript("void Handle(FString Text) { Log(Text); }"), false));
	Game.Counted.Broadcast(1);
	Game.Counted.Broadcast(2);
	EXPECT_EQ(TakeErrors(),
		"Since the reload, the script handler 'Handle' is not called. The delegate needs 'void Handle(int)', but UListener has 'void Handle(const FString&)'.\n");

	ASSERT_TRUE(Host.Reload(MakeScript(R"(void Handle(int Number) { Log("mended"); })"), false));
	Game.Counted.Broadcast(3);
	EXPECT_EQ(TakeLog(), "mended;");
}

TEST_P(FDirectReloadTest, HandlerIsCheckedAgainEvenIfTheNewTypeHasTheOldAddress)
{
	Listen("Counted", "void Handle(int Number) {}");
	ASSERT_TRUE(Host.Reload(MakeScript("void Handle() {}"), false));
	Game.Counted.Broadcast(1);
	const std::string Error = TakeErrors();
	ASSERT_NE(Error, "");

	Host.AnnounceReload(false);
	Game.Counted.Broadcast(2);
	EXPECT_EQ(TakeErrors(), Error);
}

TEST_P(FDirectReloadTest, CallInTheMiddleOfAReloadSeesThatTheTypeIsGone)
{
	Listen("Signal", R"(void Handle() { Log("called"); })");
	UASClass::GetFirstASClass(Listener.Get())->ScriptTypePtr = nullptr;
	Game.Signal.Broadcast();
	EXPECT_EQ(TakeLog(), "");
}

TEST_P(FDirectReloadTest, FullReloadSilencesTheOldObject)
{
	const std::string Run = R"(void Run() { Game().Signal.Add(this, n"Handle"); })";
	RunScript(Run + R"(void Handle() { Log("old"); })");
	ASSERT_TRUE(Host.Reload(MakeScript(Run + R"(void Handle() { Log("new"); })"), true));
	const TSharedPtr<UObject> Replacement = NewListener();
	Game.Signal.Broadcast();
	EXPECT_EQ(TakeLog(), "new;");
}

TEST(FDirectStartUpTest, ParameterThatScriptsCannotHaveIsLoggedAndNoBindIsRefused)
{
	GBindUnregisteredDelegate = GBindMisnamedDelegate = true;
	FScriptHost Host(GUsesNewerBinder);
	GBindUnregisteredDelegate = GBindMisnamedDelegate = false;
	EXPECT_EQ(ToStdString(Host.TakeErrors()),
		"Scripts cannot listen to or call the delegate FOnUnregistered. The script type 'FUnregistered' is not registered.\n"
		"Scripts cannot listen to or call the delegate FOnMisnamed. The script type 'FVector' differs from the C++ type in kind or size.\n");

	ASSERT_TRUE(Host.Compile(
		R"(class UUser : UObject { void Run() { TheFOnMisnamed.Add(this, n"Handle"); } void Handle(FVector Where) {} })"));
	Host.NewObject("UUser")->ProcessEvent("Run", nullptr, nullptr);
	EXPECT_EQ(ToStdString(Host.TakeErrors()),
		"Run: Cannot use 'Handle' as a handler. The script type 'FVector' differs from the C++ type in kind or size.\n");
}
