// The stand-in's own behaviour, on which the other tests' verdicts rest.
#include "AngelscriptManager.h"
#include "ScriptFixture.h"
#include "as_context.h"

namespace
{
class UCounter : public UObject
{
public:
	void Count(int32& Total) const { Total += Step; }
	bool HasFunction(FName Function) const override { return Function == "Count"; }
	void ProcessEvent(FName, void* const* Arguments, void*) override { Count(*static_cast<int32*>(Arguments[0])); }

	int32 Step = 0;
};

TSharedPtr<UCounter> NewCounter(int32 Step)
{
	TSharedPtr<UCounter> Counter = MakeShared<UCounter>();
	Counter->Step = Step;
	return Counter;
}
} // namespace

TEST(FStandInTest, OnlyWeakBindingsNoticeThatTheirObjectDied)
{
	const TSharedPtr<UCounter> Survivor = NewCounter(100);
	TSharedPtr<UCounter> Mortal = NewCounter(1000);

	TMulticastDelegate<void(int32&)> Delegate;
	Delegate.AddStatic([](int32& Total) { Total += 1; });
	Delegate.AddLambda([](int32& Total) { Total += 10; });
	Delegate.AddRaw(Survivor.Get(), &UCounter::Count);
	Delegate.AddWeakLambda(Mortal.Get(), [](int32& Total) { Total += 1000; });
	Delegate.AddSP(Mortal, &UCounter::Count);
	Delegate.AddUObject(Mortal.Get(), &UCounter::Count);
	Delegate.AddUFunction(Mortal.Get(), "Count");

	int32 Before = 0;
	Delegate.Broadcast(Before);
	EXPECT_EQ(Before, 4111);

	Mortal.Reset();
	int32 After = 0;
	Delegate.Broadcast(After);
	EXPECT_EQ(After, 111);
	EXPECT_EQ(Delegate.RemoveAll(Survivor.Get()), 1);
}

TEST(FStandInTest, DelegateReturnsItsCallbacksValue)
{
	EXPECT_EQ(TDelegate<int32(int32)>::CreateLambda([](int32 Value) { return Value + 1; }).Execute(1), 2);
}

TEST(FStandInTest, BareFloatIsRefusedInABind)
{
	const FScriptHost Host;
	FAngelscriptBinds::BindGlobalFunction("void Take(float Value)", [](float) {});
	EXPECT_EQ(ToStdString(Host.GetErrors()), "refused: void Take(float Value)\n");
}

TEST(FStandInTest, ScriptErrorsAreReported)
{
	FScriptHost Host;
	EXPECT_FALSE(Host.Compile("void Run() { Missing(); }"));
	EXPECT_NE(ToStdString(Host.GetErrors()).find("Missing"), std::string::npos);
}

using FStandInScriptTest = FScriptFixture;

TEST_F(FStandInScriptTest, WrongFloatWidthRegistersAndLosesTheValue)
{
	static float Received = -1;
	FAngelscriptBinds::BindGlobalFunction("void Take(float64 Value)", [](float Value) { Received = Value; });
	RunScript("void Run() { Take(1.5); }");
	EXPECT_EQ(Received, 0);
}

TEST_F(FStandInScriptTest, ScriptReadsAGlobalVariable)
{
	static const int32 Answer = 42;
	FAngelscriptBinds::BindGlobalVariable("const int Answer", &Answer);
	RunScript(R"(void Run() { Log("" + Answer); })");
	EXPECT_EQ(TakeLog(), "42;");
}

TEST_F(FStandInScriptTest, ErasingNameLookupsLeavesIdsAndIndices)
{
	const asIScriptEngine& Engine = *FAngelscriptManager::Get().GetScriptEngine();
	const int TypeId = Engine.GetTypeIdByDecl("FName");
	ASSERT_GT(TypeId, 0);
	ASSERT_NE(Engine.GetTypeInfoById(TypeId)->GetMethodByName("ToString"), nullptr);

	Host.EraseNameLookups();
	EXPECT_LT(Engine.GetTypeIdByDecl("FName"), 0);
	EXPECT_EQ(Engine.GetTypeInfoByName("FName"), nullptr);
	EXPECT_EQ(Engine.GetTypeInfoById(TypeId)->GetMethodByName("ToString"), nullptr);
	EXPECT_STREQ(Engine.GetTypeInfoById(TypeId)->GetMethodByIndex(0)->GetName(), "ToString");
}

TEST_F(FStandInScriptTest, TypeWithNoEntryCannotBeInAnArrayOrAStruct)
{
	EXPECT_TRUE(Compiles("TArray<int> Numbers;"));
	EXPECT_FALSE(Compiles("TArray<FGameplayTag> Tags;"));
	EXPECT_FALSE(Host.Compile("struct FTagged { FGameplayTag Tag; }"));
	EXPECT_EQ(TakeErrors(), "FTagged::Tag cannot be a member of a struct\n");
}
