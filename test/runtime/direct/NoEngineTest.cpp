// A binder that runs before there is a script engine, so that no type can be looked up at start-up.
#include "DirectFixture.h"

TEST(FDirectNoEngineTest, TypeOfAnotherSizeShowsWhenAHandlerIsAdded)
{
	GBindMisnamedDelegate = true;
	FScriptHost Host(GUsesNewerBinder);
	GBindMisnamedDelegate = false;

	ASSERT_TRUE(Host.Compile(
		R"(class UUser : UObject { void Run() { TheFOnMisnamed.Add(this, n"Handle"); } void Handle(FVector Where) {} })"));
	Host.NewObject("UUser")->ProcessEvent("Run", nullptr, nullptr);
	EXPECT_EQ(ToStdString(Host.TakeErrors()),
		"Run: Cannot use 'Handle' as a handler. The delegate needs 'void Handle(const FVector&)', but UUser has 'void Handle(const FVector&)'. Each script type must also have the kind and size of its C++ type.\n");
}

TEST(FDirectNoEngineTest, BinderReportsATypeThatIsNotRegistered)
{
	GBindUnregisteredDelegate = true;
	const FScriptHost Host(GUsesNewerBinder);
	GBindUnregisteredDelegate = false;
	EXPECT_NE(ToStdString(Host.GetErrors()).find("refused: void Broadcast(const FUnregistered& Arg1) const\n"),
		std::string::npos);
}
