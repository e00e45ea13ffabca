#include "tool/select/ComputedIncludes.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace bindcheck::tool;
using namespace llvm;

namespace {

Outline outlineOf(StringRef Text) {
  static const Vocabulary Words(std::vector<std::string>{"DELEGATE_WRAPPER"});
  return readOutline(Text, Words);
}

unsigned signsOf(StringRef Text) { return outlineOf(Text).OwnSigns; }

/// The expansion of \p Text's last line by the #defines before it.
std::string expand(const std::string &Text) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  std::map<StringRef, MacroDefinition> Macros;
  auto Find = [&](StringRef Name) {
    const auto Entry = Macros.find(Name);
    return Entry == Macros.end() ? nullptr : &Entry->second;
  };
  std::string Result;
  lexRaw(
      Text, Saver,
      [&](RawTokens Directive) {
        Macros[Directive[1].Text] =
            MacroDefinition::parse(Directive.drop_front());
      },
      [&](RawTokens Code) {
        const auto Output = expandMacros(Code, Find, Saver);
        Result = Output ? joinTokens(*Output) : "given up";
      });
  return Result;
}

TEST(Macros, ExpandArgumentsUnlessQuotedOrPasted) {
  const std::string Macros = "#define V 1\n#define Q(A) #A\n#define X(A) Q(A)\n"
                             "#define P(A, B) A##B\n#define V2 two\n";
  EXPECT_EQ(expand(Macros + "Q(V)"), "\"V\"");
  EXPECT_EQ(expand(Macros + "X(a/V.h)"), "\"a/1.h\"");
  EXPECT_EQ(expand(Macros + "P(V, 2)"), "two");
  EXPECT_EQ(expand(Macros + "P(, V) P(V, ) P(, )"), "1 1");
}

TEST(Macros, TakeArgumentsByBrackets) {
  EXPECT_EQ(expand("#define F(A, B) B A\nF((1, 2), 3)"), "3 (1, 2)");
  EXPECT_EQ(expand("#define F(A, ...) __VA_ARGS__\nF(1, 2, 3)"), "2, 3");
  EXPECT_EQ(expand("#define F(Rest...) Rest\nF(1, 2)"), "1, 2");
  EXPECT_EQ(expand("#define F(A) A\n#define G F\nG(1) F"), "1 F");
  EXPECT_EQ(expand("#define F (A)\nF(1)"), "(A)(1)");
}

TEST(Macros, DoNotExpandInsideThemselves) {
  EXPECT_EQ(expand("#define A B a\n#define B A b\nA"), "A b a");
  EXPECT_EQ(expand("#define F(A) A\nF(F(1))"), "1");
}

TEST(Macros, GiveUpRatherThanGuess) {
  EXPECT_EQ(expand("#define F(...) __VA_OPT__(1)\nF(1)"), "given up");
  EXPECT_EQ(expand("#define F(A) A A A A A A A A\nF(F(F(F(F(F(1))))))"),
            "given up");
}

struct Computed : testing::Test {
  void add(const std::string &Text) {
    Includes.addFile(Outlines.emplace_back(outlineOf(Text)),
                     [Text] { return Text; });
  }
  std::string namesOf(StringRef Text) {
    ComputedIncludes::Names Names = Includes.namesOf(Text);
    if (!Names)
      return "unknown";
    llvm::sort(*Names);
    return join(*Names, " ");
  }

  std::deque<Outline> Outlines;
  ComputedIncludes Includes;
};

TEST_F(Computed, IncludesTryEveryDefinitionAndNone) {
  add("#define Q(A) #A\n#define X(A) Q(A)\n#define HEADER(N) X(OS/N)\n");
  add("#if A\n#define OS Linux\n#else\n#define OS Mac\n#endif\n");
  EXPECT_EQ(namesOf("HEADER(M.h)"), R"("Linux/M.h" "Mac/M.h" "OS/M.h")");
}

TEST_F(Computed, IncludesMayHaveAngleBrackets) {
  add("#define NAME <a/B.h>\n");
  EXPECT_EQ(namesOf("NAME"), "<a/B.h>");
  EXPECT_EQ(namesOf("UNDEFINED"), "");
}

TEST_F(Computed, IncludesAreRevisedByLaterFiles) {
  add("#define NAME \"A.h\"\n");
  EXPECT_EQ(namesOf("NAME"), "\"A.h\"");
  add("#define NAME \"A.h\"\n#define OTHER 1\n");
  EXPECT_FALSE(Includes.revise());
  add("#define NAME \"B.h\"\n");
  EXPECT_TRUE(Includes.revise());
  EXPECT_EQ(namesOf("NAME"), R"("A.h" "B.h")");
}

TEST_F(Computed, IncludesWithABuiltinMacroAreUnknown) {
  add("#define Q(A) #A\n#define X(A) Q(A)\n");
  EXPECT_EQ(namesOf("X(__clang_major__/A.h)"), "unknown");
  EXPECT_EQ(namesOf("X(_MSC_VER/A.h)"), "unknown");
  EXPECT_EQ(namesOf("X(__detail/A.h)"), "\"__detail/A.h\"");
}

TEST_F(Computed, IncludesWithTooManyWaysAreUnknown) {
  std::string Words;
  for (char Letter = 'A'; Letter <= 'P'; ++Letter) {
    add(std::string("#define ") + Letter + " 1\n");
    Words += {Letter, ' '};
  }
  EXPECT_EQ(namesOf(Words), "unknown");
}

/// Each include, with a `?` after those under a condition.
std::string includesOf(StringRef Text) {
  std::string Result;
  for (const Outline::Include &Include : outlineOf(Text).Includes)
    Result += Include.Text + (Include.IsConditional ? "?" : "") + " ";
  return Result;
}

TEST(Outlines, HaveTheIncludesThatTheLexerSees) {
  EXPECT_EQ(includesOf("// #include <No.h>\n/*\n#include <No.h>\n*/\n"
                       "auto S = R\"(\n#include <No.h>\n)\";\n"
                       " # /**/ inc\\\r\nlude <a//B.h>\r\n%:import \"C.h\"\n"
                       "#include F(D.h) // Why.\n"),
            "<a//B.h> \"C.h\" F(D.h) ");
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

TEST(Outlines, OfUndecodableTextAreUnknown) {
  EXPECT_EQ(signsOf("\xFF\xFE!"), sign::Unknown);
}

TEST(SignsInText, AreNotInCommentsOrStrings) {
  EXPECT_EQ(signsOf("// DELEGATE_WRAPPER(A)\nf(\"FAngelscriptBinds::Enum(\");"),
            0u);
  EXPECT_EQ(signsOf("#if 0\nDELEGATE_WRAPPER_OneParam(A)\n#endif"),
            sign::WrapperMacro);
}

TEST(SignsInText, OfTheBinderAloneAreNoBind) {
  EXPECT_EQ(signsOf("struct FAngelscriptBinds; void f(FAngelscriptBinds &);"),
            0u);
  const std::string Binder =
      "struct API FAngelscriptBinds { void f() { Method(\"a\", 1); } };";
  EXPECT_EQ(signsOf(Binder), sign::Binder);
  EXPECT_TRUE(mayHoldBinds(signsOf(Binder + "int A = B.Method(C, D);")));
}

TEST(SignsInText, OfCallsAreToldFromVariables) {
  for (StringRef Text :
       {"B.Method(Text, F);", "B->Property<int>(T, 1);", "Method(\"a\", F);",
        "CALL(Method, \"a\")", "#define VERB Method", "B::Enum(Name);"})
    EXPECT_EQ(signsOf(Text), sign::BindCall) << Text.str();
  for (StringRef Text : {"int Method = 1;", "f(Property, 1);",
                         "A.Method(Args._Method);", "UClass *ExistingClass;"})
    EXPECT_EQ(signsOf(Text), 0u) << Text.str();
}

TEST(SignsInText, IncludeMembersThatAMacroNames) {
  for (StringRef Text : {"#define CALL(Verb) FAngelscriptBinds::Verb",
                         "#define CALL(Kind) FAngelscriptBinds::Bind##Kind",
                         "FAngelscriptBinds::JOIN(Bind, Global)(A, B);"})
    EXPECT_TRUE(mayHoldBinds(signsOf(Text))) << Text.str();
  for (StringRef Text :
       {"#define LATE(By) FAngelscriptBinds::EOrder::Late + By",
        "FAngelscriptBinds::CallBinds();"})
    EXPECT_FALSE(mayHoldBinds(signsOf(Text))) << Text.str();
}

TEST(SignsInText, OfCallbacksAreNotInDeclarations) {
  EXPECT_EQ(signsOf("D.AddLambda(F);"), sign::LambdaCall);
  EXPECT_EQ(signsOf("void AddLambda(F Functor);"), 0u);
}

} // namespace
