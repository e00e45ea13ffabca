// FDelegateHandle in a program that has DirectDelegate.h and no DELEGATE_WRAPPER_REGISTER_HANDLE().
#include "DirectFixture.h"

using FDirectHandleTest = FDirectFixture;
RUN_IN_EDITOR_AND_PACKAGED(FDirectHandleTest);

TEST_P(FDirectHandleTest, HandleIsCopiedComparedAndStored)
{
	RunScript(R"(
		void Run()
		{
			FDelegateHandle Added = Game().Signal.Add(this, n"Run");
			FDelegateHandle Copy(Added);
			Added.Reset();
			Log(Added.IsValid() || Added == Copy);

			TArray<FDelegateHandle> Handles;
			Handles.Add(Copy);
			FSubscription Subscription;
			Subscription.Handle = Handles[0];
			Log(Handles.Contains(Copy) && !Handles.Contains(Added));
			Log(Game().Signal.Remove(Subscription.Handle));
		})",
		"struct FSubscription { FDelegateHandle Handle; }");
	EXPECT_EQ(TakeLog(), "false;true;true;");
}

TEST(FDirectOwnHandleTest, ProjectsOwnRegistrationIsLeftAlone)
{
	// Zero is the order Normal, and the phase TypeDeclarations.
	StandIn::FQueuedBind Own{0, []
		{
			StandIn::AddValueType("FDelegateHandle", sizeof(FDelegateHandle), FBindFlags());
			StandIn::AddMethod("FDelegateHandle", "bool IsValid() const", StandIn::Erase(&FDelegateHandle::IsValid));
		}};
	Own.Module = "ZLastModule";
	Own.Owner = &Own;
	StandIn::QueueBind(Own);
	const FScriptHost Host(GUsesNewerBinder);
	StandIn::UnqueueBind(&Own);

	EXPECT_EQ(ToStdString(Host.GetErrors()), "");
	EXPECT_TRUE(StandIn::HasMethod("FDelegateHandle", "IsValid"));
	EXPECT_FALSE(StandIn::HasMethod("FDelegateHandle", "Reset"));
}
