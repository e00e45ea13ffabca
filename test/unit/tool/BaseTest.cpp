#include "MemoryFiles.h"
#include "tool/base/FolderTree.h"
#include "tool/base/Machine.h"
#include <gtest/gtest.h>

using namespace bindcheck::tool;
using namespace llvm;

namespace {

struct Folders : testing::Test, MemoryFiles {
  Folders() {
    add("a/Two.h", "");
    add("a/One.h", "");
    add("a/b/Three.h", "");
  }
  FolderTree Tree{Files};
};

TEST_F(Folders, TellFilesFromFolders) {
  EXPECT_EQ(Tree.kindOf("/in-memory/a/One.h"), EntryKind::File);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/b"), EntryKind::Folder);
  EXPECT_EQ(Tree.kindOf("/"), EntryKind::Folder);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/None.h"), EntryKind::Nothing);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/one.h"), EntryKind::Nothing);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/One.h/Two.h"), EntryKind::Nothing);
  EXPECT_EQ(Tree.find("/in-memory/a/One.h"), nullptr);
}

TEST_F(Folders, AreOneObjectHoweverSpelled) {
  Folder *Outer = Tree.find("/in-memory/a");
  ASSERT_NE(Outer, nullptr);
  EXPECT_EQ(Tree.find("/in-memory/./a/b/.."), Outer);
  EXPECT_EQ(Tree.find("/../in-memory/a/"), Outer);
  EXPECT_EQ(Tree.find(*Outer, "b/../../a"), Outer);
  EXPECT_EQ(Tree.find(*Outer, "absent/.."), nullptr);
}

TEST_F(Folders, GiveNamesInOrder) {
  Folder *Outer = Tree.find("/in-memory/a");
  EXPECT_EQ(Tree.names(Outer, EntryKind::File),
            (std::vector<StringRef>{"One.h", "Two.h"}));
  EXPECT_EQ(Tree.names(Outer, EntryKind::Folder), std::vector<StringRef>{"b"});
  EXPECT_TRUE(Tree.names(nullptr, EntryKind::File).empty());
}

TEST_F(Folders, AreListedOnce) {
  Tree.find("/in-memory/a/b");
  const unsigned EarlierCount = Guard->ListingCount;
  for (StringRef Name : {"One.h", "None.h", "b/Three.h", "b/../Two.h", "c/D.h"})
    Tree.kindOf(joinPath("/in-memory/a", Name));
  EXPECT_EQ(Guard->ListingCount, EarlierCount);
}

TEST_F(Folders, NeedNotBeListable) {
  Guard->Unlistable.insert("/in-memory/a");
  EXPECT_FALSE(Tree.find("/in-memory/a")->IsListed);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/One.h"), EntryKind::File);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/b/Three.h"), EntryKind::File);
  EXPECT_EQ(Tree.kindOf("/in-memory/a/None.h"), EntryKind::Nothing);
}

TEST(Paths, AreWithinAFolderOnlyByWholeNames) {
  EXPECT_TRUE(isWithin("/a/b", "/a/b"));
  EXPECT_TRUE(isWithin("/a/b", "/a/b/c"));
  EXPECT_TRUE(isWithin("/", "/a"));
  EXPECT_FALSE(isWithin("/a/b", "/a/bc"));
  EXPECT_FALSE(isWithin("", "/a"));
}

TEST(Jobs, FitCoresAndMemory) {
  EXPECT_EQ(jobsThatFit(8, 1000, 10), 8u);
  EXPECT_EQ(jobsThatFit(8, 39, 10), 3u);
  EXPECT_EQ(jobsThatFit(8, 40, 10), 4u);
  EXPECT_EQ(jobsThatFit(8, UINT64_MAX, 1), 8u);
}

TEST(Jobs, AreAtLeastOne) {
  EXPECT_EQ(jobsThatFit(8, 9, 10), 1u);
  EXPECT_EQ(jobsThatFit(0, 1000, 10), 1u);
}

uint64_t memoryWithLimit(StringRef Path, StringRef Text) {
  MemoryFiles World;
  World.add(Path, Text);
  return usableMemory(Disk(World.Memory));
}

TEST(Memory, IsTheContainersLimit) {
  EXPECT_EQ(memoryWithLimit("/sys/fs/cgroup/memory.max", "4096\n"), 4096u);
  EXPECT_EQ(
      memoryWithLimit("/sys/fs/cgroup/memory/memory.limit_in_bytes", "8192\n"),
      8192u);
  EXPECT_EQ(memoryWithLimit("/sys/fs/cgroup/memory.max", "max\n"),
            memoryWithLimit("/unrelated", ""));
}

} // namespace
