#include "MemoryFiles.h"
#include "tool/base/WholeFile.h"
#include "tool/parse/Frontend.h"
#include "tool/session/Session.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include <gtest/gtest.h>

using namespace bindcheck;
using namespace bindcheck::tool;
using namespace llvm;

namespace {

constexpr StringLiteral BinderText = R"(#pragma once
struct FAngelscriptBinds {
  struct FBind { template <typename F> FBind(int Order, F Function) {} };
  template <typename F> static void BindGlobalFunction(const char *, F) {}
};
)";

/// Code with one finding.
std::string faultyBind(const std::string &Name) {
  return "#include \"Binder.h\"\nconst FAngelscriptBinds::FBind " + Name +
         "(0, [] { FAngelscriptBinds::BindGlobalFunction(\"void " + Name +
         "(float32 X)\", [](double) {}); });\n";
}

struct Runs : testing::Test, MemoryFiles {
  Runs() {
    add("include/Binder.h", BinderText);
    Asked.CurrentDirectory = Root.str();
  }

  void addDatabase(ArrayRef<StringRef> Sources, StringRef Flags = "") {
    json::Array Entries;
    for (StringRef Source : Sources)
      Entries.push_back(json::Object{
          {"directory", Root},
          {"file", Source},
          {"command", ("clang++ -Iinclude " + Flags + " -c " + Source).str()}});
    std::string Text;
    raw_string_ostream(Text) << json::Value(std::move(Entries));
    Asked.Database = joinPath(Root, "compile_commands.json");
    add(Asked.Database, Text);
  }

  /// A build of a project with one module, whose one source has a finding.
  void addBuild(const std::string &Configuration, time_t Time) {
    const std::string Build = "Game/Intermediate/Build/Linux/";
    const std::string Source = "Game/Source/Game/" + Configuration + ".cpp";
    Asked.UnrealProject = joinPath(Root, "Game/Game.uproject");
    add(Asked.UnrealProject, "{}");
    add("Engine/Source/Empty.h", "");
    add(Source, faultyBind(Configuration));
    add(Build + "GameEditor/" + Configuration + "/GameEditor.uhtmanifest",
        R"({"RootLocalPath": "/in-memory"})");
    add(Build + "x64/UnrealEditor/" + Configuration + "/Game/A.cpp.o.rsp",
        "-I../../include ../../" + Source, Time);
  }

  /// The names of the files with findings, or why there was no run.
  std::string check() {
    auto Parse = [&](const ParseJob &Job) {
      Jobs.push_back(Job);
      if (!FailingName.empty() &&
          StringRef(Job.Words.back()).ends_with(FailingName)) {
        ParseResult Crash;
        Crash.Failure = "it crashed";
        return Crash;
      }
      if (BeforeParse)
        BeforeParse(Job);
      return parseHere(Job, Files);
    };
    Jobs.clear();
    Last.reset();
    if (Error Failure =
            Session::run(Asked,
                         {Files, Parse, "/in-memory/bin/bindcheck", nulls()})
                .moveInto(Last))
      return toString(std::move(Failure));
    Done = &Last->outcome();
    SmallVector<StringRef> Names;
    for (const Finding &Found : Done->Result.Findings)
      Names.push_back(sys::path::filename(Found.At.path()));
    return join(Names, " ");
  }

  Request Asked;
  std::unique_ptr<Session> Last;
  Outcome *Done = nullptr;
  std::vector<ParseJob> Jobs;
  StringRef FailingName;
  std::function<void(const ParseJob &)> BeforeParse;
};

TEST_F(Runs, CheckFilesWithFlags) {
  add("A.cpp", faultyBind("A"));
  Asked.Paths = {"A.cpp"};
  Asked.CompilerFlags = std::vector<std::string>{"-Iinclude"};
  ASSERT_EQ(check(), "A.cpp");
  EXPECT_EQ(Done->Result.Findings.front().Check, CheckId::Float32);
  EXPECT_TRUE(Done->isComplete());
}

TEST_F(Runs, ParseOnlyWhatMayBindUnlessAskedForAll) {
  add("A.cpp", faultyBind("A"));
  add("B.cpp", "void f(Team &Binds) { Binds.Method(\"a\", 1); }\n");
  addDatabase({"A.cpp", "B.cpp"});
  ASSERT_EQ(check(), "A.cpp");
  EXPECT_EQ(Done->Work.Verdicts,
            (std::vector{Verdict::MayHoldBinds, Verdict::NothingToCheck}));
  ASSERT_EQ(Jobs.size(), 1u);
  EXPECT_TRUE(Jobs.front().SkipsBodies);

  Asked.ParsesAll = true;
  EXPECT_EQ(check(), "A.cpp");
  ASSERT_EQ(Jobs.size(), 2u);
  EXPECT_FALSE(Jobs[0].SkipsBodies || Jobs[1].SkipsBodies);
}

TEST_F(Runs, SearchAFolderThatCannotBeListed) {
  add("A.cpp", "#if 1\n#include <Binds.h>\n#endif\n");
  add("B.cpp", "#if 1\n#include <deep/Binds.h>\n#endif\n");
  add("locked/Binds.h", faultyBind("A"));
  add("locked/deep/Binds.h", faultyBind("B"));
  Guard->Unlistable.insert("/in-memory/locked");
  addDatabase({"A.cpp", "B.cpp"}, "-Ilocked");
  EXPECT_EQ(check(), "Binds.h Binds.h");
}

TEST_F(Runs, FollowIncludeNext) {
  add("A.cpp", "#include <Binds.h>\n");
  add("include/Binds.h", "#include_next \"Binds.h\"\n");
  add("later/Binds.h", faultyBind("A"));
  addDatabase({"A.cpp"}, "-Ilater");
  EXPECT_EQ(check(), "Binds.h");
}

TEST_F(Runs, SearchTheIncludersFoldersAsMsvcDoes) {
  add("source/A.cpp", "#include <Outer.h>\n");
  add("include/Outer.h", "#if 1\n#include \"Binds.h\"\n#endif\n");
  add("source/Binds.h", faultyBind("A"));
  addDatabase({"source/A.cpp"}, "--driver-mode=cl /std:c++17");
  EXPECT_EQ(check(), "Binds.h");
}

TEST_F(Runs, ParseAFileWhoseHeaderIsMissing) {
  add("A.cpp", "#include \"Missing.h\"\n");
  add("B.cpp", "#if 0\n#include \"Missing.h\"\n#endif\n");
  addDatabase({"A.cpp", "B.cpp"});
  ASSERT_EQ(check(), "");
  EXPECT_EQ(Done->Work.Verdicts,
            (std::vector{Verdict::InDoubt, Verdict::NothingToCheck}));
  EXPECT_FALSE(Done->isComplete());
}

TEST_F(Runs, GoOnAfterAFailedParse) {
  add("A.cpp", "int A;\n" + faultyBind("First"));
  add("B.cpp", faultyBind("Second"));
  addDatabase({"A.cpp", "B.cpp"});
  FailingName = "A.cpp";
  ASSERT_EQ(check(), "B.cpp");
  ASSERT_EQ(Done->Problems.size(), 1u);
  EXPECT_EQ(Done->Problems.front().File, "/in-memory/A.cpp");
  EXPECT_EQ(Done->Problems.front().Message, "it crashed");
}

TEST_F(Runs, KeepNoResultFromAPreambleThatAnotherRunReplaced) {
  add("bin/bindcheck", "");
  add("A.cpp", faultyBind("A"));
  add("B.cpp", faultyBind("B"));
  addDatabase({"A.cpp", "B.cpp"});
  SmallString<128> Cache;
  ASSERT_FALSE(sys::fs::createUniqueDirectory("bindcheck-test", Cache));
  Asked.CacheDirectory = Cache.str();
  BeforeParse = [](const ParseJob &Job) {
    if (StringRef(Job.Words.back()).ends_with("B.cpp"))
      cantFail(writeWholeFile(
          Job.PreambleFile,
          (*MemoryBuffer::getFile(Job.PreambleFile))->getBuffer()));
  };
  EXPECT_EQ(check(), "A.cpp B.cpp");
  BeforeParse = nullptr;
  EXPECT_EQ(check(), "A.cpp B.cpp");
  EXPECT_FALSE(sys::fs::remove_directories(Cache));
  ASSERT_EQ(Jobs.size(), 1u);
  EXPECT_EQ(sys::path::filename(Jobs.front().Words.back()), "B.cpp");
}

TEST_F(Runs, BuildOnePreambleForSharedLeadingIncludes) {
  add("A.cpp", faultyBind("A"));
  add("B.cpp", faultyBind("B"));
  addDatabase({"A.cpp", "B.cpp"});
  ASSERT_EQ(check(), "A.cpp B.cpp");
  ASSERT_EQ(Jobs.size(), 3u);
  EXPECT_EQ(Jobs[0].MainText, "#include \"Binder.h\"\n");
  EXPECT_FALSE(Jobs[0].PreambleFile.empty());
  EXPECT_EQ(Jobs[1].PreambleFile, Jobs[0].PreambleFile);
  EXPECT_EQ(Jobs[2].PreambleFile, Jobs[0].PreambleFile);
}

TEST_F(Runs, ReadTheLatestBuildUnlessToldWhich) {
  addBuild("Debug", 300);
  addBuild("Development", 200);
  ASSERT_EQ(check(), "Debug.cpp");
  EXPECT_EQ(Done->Sources.Build->name(), "GameEditor Linux Debug");
  EXPECT_EQ(Done->Sources.Build->EngineDirectory, "/in-memory/Engine");
  Asked.Build.Configuration = "Development";
  EXPECT_EQ(check(), "Development.cpp");
}

TEST_F(Runs, FailWithoutAProjectFile) {
  Asked.UnrealProject = "/in-memory/None.uproject";
  EXPECT_EQ(check(), "there is no project file '/in-memory/None.uproject'");
}

} // namespace
