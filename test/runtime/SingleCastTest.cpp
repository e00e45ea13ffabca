// What only a single-cast wrapper does.
#include "WrapperFixture.h"

using FSingleCastTest = FWrapperFixture;

TEST_F(FSingleCastTest, BindingReplacesThePreviousOne)
{
	World.SingleZero.BindLambda([] { GScriptLog += "C++;"; });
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

TEST_F(FSingleCastTest, WrapperMadeFromARegistrationBaseCannotExecute)
{
	World.SingleZero.BindLambda([] { GScriptLog += "C++;"; });
	FSingleZero::RegistrationType& Registration = World.SingleZero;
	const FSingleZeroWrapper Wrapper = Registration;
	EXPECT_TRUE(Wrapper.IsBound());
	EXPECT_FALSE(Wrapper.ExecuteIfBound());
	EXPECT_EQ(TakeLog(), "");
	EXPECT_NE(TakeErrors(), "");
}
