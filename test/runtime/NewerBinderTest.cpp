// The rules of the stand-in's newer binder, on which tests with that binder rest.
#include "ScriptFixture.h"

namespace
{
using EPhase = EAngelscriptBindPhase;

template <char Letter>
void Note(FAngelscriptBinds&)
{
	const char Text[] = {Letter, '\0'};
	GScriptLog += Text;
}

/** Starts an engine, and gives what the binds noted, then its errors. */
std::string RunBinds()
{
	GScriptLog = FString();
	const FScriptHost Host;
	return ToStdString(GScriptLog + Host.GetErrors());
}
} // namespace

TEST(FNewerBinderTest, OrderIsPhaseThenModuleThenName)
{
	const FAngelscriptBind Last(TEXT("A"), EPhase::Finalization, &Note<'4'>, "A");
	const FAngelscriptBind LaterModule(TEXT("A"), EPhase::TypeInfrastructure, &Note<'3'>, "B");
	const FAngelscriptBind LaterName(TEXT("Zebra"), EPhase::TypeInfrastructure, &Note<'2'>, "A");
	const FAngelscriptBind First(TEXT("ant"), EPhase::TypeInfrastructure, &Note<'1'>, "A");
	EXPECT_EQ(RunBinds(), "1234");
}

TEST(FNewerBinderTest, ConditionDecidesWhetherABindRuns)
{
	const FAngelscriptBind On(TEXT("Note.A"), EPhase::ExplicitBindings, &Note<'1'>, true);
	const FAngelscriptBind Off(TEXT("Note.B"), EPhase::ExplicitBindings, &Note<'2'>, false);
	const FAngelscriptBind InEditor(
		TEXT("Note.C"), EPhase::ExplicitBindings, &Note<'3'>,
		+[](const FAngelscriptBindPolicy& Policy) { return Policy.bUseEditorScripts; });
	EXPECT_EQ(RunBinds(), "13");
}

TEST(FNewerBinderTest, TwoBindsOfOneNameAndPhaseAreFatal)
{
	const FAngelscriptBind First(TEXT("Twice"), EPhase::ExplicitBindings, &Note<'1'>);
	const FAngelscriptBind Second(TEXT("Twice"), EPhase::ExplicitBindings, &Note<'2'>);
	EXPECT_EQ(RunBinds(), "fatal: Game has two binds named Twice in one phase\n");
}

TEST(FNewerBinderTest, FirstRefusalEndsBinding)
{
	const FAngelscriptBind Faulty(TEXT("Faulty"), EPhase::ExplicitBindings,
		[](FAngelscriptBinds& Binds)
		{
			Binds.BindGlobalFunctionForTarget("void First(float Value)", [](float) {});
			Binds.BindGlobalFunctionForTarget("void Second(float Value)", [](float) {});
		});
	const FAngelscriptBind Later(TEXT("Later"), EPhase::Finalization, &Note<'1'>);
	EXPECT_EQ(RunBinds(), "refused: void First(float Value)\n");
}

TEST(FNewerBinderTest, ReopeningAnUnknownTypeIsARefusal)
{
	const FAngelscriptBind Probe(TEXT("Probe"), EPhase::ExplicitBindings,
		[](FAngelscriptBinds& Binds) { Binds.ExistingClassForTarget("FUnknown"); });
	EXPECT_EQ(RunBinds(), "refused: FUnknown\n");
}

TEST(FNewerBinderTest, TypeRegisteredTwiceMustAgreeInFlags)
{
	const FAngelscriptBind Twice(TEXT("FId"), EPhase::TypeDeclarations,
		[](FAngelscriptBinds& Binds)
		{
			FBindFlags Flags;
			Binds.ValueClassForTarget<int32>("FId", Flags);
			Binds.ValueClassForTarget<int32>("FId", Flags);
			Flags.bPOD = true;
			Binds.ValueClassForTarget<int32>("FId", Flags);
		});
	EXPECT_EQ(RunBinds(), "refused: FId\n");
}

TEST(FNewerBinderTest, ModifiersChainAndScriptsSeeWhatWasBound)
{
	const FAngelscriptBind Tools(TEXT("Tools"), EPhase::ExplicitBindings,
		[](FAngelscriptBinds& Binds)
		{
			static const int32 Answer = 42;
			auto Side = Binds.EnumForTarget("ESide");
			Side["Left"] = 1;
			Side["Left"] = 2;
			const FAngelscriptBinds::FNamespace Scope(Binds.GetTargetEngine(), "Tools");
			Binds.BindGlobalVariableForTarget("const int Answer", &Answer).PureConstant(Answer);
			Binds.BindGlobalFunctionForTarget("int Twice(int Value)", [](int32 Value) { return Value * 2; })
				.NoDiscard()
				.EditorOnly()
				.Documentation(TEXT("Doubles."));
		});
	GScriptLog = FString();
	FScriptHost Host;
	EXPECT_TRUE(Host.IsNoDiscard("::Twice"));
	EXPECT_EQ(ToStdString(Host.GetDocumentation("::Twice")), "Doubles.");
	ASSERT_TRUE(Host.Compile(
		R"(class UUser : UObject { void Run() { Log("" + (Tools::Twice(Tools::Answer) + int(ESide::Left))); } })"));
	Host.NewObject("UUser")->ProcessEvent("Run", nullptr, nullptr);
	EXPECT_EQ(ToStdString(GScriptLog + Host.GetErrors()), "85;");
}
