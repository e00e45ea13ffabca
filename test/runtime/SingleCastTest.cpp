// What only a single-cast wrapper does.
#include "ScriptFixture.h"

using FSingleCastTest = FScriptFixture;

TEST_F(FSingleCastTest, BindingReplacesThePreviousOne)
{
	World.SingleZero.BindLambda([] { GWorld->Log += "C++;"; });
	RunScript(R"(
		void Run()
		{
			FSingleZero_Dynamic Callback;
			Callback.BindUFunction(this, n"Handle");
			SingleZero().BindDynamicDelegate(Callback);
		}
		UFUNCTION() void Handle() { Log("script"); }
	)");
	World.SingleZero.Execute();
	EXPECT_EQ(TakeLog(), "script;");
}

TEST_F(FSingleCastTest, ExecuteIfBoundSaysWhetherItCalled)
{
	World.SingleZero.BindLambda([] {});
	RunScript(R"(
		void Run()
		{
			Log(SingleZero().ExecuteIfBound());
			SingleZero().Unbind();
			Log(SingleZero().ExecuteIfBound());
			Log(FSingleZeroWrapper().ExecuteIfBound());
		}
	)");
	EXPECT_EQ(TakeLog(), "true;false;false;");
}

TEST_F(FSingleCastTest, EveryMethodIsDocumented)
{
	for (const char* Method :
		{"opAssign", "BindDynamicDelegate", "ExecuteIfBound", "Unbind", "IsBound", "IsBoundToObject"})
	{
		EXPECT_FALSE(Host.GetDocumentation(FString("FSingleTwoWrapper::") + Method).IsEmpty()) << Method;
	}
}
