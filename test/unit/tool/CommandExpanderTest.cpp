#include "tool/project/CommandExpander.h"
#include "MemoryFiles.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace bindcheck::tool;
using namespace llvm;

namespace {

struct Commands : testing::Test, MemoryFiles {
  /// The compiler and the words with a bar between them, or the error.
  std::string expand(StringRef Command) {
    DatabaseEntry Entry;
    Entry.Directory = Root.str();
    Entry.Command = Command.str();
    ExpandedCommand Result;
    if (Error Failure = Expander.expand(Entry, Result))
      return toString(std::move(Failure));
    IsCl = Result.IsCl;
    return Result.Compiler.str() + "|" + join(Result.Words, "|");
  }

  CommandExpander Expander{Files};
  bool IsCl = false;
};

TEST_F(Commands, AreSplitAsClangTidySplitsThem) {
  EXPECT_EQ(expand(R"(c++ -DEOL="\"\\n\"" '-Imy dir')"),
            R"(c++|-DEOL="\n"|-Imy dir)");
  EXPECT_EQ(expand(R"(c++ -DP="a\.b" -Iin\ c '\n')"),
            R"(c++|-DP=a.b|-Iin c|\n)");
  EXPECT_FALSE(IsCl);
}

TEST_F(Commands, OfWindowsProgramsKeepTheirBackslashes) {
  EXPECT_EQ(expand(R"(cl /I"a b\c" /Id\e)"), R"(cl|/Ia b\c|/Id\e)");
  EXPECT_TRUE(IsCl);
  EXPECT_EQ(expand(R"(clang++.exe -Ia\b)"), R"(clang++.exe|-Ia\b)");
  EXPECT_FALSE(IsCl);
}

TEST_F(Commands, MayHaveAnUnquotedCompiler) {
  EXPECT_EQ(expand(R"(C:\Program Files\LLVM\clang-cl.exe A.cpp)"),
            R"(C:\Program Files\LLVM\clang-cl.exe|A.cpp)");
  EXPECT_TRUE(IsCl);
}

TEST_F(Commands, LoseTheirLaunchers) {
  EXPECT_EQ(expand("/bin/ccache distcc g++ -c"), "g++|-c");
}

TEST_F(Commands, TakeTheLastDriverMode) {
  expand("clang --driver-mode=cl");
  EXPECT_TRUE(IsCl);
  expand("clang-cl --driver-mode=cl --driver-mode=g++");
  EXPECT_FALSE(IsCl);
}

TEST_F(Commands, HaveNestedResponseFilesPutIn) {
  add("out/A.rsp", "-a\r\n@\"out/B c.rsp\"\r\n@Beside.rsp\r\n-d");
  add("out/B c.rsp", "\xEF\xBB\xBF-b");
  add("out/Beside.rsp", StringRef("\xFF\xFE-\0c\0", 6));
  EXPECT_EQ(expand("c++ @out/A.rsp -e"), "c++|-a|-b|-c|-d|-e");
  EXPECT_EQ(expand(R"(cl @out\A.rsp)"), "cl|-a|-b|-c|-d");
}

TEST_F(Commands, SplitOneResponseFileByEitherRule) {
  add("A.rsp", R"(-Ia\b)");
  EXPECT_EQ(expand("c++ @A.rsp"), "c++|-Iab");
  EXPECT_EQ(expand("cl @A.rsp"), R"(cl|-Ia\b)");
}

TEST_F(Commands, ThatCannotBeReadSayWhy) {
  add("loop/A.rsp", "@loop/B.rsp");
  add("loop/B.rsp", "@loop/A.rsp");
  EXPECT_EQ(expand("c++ @loop/A.rsp"),
            "the response file '/in-memory/loop/A.rsp' includes itself");
  EXPECT_EQ(expand("c++ @loop"),
            "the response file '/in-memory/loop' is not a plain file");
  EXPECT_TRUE(StringRef(expand("c++ @None.rsp"))
                  .starts_with("cannot read the response file"));
  EXPECT_EQ(expand(" "), "its command is empty");
}

} // namespace
