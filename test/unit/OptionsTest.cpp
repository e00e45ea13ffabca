#include "support/Options.h"
#include <gtest/gtest.h>

using namespace bindcheck;

namespace {

std::string failureOf(llvm::StringRef Key, llvm::StringRef Value) {
  return toString(Options().set(Key, Value));
}

TEST(Options, GlobsApplyInOrderOnTopOfTheDefaults) {
  Options Opts;
  EXPECT_FALSE(Opts.Checks.contains(CheckId::DanglingCallback));
  EXPECT_EQ(toString(Opts.set("checks", "-bindcheck-script-*, *-order,"
                                        "bindcheck-dangling-callback")),
            "");
  EXPECT_TRUE(Opts.Checks.contains(CheckId::Float32));
  EXPECT_FALSE(Opts.Checks.contains(CheckId::ScriptType));
  EXPECT_TRUE(Opts.Checks.contains(CheckId::ScriptTypeOrder));
  EXPECT_TRUE(Opts.Checks.contains(CheckId::DanglingCallback));
}

TEST(Options, SuggestsTheNearestName) {
  EXPECT_EQ(failureOf("exclud", "x"),
            "unknown option 'exclud'; did you mean 'exclude'?");
  EXPECT_EQ(failureOf("checks", "-bindcheck-flaot32"),
            "unknown check 'bindcheck-flaot32'; did you mean "
            "'bindcheck-float32'?");
  EXPECT_EQ(failureOf("checks", "method-cast"),
            "unknown check 'method-cast'; did you mean "
            "'bindcheck-method-cast'?");
}

TEST(Options, RefusesBadValues) {
  EXPECT_NE(failureOf("exclude", "("), "");
  EXPECT_NE(failureOf("macro-name", ""), "");
  EXPECT_NE(failureOf("dynamic-suffix", "a b"), "");
  EXPECT_NE(failureOf("registered-types", "FThing=soon"), "");
  EXPECT_NE(failureOf("registered-types", "FThing="), "");
  EXPECT_NE(failureOf("registered-types", "=1"), "");
  EXPECT_NE(failureOf("registered-types", "FThing=Late+2147483647"), "");
}

TEST(Options, ReadsRegisteredTypes) {
  Options Opts;
  EXPECT_EQ(toString(Opts.set("registered-types",
                              "A=-100; B = EOrder::Late + 1,C:Early-1,D")),
            "");
  EXPECT_EQ(Opts.RegisteredTypes,
            (decltype(Opts.RegisteredTypes){
                {"A", -100}, {"B", 101}, {"C", -101}, {"D", INT64_MIN}}));
}

TEST(Options, TakesOnlyItsOwnTidyEntries) {
  Options Opts;
  EXPECT_EQ(toString(Opts.setTidyOption("bindcheck.macro-name", "A")), "");
  EXPECT_EQ(
      toString(Opts.setTidyOption("bindcheck-float32.dynamic-suffix", "B")),
      "");
  EXPECT_EQ(toString(Opts.setTidyOption("wrapper-suffix", "C")), "");
  EXPECT_EQ(toString(Opts.setTidyOption("misc-other.macro-name", "D")), "");
  EXPECT_EQ(Opts.MacroName + Opts.DynamicSuffix + Opts.WrapperSuffix, "ABC");
  EXPECT_NE(toString(Opts.setTidyOption("bindcheck.macro", "A")), "");
  EXPECT_NE(toString(Opts.setTidyOption("bindcheck-float.exclude", "A")), "");
}

} // namespace
