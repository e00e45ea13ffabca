#include "tool/Arguments.h"
#include "base/Wording.h"
#include "tool/base/Machine.h"
#include "tool/parse/Worker.h"
#include "tool/project/ProjectSearch.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <deque>

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr const char *Overview =
    R"(Checks Unreal's Angelscript binds and delegate wrappers.

  bindcheck [PATH...]                the Unreal project around this folder
  bindcheck Game.uproject [PATH...]  that one, as it was last built
  bindcheck -p DIR [PATH...]         the project of DIR/compile_commands.json
  bindcheck PATH... -- FLAGS         files that compile with FLAGS
  bindcheck --lsp                    show findings in an editor

A PATH is a source, a header, a folder, or @FILE for a list of them.

Exits with 0 when all is clean, 1 on findings, and 2 when something could not be
checked.
)";

struct SharedOption {
  StringLiteral Key;
  StringLiteral Value;
  StringLiteral Help;
};

constexpr SharedOption SharedOptions[] = {
    {"checks", "globs", "Turn checks on and off, as for clang-tidy"},
    {"exclude", "regex", "Report nothing in the paths that match"},
    {"macro-name", "name", "The wrapper macros' stem (DELEGATE_WRAPPER)"},
    {"dynamic-suffix", "text", "How a twin's name ends (_Dynamic)"},
    {"wrapper-suffix", "text", "How a wrapper's name ends (Wrapper)"},
    {"registered-types", "list",
     "Script types that are registered out of sight, with their orders"},
    {"min-severity", "level", "Report only from low, medium or high up (low)"},
};

/// A shared LLVM brings thousands of options of its own, which would clash with
/// ours, be accepted in silence, and be suggested for a typing error.
void removeLibraryOptions() {
  auto &Registered = cl::getRegisteredOptions();
  std::vector<StringRef> Foreign;
  for (auto &Entry : Registered)
    if (StringRef Name = Entry.second->ArgStr;
        Name != "help" && Name != "h" && Name != "version")
      Foreign.push_back(Name);
  for (StringRef Name : Foreign)
    Registered.erase(Name);
}

/// Settles where the commands come from. \p Database is the value of -p.
Error locateCommands(const Disk &Files, Request &Run, StringRef Database) {
  auto Absolute = [&](StringRef Path) {
    return Files.absolutePath(Run.CurrentDirectory, Path);
  };
  if (!Run.Paths.empty() && isProjectFile(Run.Paths.front())) {
    if (Run.CompilerFlags || !Database.empty())
      return makeError("a .uproject brings its own commands, so -p and -- "
                       "cannot go with it; to add a flag, use --extra-arg");
    Run.UnrealProject = Absolute(Run.Paths.front());
    Run.Paths.erase(Run.Paths.begin());
    return Error::success();
  }
  const BuildChoice &Build = Run.Build;
  const bool ChoosesBuild =
      !(Build.Engine + Build.Target + Build.Platform + Build.Configuration)
           .empty();

  if (Run.CompilerFlags) {
    if (!Database.empty())
      return makeError("-p and -- exclude each other; to add a flag to a "
                       "database's commands, use --extra-arg");
    if (Run.Paths.empty() && !Run.isQuestion() && !Run.IsServer)
      return makeError("no file to check before --");
  } else if (!Database.empty()) {
    Run.Database = Absolute(Database);
    if (!Files.isFile(Run.Database))
      Run.Database = joinPath(Run.Database, DatabaseName);
  } else if (Run.IsServer) {
    // The editor will say where to look.
    return Error::success();
  } else if (!Run.isQuestion()) {
    if (!Run.Paths.empty() && !ChoosesBuild)
      Run.Database = findDatabaseAbove(Files, Absolute(Run.Paths.front()));
    if (Run.Database.empty())
      if (Error Failure = findProjectAround(Files, Run.CurrentDirectory)
                              .moveInto(Run.UnrealProject))
        return Failure;
  }

  if (ChoosesBuild && Run.UnrealProject.empty())
    return makeError("--engine, --target, --platform and --configuration need "
                     "a .uproject as the first argument");
  if (Run.CompilerFlags || Run.isQuestion() || !Run.projectDirectory().empty())
    return Error::success();
  if (Run.Paths.empty())
    return makeError(
        "nothing to check: there is no .uproject in or above this "
        "folder; use 'bindcheck Game.uproject', 'bindcheck -p DIR' "
        "or 'bindcheck FILE... -- FLAGS', or see --help");
  return makeError("no " + DatabaseName + " above '" +
                   Absolute(Run.Paths.front()) +
                   "'; name a .uproject first, give the database's folder with "
                   "-p, or give compiler flags after --");
}

/// `@FILE` is a list of paths, unless it starts with an option. Then it holds
/// arguments, as it does for a compiler.
bool isListOfPaths(const Disk &Files, StringRef Directory, StringRef Argument) {
  if (!Argument.consume_front("@"))
    return false;
  const std::string Path = joinPath(Directory, Argument);
  if (!Files.isFile(Path))
    return true;
  const ErrorOr<std::string> Text = Files.readText(Path);
  return !Text || !StringRef(*Text).ltrim().starts_with("-");
}

/// The options as LLVM's parser fills them in.
struct CommandLine {
  using Text = cl::opt<std::string>;
  using Switch = cl::opt<bool>;

  CommandLine() {
    for (const SharedOption &Option : SharedOptions)
      Settings.emplace_back(StringRef(Option.Key), cl::value_desc(Option.Value),
                            cl::desc(Option.Help));
  }

  cl::list<std::string> Paths{cl::Positional,
                              cl::desc("[Game.uproject] [PATH...]")};
  Text Database{
      "p", cl::value_desc("dir"),
      cl::desc("The folder of compile_commands.json, or the file itself")};
  Text Engine{"engine", cl::value_desc("dir"),
              cl::desc("Engine, or the folder above it (the last build's)")};
  Text Target{"target", cl::value_desc("name"),
              cl::desc("Read the last build of this target")};
  Text Platform{"platform", cl::value_desc("name"),
                cl::desc("Read the last build for this platform")};
  Text Configuration{"configuration", cl::value_desc("name"),
                     cl::desc("Read the last build in this configuration")};
  cl::list<std::string> ExtraFlags{"extra-arg", cl::value_desc("flag"),
                                   cl::desc("Add a flag to every command")};

  std::deque<cl::list<std::string>> Settings;
  Text ConfigFile{"config-file", cl::value_desc("file"),
                  cl::desc("Read this in place of any .clang-tidy")};

  cl::opt<unsigned> Jobs{
      "j", cl::Prefix, cl::value_desc("n"),
      cl::desc("Files to parse at once (one a core, with 1.75 GB for each)")};
  cl::opt<unsigned> Timeout{
      "timeout", cl::value_desc("seconds"), cl::init(Request().TimeoutSeconds),
      cl::desc("Give a file up after so long (600; 0 for no limit)")};
  Switch All{"all", cl::desc("Parse every file, and every function body")};
  Switch NoCache{"no-cache", cl::desc("Neither read nor write a cache")};
  Text CacheDirectory{"cache-dir", cl::value_desc("dir"),
                      cl::desc("The cache's folder (Intermediate/bindcheck, or "
                               ".cache/bindcheck beside the database)")};
  cl::opt<unsigned> CacheSize{
      "cache-size", cl::value_desc("MB"),
      cl::init(static_cast<unsigned>(Request().MaxCacheBytes >> 20)),
      cl::desc("The most that the cache holds after a run (4096)")};

  cl::opt<Format> OutputFormat{
      "format", cl::desc("How findings are written"),
      cl::values(
          clEnumValN(Format::Text, "text", "As Clang prints them"),
          clEnumValN(
              Format::Msvc, "msvc",
              "As MSVC prints them; the default for a .uproject that it built"),
          clEnumValN(Format::JUnit, "junit", "JUnit XML"),
          clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
          clEnumValN(Format::GitHub, "github", "GitHub annotations"),
          clEnumValN(Format::Json, "json", "For --list-binds"))};
  Text Output{"output", cl::value_desc("file"), cl::init("-"),
              cl::desc("Write findings here and not to standard output")};
  Text ProjectRoot{
      "project-root", cl::value_desc("dir"),
      cl::desc("What paths in SARIF and annotations are relative to")};
  Switch Fix{"fix", cl::desc("Apply the findings' fixes")};
  Text ExportFixes{"export-fixes", cl::value_desc("file"),
                   cl::desc("Write the fixes as clang-tidy's YAML, or as a "
                            "diff if the name ends in .patch")};
  Switch FilesToFix{"files-to-fix",
                    cl::desc("List the files that --fix would edit")};
  Text Baseline{"baseline", cl::value_desc("file"),
                cl::desc("Report only the findings that this file lacks")};
  Text WriteBaseline{
      "write-baseline", cl::value_desc("file"),
      cl::desc("Accept the findings that there are, in this file")};
  Text Explain{"explain", cl::value_desc("check"),
               cl::desc("Show a check's page, and exit")};
  Switch DumpConfig{
      "dump-config",
      cl::desc("Show the options in force and where each came from, and exit")};
  Switch ListChecks{"list-checks",
                    cl::desc("List the checks that are on, and exit")};
  Switch ListBinds{
      "list-binds",
      cl::desc("List all that the C++ registers, in place of findings")};
  Switch Server{
      "lsp",
      cl::desc("Be an editor's language server, on standard input and output")};
  // Some clients add this to any server's arguments.
  Switch StandardStreams{"stdio", cl::ReallyHidden};
  Switch Verbose{"verbose",
                 cl::desc("Say what was done with each file, and why")};
};

void copyOptions(const CommandLine &Given, const Disk &Files, Request &Run) {
  Run.Paths.insert(Run.Paths.begin(), Given.Paths.begin(), Given.Paths.end());
  Run.Build = {Given.Engine, Given.Target, Given.Platform, Given.Configuration};
  Run.ExtraFlags.assign(Given.ExtraFlags.begin(), Given.ExtraFlags.end());
  for (const cl::list<std::string> &Option : Given.Settings)
    for (const std::string &Value : Option)
      Run.Settings.emplace_back(Option.ArgStr, Value);
  Run.ConfigFile = Given.ConfigFile;
  Run.Jobs = Given.Jobs != 0
                 ? Given.Jobs
                 : jobsThatFit(hardware_concurrency().compute_thread_count(),
                               usableMemory(Files), WorkerMemoryBytes);
  Run.TimeoutSeconds = Given.Timeout;
  Run.MaxCacheBytes = static_cast<uint64_t>(Given.CacheSize) << 20;
  Run.ParsesAll = Given.All;
  Run.ForbidsCache = Given.NoCache;
  if (!Given.NoCache && !Given.CacheDirectory.empty())
    Run.CacheDirectory =
        joinPath(Run.CurrentDirectory, Given.CacheDirectory.getValue());
  if (!Given.Baseline.empty())
    Run.BaselineFile =
        joinPath(Run.CurrentDirectory, Given.Baseline.getValue());
  if (!Given.WriteBaseline.empty())
    Run.NewBaselineFile =
        joinPath(Run.CurrentDirectory, Given.WriteBaseline.getValue());
  if (Given.OutputFormat.getNumOccurrences() > 0)
    Run.OutputFormat = Given.OutputFormat.getValue();
  Run.ExportedFixes = Given.ExportFixes;
  Run.CheckToExplain = Given.Explain;
  Run.DumpsConfig = Given.DumpConfig;
  Run.OutputFile = Given.Output;
  Run.ListsFilesToFix = Given.FilesToFix;
  Run.ListsBinds = Given.ListBinds;
  Run.AppliesFixes = Given.Fix;
  Run.ListsChecks = Given.ListChecks;
  Run.IsServer = Given.Server;
  Run.IsVerbose = Given.Verbose;
}

} // namespace

Expected<Request> parseArguments(ArrayRef<const char *> Argv) {
  const Disk Files = Disk::real();
  Request Run;
  SmallString<256> Current;
  if (std::error_code Failure = sys::fs::current_path(Current))
    return makeError("cannot tell the current directory: " + Failure.message());
  Run.CurrentDirectory = std::string(Current);

  const auto *Dashes = find(Argv, StringRef("--"));
  if (Dashes != Argv.end())
    Run.CompilerFlags.emplace(Dashes + 1, Argv.end());
  std::vector<const char *> Words;
  for (const char *Word : make_range(Argv.begin(), Dashes))
    if (isListOfPaths(Files, Current, Word))
      Run.Paths.emplace_back(Word);
    else
      Words.push_back(Word);
  if (none_of(Words, [](StringRef Word) { return Word.starts_with("@"); }))
    Run.Arguments.assign(Argv.begin(), Argv.end());

  removeLibraryOptions();
  CommandLine Given;
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "bindcheck " BINDCHECK_VERSION " (Clang " CLANG_VERSION_STRING ")\n";
  });
  // A bad value is printed at once; the other complaints are collected.
  std::string Complaints;
  raw_string_ostream ComplaintStream(Complaints);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Words.size()), Words.data(),
                                   Overview, &ComplaintStream)) {
    errs() << Complaints;
    return makeError("bad usage; see --help");
  }

  // A script's unset variable must not quietly turn an option off.
  for (const CommandLine::Text *Option : {&Given.Baseline, &Given.WriteBaseline,
                                          &Given.ExportFixes, &Given.Explain})
    if (Option->getNumOccurrences() > 0 && Option->empty())
      return makeError("--" + Option->ArgStr + " needs a value");
  if (Given.Fix && !Given.WriteBaseline.empty())
    return makeError("--fix and --write-baseline exclude each other; fix "
                     "first, then accept what is left");
  copyOptions(Given, Files, Run);
  if (Run.ListsBinds && (Run.wantsFixes() || !Run.NewBaselineFile.empty()))
    return makeError("--list-binds writes no findings, so it cannot go with "
                     "fixes or --write-baseline");
  if (Run.OutputFormat && Run.OutputFormat != Format::Text &&
      Run.ListsBinds != (Run.OutputFormat == Format::Json))
    return makeError(
        Run.ListsBinds
            ? "--list-binds has the formats text and json"
            : "--format=json is for --list-binds; for findings, use sarif");
  if (!Given.ProjectRoot.empty()) {
    Run.ProjectRoot =
        Files.realPath(joinPath(Current, Given.ProjectRoot.getValue()));
    if (!Files.isFolder(Run.ProjectRoot))
      return makeError("--project-root: no folder '" +
                       Given.ProjectRoot.getValue() + "'");
  }
  if (Error Failure = locateCommands(Files, Run, Given.Database))
    return Failure;
  if (Run.IsServer &&
      (!Run.Paths.empty() || Run.wantsFixes() || Run.isQuestion() ||
       Run.ListsBinds || !Run.NewBaselineFile.empty() || Run.OutputFormat ||
       Run.OutputFile != "-"))
    return makeError("--lsp answers the editor alone, so it cannot go with "
                     "paths, or with an option that writes something else");
  if (is_contained(Run.Paths, "@-")) {
    const auto List = MemoryBuffer::getSTDIN();
    if (!List)
      return makeError("cannot read the list of paths '-': " +
                       List.getError().message());
    Run.StandardInput = (*List)->getBuffer().str();
  }
  useDefaultCache(Run);
  return Run;
}

} // namespace bindcheck::tool
