#include "tool/project/Outline.h"
#include <gtest/gtest.h>

using namespace bindcheck::tool;
using namespace llvm;

namespace {

Outline outlineOf(StringRef Text) {
  return readOutline(Text, bindWordsFor({"DELEGATE_WRAPPER"}));
}

/// Each include, with a `?` after those under a condition.
std::string includesOf(StringRef Text) {
  std::string Result;
  for (const Outline::Include &Include : outlineOf(Text).Includes)
    Result += Include.spelling() + (Include.IsConditional ? "?" : "") + " ";
  return Result;
}

TEST(Outlines, HaveTheIncludesThatTheLexerSees) {
  EXPECT_EQ(includesOf("// #include <No.h>\n/*\n#include <No.h>\n*/\n"
                       "auto S = R\"(\n#include <No.h>\n)\";\n"
                       " # /**/ inc\\\r\nlude <a//B.h>\r\n%:import \"C.h\"\n"
                       "#include F(D.h) // Why.\n"),
            "<a//B.h> \"C.h\" ");
}

TEST(Outlines, TakeAGuardForNoCondition) {
  EXPECT_EQ(includesOf("#ifndef G\n#define G\n#include <A>\n#if 0\n"
                       "#include <B>\n#endif\n#include <C>\n#else\n"
                       "#include <D>\n#endif\n#include <E>\n"),
            "<A> <B>? <C> <D>? <E> ");
  EXPECT_EQ(includesOf("#ifndef G\n#include <A>\n#endif\n"), "<A>? ");
}

TEST(Outlines, CountLeadingIncludes) {
  for (const std::string Break : {"#define A", "int A;", "#include A", "#if 1"})
    EXPECT_EQ(outlineOf("// Text.\n#include <A>\n#include \"B\"\n" + Break +
                        "\n#include <C>\n")
                  .LeadingIncludeCount,
              2u)
        << Break;
}

TEST(Outlines, FollowTheMacroForGeneratedSourcesAndNoOther) {
  const StringRef Known = "#include UE_INLINE_GENERATED_CPP_BY_NAME(Door)\n";
  EXPECT_EQ(includesOf(Known), "<Door.gen.cpp>? ");
  EXPECT_FALSE(outlineOf(Known).HasComputedInclude);
  for (const std::string Name :
       {"HEADER", "F(D.h)", "UE_INLINE_GENERATED_CPP_BY_NAME("}) {
    const std::string Text = "#include " + Name + "\n#include <A>\n";
    EXPECT_TRUE(outlineOf(Text).HasComputedInclude) << Name;
    EXPECT_EQ(includesOf(Text), "<A> ") << Name;
  }
}

TEST(Outlines, HaveLeadingDirectivesUpToCodeOrADefinition) {
  const std::string Start = "// A\n#include <A>\n#if X\n#include <B>\n#endif\n";
  for (const std::string Rest :
       {"", "int A;\n#include <C>\n", "#define D\n#include <C>\n",
        "#if Y\n#include <C>\nint A;\n#endif\n"})
    EXPECT_EQ(outlineOf(Start + Rest).LeadingDirectivesSize, Start.size())
        << Rest;
}

TEST(Outlines, OfUndecodableTextAreGarbled) {
  EXPECT_TRUE(outlineOf("\xFF\xFE!").IsGarbled);
}

TEST(Outlines, HaveABindWordWhereverItStands) {
  for (StringRef Text :
       {"struct FAngelscriptBinds;", "#define B FAngelscriptBinds",
        "#if 0\nDELEGATE_WRAPPER_OneParam(A)\n#endif",
        "DELEGATE_\\\r\nWRAPPER"})
    EXPECT_TRUE(outlineOf(Text).HasBindWord) << Text.str();
  for (StringRef Text : {"// DELEGATE_WRAPPER(A)", "f(\"FAngelscriptBinds\");",
                         "#define SA_Method Method", "DELEGATE_WRAPPER_LOG"})
    EXPECT_FALSE(outlineOf(Text).HasBindWord) << Text.str();
}

} // namespace
