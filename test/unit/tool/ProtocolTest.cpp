#include "tool/base/Uri.h"
#include "tool/lsp/Lines.h"
#include <gtest/gtest.h>

using namespace bindcheck::tool;
using llvm::sys::path::Style;

namespace {

TEST(Uris, OfLinux) {
  EXPECT_EQ(pathOfUri("file:///a/T%C3%BCr%20%231.cpp", Style::posix),
            "/a/Tür #1.cpp");
  EXPECT_EQ(pathOfUri("file:/a/100%", Style::posix), "/a/100%");
  EXPECT_EQ(pathOfUri("FILE://localhost/c:/a", Style::posix), "/c:/a");
  EXPECT_EQ(pathOfUri("untitled:A.cpp", Style::posix), std::nullopt);
  EXPECT_EQ(pathOfUri("file:A.cpp", Style::posix), std::nullopt);
  EXPECT_EQ(pathOfUri("file:///a%00b", Style::posix), std::nullopt);
  EXPECT_EQ(fileUri("/a/Tür #1.cpp"), "file:///a/T%C3%BCr%20%231.cpp");
}

TEST(Uris, OfWindows) {
  EXPECT_EQ(pathOfUri("file:///c%3A/My%20Game/A.cpp", Style::windows),
            R"(C:\My Game\A.cpp)");
  EXPECT_EQ(pathOfUri("file:///D:/A.cpp", Style::windows), R"(D:\A.cpp)");
  EXPECT_EQ(pathOfUri("file://depot/game/A.cpp", Style::windows),
            R"(\\depot\game\A.cpp)");
  EXPECT_EQ(pathOfUri("file:///A.cpp", Style::windows), std::nullopt);
}

TEST(Lines, CountInUtf16) {
  const llvm::StringRef Text = "a\r\nü😀\xFF"
                               "b\rc\n";
  const lsp::Lines Table(Text);
  const size_t B = Text.find('b');
  EXPECT_EQ(Table.placeOf(B).Line, 1U);
  EXPECT_EQ(Table.placeOf(B).Character, 4U);
  EXPECT_EQ(Table.offsetOf({1, 4}), B);
  EXPECT_EQ(Table.offsetOf({2, 0}), Text.find('c'));
  EXPECT_EQ(Table.offsetOf({0, 9}), 1U);
  EXPECT_EQ(Table.offsetOf({9, 0}), Text.size());
}

} // namespace
