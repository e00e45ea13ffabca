#include "base/Archive.h"
#include <gtest/gtest.h>

using namespace bindcheck;

namespace {

enum class Colour : uint8_t { Red, Blue };

struct Leaf {
  std::string Text;
  Colour Shade = Colour::Red;

  template <typename Archive> void transfer(Archive &A) { A(Text, Shade); }
};

struct Tree {
  int64_t Number = 0;
  bool Flag = false;
  std::optional<uint32_t> Maybe;
  std::vector<Leaf> Leaves;

  template <typename Archive> void transfer(Archive &A) {
    A(Number, Flag, Maybe, Leaves);
  }
};

std::string sample() {
  return encodeRecord(
      Tree{INT64_MIN, true, 7, {{std::string("a\0b", 3), Colour::Blue}, {}}});
}

TEST(Archive, RoundTrips) {
  std::optional<Tree> Copy = decodeRecord<Tree>(sample());
  ASSERT_TRUE(Copy);
  EXPECT_EQ(Copy->Number, INT64_MIN);
  EXPECT_TRUE(Copy->Flag);
  EXPECT_EQ(Copy->Maybe, 7U);
  ASSERT_EQ(Copy->Leaves.size(), 2U);
  EXPECT_EQ(Copy->Leaves[0].Text, std::string("a\0b", 3));
  EXPECT_EQ(Copy->Leaves[0].Shade, Colour::Blue);
  EXPECT_EQ(Copy->Leaves[1].Text, "");
}

TEST(Archive, RefusesEveryCutAndEveryChangedByte) {
  const std::string Bytes = sample();
  for (size_t I = 0; I < Bytes.size(); ++I) {
    EXPECT_FALSE(decodeRecord<Tree>(Bytes.substr(0, I))) << I;
    std::string Damaged = Bytes;
    Damaged[I] ^= 1;
    EXPECT_FALSE(decodeRecord<Tree>(Damaged)) << I;
  }
}

TEST(Archive, RefusesTheBytesOfAnotherType) {
  EXPECT_FALSE(decodeRecord<Leaf>(sample()));
  EXPECT_FALSE(decodeRecord<Tree>(encodeRecord(1)));
  // As a count, this is more items than there are bytes.
  EXPECT_FALSE(decodeRecord<std::vector<int>>(encodeRecord(UINT64_MAX)));
}

} // namespace
