#include "Arguments.h"
#include "Paths.h"
#include "Problem.h"
#include "clang/Basic/Version.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <deque>

using namespace llvm;

namespace bindcheck::cli {
namespace {

constexpr StringLiteral DatabaseName = "compile_commands.json";

constexpr const char *Overview =
    R"(Checks Unreal's Angelscript binds and delegate wrappers.

  bindcheck -p DIR [FILE...]    the project whose compile_commands.json is in DIR
  bindcheck FILE... -- FLAGS    files that compile with FLAGS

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

Expected<std::string> findDatabaseAbove(StringRef File) {
  for (StringRef Directory = sys::path::parent_path(File); !Directory.empty();
       Directory = sys::path::parent_path(Directory))
    for (StringRef Below : {".", "build"})
      if (std::string Path =
              absolutePath(absolutePath(Directory, Below), DatabaseName);
          sys::fs::exists(Path))
        return Path;
  return makeError("no " + DatabaseName + " above '" + File +
                   "'; give its folder with -p, or compiler flags after --");
}

Error locateDatabase(Arguments &Args, StringRef Given) {
  if (Args.CompilerFlags) {
    if (!Given.empty())
      return makeError("-p and -- exclude each other; to add a flag to a "
                       "database's commands, use --extra-arg");
    if (Args.Files.empty() && !Args.ListChecks)
      return makeError("no file to check before --");
  } else if (!Given.empty()) {
    Args.Database = absolutePath(Args.CurrentDirectory, Given);
    if (!sys::fs::is_regular_file(Args.Database))
      Args.Database = absolutePath(Args.Database, DatabaseName);
  } else if (!Args.ListChecks) {
    if (Args.Files.empty())
      return makeError("nothing to check; use 'bindcheck -p DIR [FILE...]' or "
                       "'bindcheck FILE... -- FLAGS', or see --help");
    return findDatabaseAbove(absolutePath(Args.CurrentDirectory, Args.Files[0]))
        .moveInto(Args.Database);
  }
  return Error::success();
}

} // namespace

Expected<Arguments> parseArguments(ArrayRef<const char *> Argv) {
  Arguments Args;
  const auto *Dashes = find(Argv, StringRef("--"));
  if (Dashes != Argv.end())
    Args.CompilerFlags.emplace(Dashes + 1, Argv.end());

  removeLibraryOptions();
  cl::list<std::string> Files(cl::Positional, cl::desc("[FILE...]"));
  cl::opt<std::string> Database(
      "p", cl::value_desc("dir"),
      cl::desc("The folder of compile_commands.json, or the file itself"));
  cl::opt<unsigned> Jobs("j", cl::Prefix, cl::value_desc("n"),
                         cl::desc("Files to parse at once (one a core)"));
  cl::opt<bool> Fix("fix", cl::desc("Apply the findings' fixes"));
  cl::opt<Format> OutputFormat(
      "format", cl::desc("How findings are written"), cl::init(Format::Text),
      cl::values(clEnumValN(Format::Text, "text", "As Clang prints them"),
                 clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
                 clEnumValN(Format::GitHub, "github", "GitHub annotations")));
  cl::opt<std::string> Output(
      "output", cl::value_desc("file"), cl::init("-"),
      cl::desc("Write findings here and not to standard output"));
  cl::opt<std::string> ProjectRoot(
      "project-root", cl::value_desc("dir"),
      cl::desc("What paths in SARIF and annotations are relative to"));
  cl::opt<bool> All("all",
                    cl::desc("Parse every file, and every function body"));
  cl::opt<bool> NoCache("no-cache", cl::desc("Neither read nor write a cache"));
  cl::opt<std::string> CacheDirectory(
      "cache-dir", cl::value_desc("dir"),
      cl::desc("The cache's folder (.cache/bindcheck beside the database)"));
  cl::opt<std::string> ConfigFile(
      "config-file", cl::value_desc("file"),
      cl::desc("Read this in place of any .clang-tidy"));
  cl::list<std::string> ExtraFlags("extra-arg", cl::value_desc("flag"),
                                   cl::desc("Add a flag to every command"));
  cl::opt<bool> ListChecks("list-checks",
                           cl::desc("List the checks that are on, and exit"));
  cl::opt<bool> Verbose("verbose",
                        cl::desc("Say what was done with each file, and why"));
  std::deque<cl::list<std::string>> Shared;
  for (const SharedOption &Option : SharedOptions)
    Shared.emplace_back(StringRef(Option.Key), cl::value_desc(Option.Value),
                        cl::desc(Option.Help));
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "bindcheck " BINDCHECK_VERSION " (Clang " CLANG_VERSION_STRING ")\n";
  });

  // A bad value is printed at once; the other complaints are collected.
  std::string Complaints;
  raw_string_ostream ComplaintStream(Complaints);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Dashes - Argv.begin()),
                                   Argv.data(), Overview, &ComplaintStream)) {
    errs() << Complaints;
    return makeError("bad usage; see --help");
  }

  SmallString<256> Current;
  if (std::error_code Failure = sys::fs::current_path(Current))
    return makeError("cannot tell the current directory: " + Failure.message());
  Args.CurrentDirectory = std::string(Current);
  Args.Files = Files;
  Args.ExtraFlags = ExtraFlags;
  for (const cl::list<std::string> &Option : Shared)
    for (const std::string &Value : Option)
      Args.Settings.emplace_back(Option.ArgStr, Value);
  Args.ConfigFile = ConfigFile;
  Args.OutputFormat = OutputFormat;
  Args.Output = Output;
  Args.Jobs = hardware_concurrency(Jobs).compute_thread_count();
  Args.All = All;
  Args.Fix = Fix;
  Args.ListChecks = ListChecks;
  Args.Verbose = Verbose;
  if (!ProjectRoot.empty()) {
    if (!sys::fs::is_directory(ProjectRoot))
      return makeError("--project-root: no folder '" + ProjectRoot + "'");
    Args.ProjectRoot = realPath(ProjectRoot);
  }
  if (Error Failure = locateDatabase(Args, Database))
    return Failure;
  if (NoCache)
    return Args;
  if (!CacheDirectory.empty())
    Args.CacheDirectory = absolutePath(Current, CacheDirectory);
  else if (!Args.Database.empty())
    Args.CacheDirectory =
        absolutePath(sys::path::parent_path(Args.Database), ".cache/bindcheck");
  return Args;
}

} // namespace bindcheck::cli
