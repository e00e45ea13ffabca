#include "Project.h"
#include "engine/BuildTools.h"
#include "Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::cli {

/// How many entries are held at once.
static constexpr size_t BatchSize = 512;

void Project::add(MutableArrayRef<DatabaseEntry> Entries) {
  std::vector<Unit> Made(Entries.size());
  std::vector<std::string> Failures(Entries.size());
  forEachInParallel(Args.Jobs, Entries.size(), [&](size_t Index) {
    DatabaseEntry &Entry = Entries[Index];
    Unit &Result = Made[Index];
    Result.Path =
        absolutePath(Entry.Directory, hostPath(Entry.Directory, Entry.File));
    if (Args.CompilerFlags)
      Result.Spelling = Entry.File;
    ExpandedCommand Command;
    Failures[Index] = toString(Expander.expand(Entry, Command));
    if (Failures[Index].empty())
      Result.Command =
          &Table.add(Command, Args.ExtraFlags, Entry.Directory, Result.Path);
  });

  for (size_t Index = 0; Index < Made.size(); ++Index) {
    Unit &Next = Made[Index];
    if (!Args.CompilerFlags && !hasSourceExtension(Next.Path) &&
        !engine::isHeaderPath(Next.Path) &&
        !(Next.Command && Next.Command->Language.contains("c++"))) {
      ++OtherLanguages;
    } else if (!Next.Command) {
      ++Unreadable;
      Problems.push_back({Next.Path, Failures[Index]});
    } else {
      Units.push_back(std::move(Next));
    }
  }
}

void Project::loadFiles() {
  std::vector<DatabaseEntry> Entries;
  for (const std::string &File : Args.Files) {
    DatabaseEntry &Entry = Entries.emplace_back();
    Entry.Directory = Args.CurrentDirectory;
    Entry.File = File;
    // No path, so that it is the Clang that we were built with.
    Entry.Arguments = {""};
    append_range(Entry.Arguments, *Args.CompilerFlags);
  }
  add(Entries);
}

void Project::loadDatabase() {
  struct Request {
    std::string Path;
    std::string Real;
    bool IsFound = false;
  };
  std::vector<Request> Requests;
  StringMap<SmallVector<size_t, 1>> RequestsByName;
  for (const std::string &File : Args.Files) {
    const std::string Path = absolutePath(Args.CurrentDirectory, File);
    const std::string Real = realPath(Path);
    for (StringRef Name : {Path, Real})
      RequestsByName[sys::path::filename(Name).lower()].push_back(
          Requests.size());
    Requests.push_back({File, Real});
  }
  auto IsRequested = [&](const DatabaseEntry &Entry) {
    bool IsFound = false;
    const std::string File = hostPath(Entry.Directory, Entry.File);
    for (size_t Index :
         RequestsByName.lookup(sys::path::filename(File).lower()))
      if (realPath(absolutePath(Entry.Directory, File)) == Requests[Index].Real)
        IsFound = Requests[Index].IsFound = true;
    return IsFound;
  };

  const StringRef Home = sys::path::parent_path(Args.Database);
  StringMap<std::string> Directories;
  std::vector<DatabaseEntry> Batch;
  size_t Count = 0;
  Error Fault = readDatabase(Args.Database, [&](DatabaseEntry Entry) {
    ++Count;
    std::string &Directory = Directories[Entry.Directory];
    if (Directory.empty())
      Directory = absolutePath(Home, hostPath(Home, Entry.Directory));
    Entry.Directory = Directory;
    if (Requests.empty() || IsRequested(Entry))
      Batch.push_back(std::move(Entry));
    if (Batch.size() == BatchSize) {
      add(Batch);
      Batch.clear();
    }
  });
  add(Batch);

  if (Fault) {
    Problems.push_back({"", toString(std::move(Fault))});
    return;
  }
  const std::string Name = "the compile database '" + Args.Database + "'";
  if (Count == 0) {
    Problems.push_back({"", Name + " is empty"});
    return;
  }
  for (const Request &Asked : Requests)
    if (!Asked.IsFound)
      Problems.push_back(
          {Asked.Path,
           "it is not in " + Name +
               (engine::isHeaderPath(Asked.Path)
                    ? "; a header is checked with the files that include it"
                    : "")});
  if (Units.empty() && Problems.empty())
    Problems.push_back({"", "there is no C++ file to check in " + Name});
}

void Project::dropRepeats() {
  std::vector<Unit *> Sorted;
  Sorted.reserve(Units.size());
  for (Unit &Each : Units)
    Sorted.push_back(&Each);
  llvm::sort(Sorted, [](const Unit *A, const Unit *B) {
    return std::tie(A->Path, A) < std::tie(B->Path, B);
  });
  std::vector<Unit> Distinct;
  Distinct.reserve(Units.size());
  DenseSet<const Flags *> OfThisFile;
  for (Unit &Next : make_pointee_range(Sorted)) {
    if (!Distinct.empty() && Distinct.back().Path != Next.Path)
      OfThisFile.clear();
    if (OfThisFile.insert(Next.Command).second)
      Distinct.push_back(std::move(Next));
  }
  Repeats = Units.size() - Distinct.size();
  Units = std::move(Distinct);
}

Error Project::configure() {
  std::vector<StringRef> Paths;
  Paths.reserve(Units.size());
  for (const Unit &Next : Units)
    Paths.emplace_back(Next.Path);
  if (Error Failure = Config.load(Paths))
    return Failure;
  bool HasChecks = Units.empty() && !Config.forProject().Checks.empty();
  for (Unit &Next : Units) {
    if (Error Failure = Config.forFile(Next.Path).moveInto(Next.Opts))
      return Failure;
    HasChecks |= !Next.Opts->Checks.empty();
  }
  if (!HasChecks)
    return makeError("no check is enabled; see --checks, and Checks in "
                     ".clang-tidy");
  return Error::success();
}

Error Project::load() {
  if (Args.CompilerFlags)
    loadFiles();
  else if (!Args.Database.empty())
    loadDatabase();
  dropRepeats();
  return configure();
}

} // namespace bindcheck::cli
