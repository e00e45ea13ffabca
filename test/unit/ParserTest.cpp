#include "engine/Types.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include <gtest/gtest.h>

using namespace bindcheck::script;
using llvm::StringRef;

namespace {

bool accepts(StringRef Text, Form As = Form::Method) {
  llvm::BumpPtrAllocator Arena;
  return isAccepted(bindcheck::engine::parseDeclaration(Text, As, Arena));
}

/// The text from the error's token on.
std::string refusedAt(StringRef Text, Form As = Form::Method) {
  llvm::BumpPtrAllocator Arena;
  const SyntaxError *Error =
      bindcheck::engine::parseDeclaration(Text, As, Arena).Error;
  return Error ? std::string(Error->Token.begin(), Text.end()) : "accepted";
}

bool isPastLimit(const std::string &Text) {
  llvm::BumpPtrAllocator Arena;
  const SyntaxError *Error =
      bindcheck::engine::parseDeclaration(Text, Form::Method, Arena).Error;
  return Error && Error->IsPastLimit;
}

std::string repeat(StringRef Part, size_t Count) {
  std::string Text;
  while (Count--)
    Text += Part;
  return Text;
}

/// \p Pattern has a `$` for each gap.
std::string withGaps(StringRef Pattern) {
  std::string Text;
  for (char Letter : Pattern)
    Text += Letter == '$' ? Gap.str() : std::string(1, Letter);
  return Text;
}

TEST(Parser, ForgivesWhatAGapMayMend) {
  for (StringRef Pattern :
       {"$", "$(int A)", "$ int F()", "void F$", "void F($)",
        "void F($, int B)", "void F(int A = 1, $)", "void F(TMap<$> A)",
        "void F($ const& A)", "void F()$", "void F() const $ $",
        "void F(int A = \"$)"})
    EXPECT_TRUE(accepts(withGaps(Pattern))) << Pattern.str();
}

TEST(Parser, RefusesWhatNoGapCanMend) {
  EXPECT_EQ(refusedAt(withGaps("void $(int)")), ")");
  EXPECT_EQ(refusedAt(withGaps("void F($, int)")), ")");
  EXPECT_EQ(refusedAt(withGaps("$ F($);")), ";");
  EXPECT_EQ(refusedAt(withGaps("$* F()")), "* F()");
  EXPECT_EQ(refusedAt(withGaps("static $")), withGaps("static $"));
}

// declarations.tsv holds generated declarations, each with the verdict that the
// fork's own parser gave.
TEST(Parser, AgreesWithTheFork) {
  auto File = llvm::MemoryBuffer::getFile(VERDICTS_FILE);
  ASSERT_TRUE(File);
  unsigned Count = 0;
  for (llvm::line_iterator Line(**File); !(++Line).is_at_eof(); ++Count) {
    auto [Verdict, Text] = Line->split('\t');
    EXPECT_EQ(accepts(Text), Verdict == "accept") << Text.str();
  }
  EXPECT_EQ(Count, 500U);
}

TEST(Parser, AcceptsTheRarerForms) {
  for (const char *Text :
       {"void f(void)", "void f(int A,)", "void f(int A, int A)",
        "void /* ( */ f(int A // )\n) const", "::A::B<int> C::f()",
        "void f(UObject unresolved_object A)",
        "T handle_only Get(const T&in if_handle_then_const Value) property",
        "UObject+ f(int __any_implicit_integer A, ?&+ __auto_constref_type B)",
        "TArray<TSubclassOf<UObject>> f() defaults unsafe_during_construction",
        "void f() external_implicit_this __generated",
        "void f(FVec A = {1, (2, 3)}, float32 B = float(1), int C = ',')",
        R"(void f(FStr A = "\",", FStr B = """"),"""))"})
    EXPECT_TRUE(accepts(Text)) << Text;
}

TEST(Parser, PointsAtTheOffendingToken) {
  EXPECT_EQ(refusedAt("void f(int A) const)"), ")");
  EXPECT_EQ(refusedAt("void f(UObject* A)"), "* A)");
  EXPECT_EQ(refusedAt("void f(FVec const& A)"), "const& A)");
  EXPECT_EQ(refusedAt("void f(unsigned int A)"), "unsigned int A)");
  EXPECT_EQ(refusedAt("static void f()"), "static void f()");
  EXPECT_EQ(refusedAt("void f(int out)"), "out)");
  EXPECT_EQ(refusedAt("void f(int, int B)"), ", int B)");
  EXPECT_EQ(refusedAt("void f(int A = 1, int B)"), "B)");
  EXPECT_EQ(refusedAt("void f(void A)"), "void A)");
  EXPECT_EQ(refusedAt("void f(? A)"), "? A)");
  EXPECT_EQ(refusedAt("?& f()"), "?& f()");
  EXPECT_EQ(refusedAt("TMap<int> f()"), "TMap<int> f()");
  EXPECT_EQ(refusedAt("TArray<TSet<int>> f()"), "TSet<int>> f()");
  EXPECT_EQ(refusedAt("void f(FVec A = {1)"), ")");
  EXPECT_EQ(refusedAt("void f(FStr A = \"x)"), "\"x)");
  EXPECT_EQ(refusedAt("void f(int Gr\xC3\xB6)"), "\xC3\xB6)");
  EXPECT_EQ(refusedAt("void f("), "");
  EXPECT_EQ(refusedAt(""), "");
}

TEST(Parser, KnowsTheOtherForms) {
  EXPECT_EQ(refusedAt("int f() const", Form::GlobalFunction), "const");
  EXPECT_TRUE(accepts("const FVec& Ns::Zero", Form::Property));
  EXPECT_EQ(refusedAt("int A = 1", Form::Property), "= 1");
  EXPECT_EQ(refusedAt("void A", Form::Property), "void A");
  EXPECT_TRUE(accepts("const TArray<int>&in", Form::ParameterType));
  EXPECT_EQ(refusedAt("int A", Form::ParameterType), "A");
}

TEST(Parser, RefusesOnlyPastItsLimits) {
  auto Nested = [](size_t Depth) {
    return repeat("A<", Depth) + "int" + repeat(">", Depth) + " f()";
  };
  auto Bracketed = [](size_t Depth) {
    return "void f(int A = " + repeat("(", Depth) + repeat(")", Depth) + ")";
  };
  auto Long = [](size_t Bytes) { return "void f()" + repeat(" ", Bytes - 8); };
  EXPECT_TRUE(accepts(Nested(MaxNesting)));
  EXPECT_TRUE(isPastLimit(Nested(MaxNesting + 1)));
  EXPECT_TRUE(accepts(Bracketed(MaxNesting)));
  EXPECT_TRUE(isPastLimit(Bracketed(MaxNesting + 1)));
  EXPECT_TRUE(accepts(Long(MaxDeclarationBytes)));
  EXPECT_TRUE(isPastLimit(Long(MaxDeclarationBytes + 1)));
}

} // namespace
