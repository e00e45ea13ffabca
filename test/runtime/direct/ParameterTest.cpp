// Each kind of parameter and result, from C++ to a script's handler and from a script to a C++ listener.
#include "DirectFixture.h"

using FDirectParameterTest = FDirectFixture;
RUN_IN_EDITOR_AND_PACKAGED(FDirectParameterTest);

namespace
{
struct FNumberedId : FNetId
{
	int32 GetNumber() const override { return Number; }

	int32 Number = 77;
};
} // namespace

TEST_P(FDirectParameterTest, NineNumbersArriveWhole)
{
	Listen("Numbers", R"(
		void Handle(bool A, int8 B, int16 C, int64 D, uint8 E, uint16 F, uint G, uint64 H, const float64& I)
		{
			Log(A && B == -2 && C == -300 && D == -5000000000 && E == 200 && F == 60000 && G == 4000000000 && H == 10000000000 && I == 0.1);
		}
		void Send() { Game().Numbers.Broadcast(true, -2, -300, -5000000000, 200, 60000, 4000000000, 10000000000, 0.1); })");
	Game.Numbers.Broadcast(true, -2, -300, -5000000000, 200, 60000, 4000000000, 10000000000, 0.1);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "true;true;");
}

TEST_P(FDirectParameterTest, FloatFitsAHandlerOfEitherWidth)
{
	RunScript(R"(
		void Run()
		{
			Game().Floats.Add(this, n"Narrow");
			Game().Floats.Add(this, n"Wide");
			Game().Floats.Add(this, n"Mixed");
		}
		void Narrow(float32 A, float32 B, float32& Sum) { Sum += A + B; }
		void Wide(float A, float64 B, float32& Sum) { Sum += A + B; }
		void Mixed(const float& A, const float32& B, float32& Sum) { Sum += A + B; }
		void Send() { float32 Sum = 1; Game().Floats.Broadcast(0.5, 0.25, Sum); Log("" + Sum); })");
	float Sums[] = {1, 9};
	Game.Floats.Broadcast(1.5f, 0.25f, Sums[0]);
	EXPECT_EQ(Sums[0], 6.25f);
	EXPECT_EQ(Sums[1], 9);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "3.25;");
}

TEST_P(FDirectParameterTest, EnumsOfAnyWidthArrive)
{
	Listen("Enums", R"(
		void Handle(EReflected A, EWide B, EWide C) { Log(A == EReflected::High && B == EWide::Far && C == EWide::Near); }
		void Send() { Game().Enums.Broadcast(EReflected::High, EWide::Far, EWide::Near); })");
	Game.Enums.Broadcast(EReflected::High, Far, Near);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "true;true;");
}

TEST_P(FDirectParameterTest, StructsArriveReflectedOrNot)
{
	Listen("Values", R"(
		void Handle(const FChange& A, FChange B, FGameplayTag Tag, FString Text) { Log(A.Name + B.Amount + Tag.GetTagName().ToString() + Text); }
		void Send() { FChange Change; Change.Amount = 3; Game().Values.Broadcast(Change, Change, FGameplayTag(), "?"); })");
	Game.Values.Broadcast({"health", 1}, {"", 2}, {"Fire"}, "!");
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "health2Fire!;default3None?;");
}

TEST_P(FDirectParameterTest, ReferencesWriteBack)
{
	Listen("Outputs", R"(
		void Handle(int& Count, FChange& Change, AActor& Actor) { ++Count; Change.Name = "written"; Actor = Game().Actor; }
		void Send()
		{
			int Count = 10;
			FChange Change;
			AActor Actor;
			Game().Outputs.Broadcast(Count, Change, Actor);
			Log(Change.Name + Count);
			Log(Actor is Game().Actor);
		})");
	int32 Count = 1;
	FChange Change;
	AActor* Actor = nullptr;
	Game.Outputs.Broadcast(Count, Change, Actor);
	EXPECT_EQ(Count, 2);
	EXPECT_EQ(ToStdString(Change.Name), "written");
	EXPECT_EQ(Actor, &Game.Actor);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "written11;true;");
}

TEST_P(FDirectParameterTest, ObjectsArriveAsThemselvesOrAsAParentClass)
{
	Game.Actor.SetActorLocation({4, 0, 0});
	Listen("Objects", R"(
		void Handle(UObject A, const AActor B, AActor C) { Log(A is null); Log("" + B.GetActorLocation().X + C.GetActorLocation().X); }
		void Send() { Game().Objects.Broadcast(Game().Actor, Game().Actor, Game().Actor); }
		void SendNull() { Game().Objects.Broadcast(null, null, null); })");
	Game.Objects.Broadcast(nullptr, &Game.Actor, Game.Actor);
	Call(Listener, "Send");
	Call(Listener, "SendNull");
	EXPECT_EQ(TakeLog(), "true;44;false;44;");
	EXPECT_EQ(TakeErrors(), "SendNull: An argument is null, but C++ takes that object by reference.\n");
}

TEST_P(FDirectParameterTest, StructPointerIsAReferenceAndNullIsADefault)
{
	Listen("Pointers", R"(
		void Handle(const FChange& In, FChange& Out) { Log(In.Name); Out.Name = "written"; }
		void Send() { FChange In, Out; In.Name = "sent"; Game().Pointers.Broadcast(In, Out); Log(Out.Name); })");
	const FChange In{"given"};
	FChange Out;
	Game.Pointers.Broadcast(&In, &Out);
	EXPECT_EQ(ToStdString(Out.Name), "written");
	Game.Pointers.Broadcast(nullptr, nullptr);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "given;default;sent;written;");
}

TEST_P(FDirectParameterTest, SharedPointerIsAReferenceAndNullIsADefault)
{
	TSharedPtr<const FChange> Kept;
	Game.Shared.AddLambda([&Kept](const TSharedPtr<FChange>&, const TSharedRef<const FChange>& In) { Kept = In; });
	Listen("Shared", R"(
		void Handle(FChange& Out, const FChange& In) { Log(Out.Name + In.Name); Out.Amount = 5; }
		void Send() { FChange Out, In; In.Name = "Sent"; Game().Shared.Broadcast(Out, In); })");
	const TSharedRef<FChange> Change = MakeShared<FChange>(FChange{"Given"});
	Game.Shared.Broadcast(Change, Change);
	EXPECT_EQ(Change->Amount, 5);
	Game.Shared.Broadcast({}, Change);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "GivenGiven;defaultGiven;defaultSent;");
	EXPECT_EQ(ToStdString(Kept->Name), "Sent");
}

TEST_P(FDirectParameterTest, NullPointerWithNoDefaultSkipsTheHandler)
{
	Listen("Identified", R"(void Handle(const FNetId& Id) { Log("called"); })");
	Game.Identified.Broadcast({});
	EXPECT_EQ(TakeLog(), "");
	EXPECT_EQ(TakeErrors(),
		"The script handler 'Handle' was not called. An argument is a null pointer to a struct that has no default constructor.\n");
}

TEST_P(FDirectParameterTest, SharedObjectOutlivesAHandlerThatReleasesIt)
{
	Listen("Identified", R"(void Handle(const FNetId& Id) { Release(); Log("" + Id.GetNumber()); })");
	Game.NetId = MakeShared<FNumberedId>();
	Game.Identified.Broadcast(Game.NetId);
	EXPECT_EQ(TakeLog(), "77;");
}

TEST_P(FDirectParameterTest, ArraysArriveAndWriteBack)
{
	Listen("Arrays", R"(
		void Handle(const TArray<int>& Numbers, TArray<AActor>& Actors) { Log("" + Numbers[Numbers.Num() - 1]); Actors.Add(Game().Actor); }
		void Send() { TArray<int> Numbers; Numbers.Add(6); TArray<AActor> Actors; Game().Arrays.Broadcast(Numbers, Actors); Log("" + Actors.Num()); })");
	TArray<int32> Numbers;
	Numbers.Add(1);
	Numbers.Add(8);
	TArray<AActor*> Actors;
	Game.Arrays.Broadcast(Numbers, Actors);
	ASSERT_EQ(Actors.Num(), 1);
	EXPECT_EQ(Actors[0], &Game.Actor);
	Call(Listener, "Send");
	EXPECT_EQ(TakeLog(), "8;6;1;");
}

TEST_P(FDirectParameterTest, RvalueReferenceIsReadOnly)
{
	RunScript(R"(
		void Run() { Game().Moved.Bind(this, n"Handle"); FChange Change; Game().Moved.Execute(Change); }
		void Handle(const FChange& Change) { Log(Change.Name); })");
	Game.Moved.Execute({"moved"});
	EXPECT_EQ(TakeLog(), "default;moved;");
}

TEST_P(FDirectParameterTest, ResultsReachCppAndScript)
{
	RunScript(R"(
		void Run()
		{
			Game().AskFloat.Bind(this, n"Narrow");
			Log("" + Game().AskFloat.Execute());
			Game().AskFloat.Bind(this, n"Wide");
			Game().AskEnum.Bind(this, n"Enum");
			Game().AskChange.Bind(this, n"Change");
			Game().AskActor.Bind(this, n"Actor");
			Log(Game().AskEnum.Execute() == EWide::Far);
			Log(Game().AskChange.Execute().Name);
			Log(Game().AskActor.Execute() is Game().Actor);
		}
		float32 Narrow() { return 0.5; }
		float Wide() { return 1.5; }
		EWide Enum() { return EWide::Far; }
		FChange Change() { FChange Result; Result.Name = "made"; return Result; }
		AActor Actor() { return Game().Actor; })");
	EXPECT_EQ(TakeLog(), "0.5;true;made;true;");
	EXPECT_EQ(Game.AskFloat.Execute(), 1.5f);
	EXPECT_EQ(Game.AskEnum.Execute(), Far);
	EXPECT_EQ(ToStdString(Game.AskChange.Execute().Name), "made");
	EXPECT_EQ(Game.AskActor.Execute(), &Game.Actor);
}
