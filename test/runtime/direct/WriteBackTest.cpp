// Writes through reference parameters. A listener may move the variable, so nothing may touch it after the call.
#include "DirectFixture.h"

using FDirectWriteBackTest = FDirectFixture;
RUN_IN_EDITOR_AND_PACKAGED(FDirectWriteBackTest);

TEST_P(FDirectWriteBackTest, HandlerWritesAFloatBeforeItMoves)
{
	Listen("FloatOutput", "void Handle(float32& Level) { Level = 5; Grow(); }");
	Game.FloatOutput.Broadcast(Game.Stock->Level);
	EXPECT_EQ(Game.Stock->Level, 5);
}

TEST_P(FDirectWriteBackTest, HandlerThatWouldWriteAFloatOfTheOtherWidthIsRefused)
{
	RunScript(R"(
		void Run() { Game().FloatOutput.Add(this, n"Wide"); }
		void AddNarrow() { Game().DoubleOutput.Add(this, n"Narrow"); }
		void Wide(float& Level) { Level = 5; Grow(); }
		void Narrow(float32& Level) { Level = 5; Grow(); })");
	Call(Listener, "AddNarrow");
	Game.FloatOutput.Broadcast(Game.Stock->Level);
	EXPECT_EQ(TakeErrors(),
		"Run: Cannot use 'Wide' as a handler. The delegate needs 'void Wide(float32&)', but UListener has 'void Wide(float64&)'.\n"
		"AddNarrow: Cannot use 'Narrow' as a handler. The delegate needs 'void Narrow(float64&)', but UListener has 'void Narrow(float32&)'.\n");
	EXPECT_FALSE(Game.FloatOutput.IsBound() || Game.DoubleOutput.IsBound());
}

TEST_P(FDirectWriteBackTest, WideHandlerMayReadAFloatReference)
{
	Listen("FloatOutput", R"(void Handle(const float& Level) { Grow(); Log("" + Level); })");
	Game.FloatOutput.Broadcast(Game.Stock->Level);
	EXPECT_EQ(TakeLog(), "1.5;");
}

TEST_P(FDirectWriteBackTest, HandlerWritesEnumsBeforeTheyMove)
{
	Listen("EnumOutputs",
		"void Handle(EReflected& Byte, EWide& Wide) { Byte = EReflected::High; Wide = EWide::Far; Grow(); }");
	Game.EnumOutputs.Broadcast(Game.Stock->Byte, Game.Stock->Wide);
	EXPECT_EQ(Game.Stock->Byte, EReflected::High);
	EXPECT_EQ(Game.Stock->Wide, Far);
}

TEST_P(FDirectWriteBackTest, EnumValueBeyondAByteIsKeptAndAWriteToItIsLogged)
{
	Listen("EnumOutputs",
		"void Handle(EReflected& Byte, EWide& Wide) { if (Byte == EReflected::High) { Wide = EWide::Far; } Grow(); }");
	for (const EWide Value : {BeyondScript, BelowScript})
	{
		Game.Stock->Wide = Value;
		Game.Stock->Byte = EReflected::Low;
		Game.EnumOutputs.Broadcast(Game.Stock->Byte, Game.Stock->Wide);
		EXPECT_EQ(TakeErrors(), "");

		Game.Stock->Byte = EReflected::High;
		Game.EnumOutputs.Broadcast(Game.Stock->Byte, Game.Stock->Wide);
		EXPECT_EQ(TakeErrors(),
			"A script handler's write to an 'EWide&' was dropped, because the variable held a value outside 0 to 255.\n");
		EXPECT_EQ(Game.Stock->Wide, Value);
	}
}

TEST_P(FDirectWriteBackTest, CppWritesAScriptsFloatBeforeItMoves)
{
	Game.FloatOutput.AddLambda(
		[this](float& Level)
		{
			Level = 5;
			Game.Grow();
		});
	RunScript("void Run() { Game().FloatOutput.Broadcast(StockLevel()); }");
	EXPECT_EQ(Game.Stock->Level, 5);
}

TEST_P(FDirectWriteBackTest, CppWritesAScriptsEnumBeforeItMoves)
{
	Game.ByteOutput.AddLambda(
		[this](EReflected& Byte)
		{
			Byte = EReflected::High;
			Game.Grow();
		});
	RunScript("void Run() { Game().ByteOutput.Broadcast(StockByte()); }");
	EXPECT_EQ(Game.Stock->Byte, EReflected::High);
}

TEST_P(FDirectWriteBackTest, ScriptCannotLendItsOneByteEnumAsAWiderOne)
{
	EXPECT_TRUE(StandIn::HasMethod("FOnEnumOutputs", "Add"));
	EXPECT_FALSE(StandIn::HasMethod("FOnEnumOutputs", "Broadcast"));
}

TEST_P(FDirectWriteBackTest, SharedCopyOfAScriptsStructIsNotCopiedBack)
{
	Game.Shared.AddLambda(
		[this](const TSharedPtr<FChange>& Copy, const TSharedRef<const FChange>&)
		{
			Copy->Amount = 5;
			Game.Grow();
		});
	RunScript("void Run() { Game().Shared.Broadcast(StockChange(), StockChange()); }");
	EXPECT_EQ(Game.Stock->Change.Amount, 0);
}
