// What holds for the findings of all checks: their subjects, their suppression,
// and that the order of the checks does not matter.

#include "ParsedCode.h"
#include "run/RunChecks.h"
#include "llvm/Support/MemoryBuffer.h"
#include <gtest/gtest.h>
#include <random>
#include <set>

using namespace bindcheck;
using llvm::StringRef;
using Strings = std::vector<std::string>;

namespace {

const std::string Includes =
    "#include \"AngelscriptBinds.h\"\n#include \"AngelscriptDocs.h\"\n#include "
    "\"DelegateWrapper.h\"\n";

std::string inBind(const std::string &Body) {
  return Includes + "const FAngelscriptBinds::FBind Bind([] {\n" +
         "auto Vector = FAngelscriptBinds::ExistingClass(\"FVector\");\n" +
         Body + "\n});\n";
}

Strings subjectsIn(StringRef Code) {
  Strings Subjects;
  for (const Finding &Result :
       runChecks(parseCode(Code, {})->facts(), {}).Findings)
    Subjects.push_back(Result.Subject);
  return Subjects;
}

TEST(Subject, IgnoresLinesAndFormatting) {
  const Strings Expected = {
      "FVector: void Scale(float By, float Min) const: token 4",
      "FVector: void Scale(float By, float Min) const: token 7"};
  EXPECT_EQ(
      subjectsIn(inBind(
          R"cpp(Vector.Method("void Scale(float By, float Min) const", [](const FVector &, float, float) {});)cpp")),
      Expected);
  EXPECT_EQ(subjectsIn("\n\n" + inBind(R"cpp(
    Vector.Method("bool IsFine() const", [](const FVector &) { return true; });
    Vector.Method("void  Scale( float By, /* why */" "float\tMin )const", [](const FVector &, float, float) {});)cpp")),
            Expected);
}

const std::string TwoBareFloats = Includes + R"cpp(
  DECLARE_DELEGATE_TwoParams(FOnHeal, float, float);
  DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHeal_Dynamic, float, A, float, B);
  DELEGATE_WRAPPER_TwoParams(FOnHeal, float, A, float, B);
  DELEGATE_WRAPPER_BIND_TwoParams(FOnHeal, float, A, float, B, float, float);
)cpp";

TEST(Subject, NamesTheMacroAndItsParameter) {
  EXPECT_EQ(subjectsIn(TwoBareFloats),
            (Strings{"DELEGATE_WRAPPER_BIND_TwoParams(FOnHeal): parameter A",
                     "DELEGATE_WRAPPER_BIND_TwoParams(FOnHeal): parameter B"}));
}

TEST(Subject, NumbersFaultsThatLookTheSame) {
  const std::string Line =
      "Vector.Method(\"void Reset();\", [](FVector &) {});\n";
  EXPECT_EQ(subjectsIn(inBind(Line + Line)),
            (Strings{"FVector: void Reset();: token 5",
                     "FVector: void Reset();: token 5 #2"}));
}

TEST(Suppression, SaysWhyEachFindingIsHidden) {
  const auto Code = parseCode(TwoBareFloats, {});
  const CheckResults Plain = runChecks(Code->facts(), {});
  ASSERT_EQ(Plain.Findings.size(), 2U);
  // The expansion names both floats in a declaration.
  EXPECT_GE(Plain.countHidden(HiddenBecause::FollowsFromAnother), 2U);
  EXPECT_EQ(Plain.countHidden(HiddenBecause::FollowsFromAnother),
            Plain.Hidden.size());

  auto CountHidden = [&](StringRef Key, StringRef Value, HiddenBecause Reason) {
    Options Opts;
    llvm::cantFail(Opts.set(Key, Value));
    const CheckResults Results = runChecks(Code->facts(), Opts);
    EXPECT_EQ(Results.Findings.size(), 0U);
    return Results.countHidden(Reason);
  };
  EXPECT_EQ(
      CountHidden("checks", "-bindcheck-float32", HiddenBecause::CheckIsOff),
      2U);
  EXPECT_EQ(CountHidden("exclude", "Example", HiddenBecause::Excluded), 2U);

  const CheckResults Results =
      runChecks(Code->facts(), {}, Extent::Part, [&](const Finding &Result) {
        return Result.At == Plain.Findings[0].At;
      });
  EXPECT_EQ(Results.countHidden(HiddenBecause::NoLint), 1U);
  ASSERT_EQ(Results.Findings.size(), 1U);
  EXPECT_EQ(Results.Findings[0].Subject, Plain.Findings[1].Subject);
}

TEST(Suppression, CountsAFaultInATemplateOnce) {
  const auto Code = parseCode(Includes + R"cpp(
    template <typename T> void BindGet() { FAngelscriptBinds::BindGlobalFunction("FString Get()", [] { return T(); }); }
    void BindAll() { BindGet<int64>(); BindGet<float>(); }
  )cpp",
                              {});
  Options Opts;
  llvm::cantFail(Opts.set("checks", "-bindcheck-duplicate-bind"));
  const CheckResults Results = runChecks(Code->facts(), Opts);
  ASSERT_EQ(Results.Findings.size(), 1U);
  EXPECT_EQ(Results.Findings[0].Check, CheckId::Float32);
  EXPECT_EQ(Results.countHidden(HiddenBecause::Repeat), 1U);
}

Strings render(const std::vector<Finding> &Findings) {
  Strings Lines;
  for (const Finding &Result : Findings) {
    Lines.push_back(std::to_string(Result.At.Offset) +
                    checkInfo(Result.Check).Name.str() + Result.Subject +
                    Result.Message);
    for (const Note &Detail : Result.Notes)
      Lines.push_back(std::to_string(Detail.At.Offset) + Detail.Message);
    for (const Edit &Change : Result.Fix)
      Lines.push_back(std::to_string(Change.At.Offset) + Change.Replacement);
  }
  return Lines;
}

/// Runs on files of the lit corpus, which are full of faults.
class Corpus : public testing::TestWithParam<const char *> {};

TEST_P(Corpus, GivesTheSameFindingsInAnyOrderOfChecks) {
  auto File = llvm::MemoryBuffer::getFile(SOURCE_ROOT "/test/" +
                                          std::string(GetParam()) + ".cpp");
  ASSERT_TRUE(File);
  const StringRef Text = (*File)->getBuffer();
  Strings Flags;
  for (const char *Header : {"AliasWrappers.h", "OwnWrappers.h"})
    if (Flags.empty() && Text.contains("-include " + std::string(Header)))
      Flags = {"-include", Header};
  Options Opts;
  Opts.applyGlobs("*");
  const auto Code = parseCode(Text, Opts, Flags);
  const Facts &Model = Code->facts();
  const std::vector<Finding> Expected =
      suppress(collectReports(Model, Opts, Extent::WholeProject, AllChecks),
               Model, Opts, nullptr)
          .Findings;
  ASSERT_FALSE(Expected.empty());

  std::set<std::tuple<StringRef, CheckId, StringRef>> Subjects;
  for (const Finding &Result : Expected)
    EXPECT_TRUE(
        !Result.Subject.empty() &&
        Subjects.emplace(Result.At.path(), Result.Check, Result.Subject).second)
        << Result.Message;

  std::vector<CheckInfo> Order(std::rbegin(AllChecks), std::rend(AllChecks));
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 10; ++Round) {
    EXPECT_EQ(render(suppress(collectReports(Model, Opts, Extent::WholeProject,
                                             Order),
                              Model, Opts, nullptr)
                         .Findings),
              render(Expected));
    std::shuffle(Order.begin(), Order.end(), Random);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Files, Corpus,
    testing::Values("checks/dangling-callback", "checks/declaration-syntax",
                    "checks/duplicate-bind", "checks/float32-macros",
                    "checks/method-cast", "checks/parameter-mismatch",
                    "checks/registration-order", "checks/script-type-order",
                    "checks/signature-mismatch", "checks/wrapper-kind",
                    "binds/templates", "binds/team-macros"));

} // namespace
