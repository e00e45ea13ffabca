#include "tool/project/Configuration.h"
#include "base/Wording.h"
#include "clang-tidy/GlobList.h"
#include "support/PathFilter.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr StringLiteral OurName = "bindcheck";

bool namesOurChecks(const TidyFile &File) {
  return StringRef(File.Checks).contains(OurName);
}

bool isOurOption(StringRef Name) {
  return Name.contains(OurName) || is_contained(Options::Keys, Name);
}

bool speaksOfUs(const TidyFile &File) {
  return namesOurChecks(File) ||
         any_of(make_first_range(File.CheckOptions), isOurOption);
}

Error inFile(const TidyFile &File, Error Failure) {
  return makeError(File.Path + ": " + toString(std::move(Failure)));
}

/// Other modules' names are not ours to judge, but ours may be misspelt.
Error checkSpelling(const TidyFile &File) {
  for (StringRef Glob : split(File.Checks, ','))
    if (Glob.contains(OurName) && Glob.find_first_of("?[];") == StringRef::npos)
      if (Error Failure = Options().set("checks", Glob.trim()))
        return inFile(File, std::move(Failure));
  return Error::success();
}

} // namespace

Error Configuration::applyChecks(ArrayRef<TidyFile> Files, Settings &Result) {
  std::string Globs = Options().settings()["checks"];
  for (const TidyFile &File : Files) {
    if (Error Failure = checkSpelling(File))
      return Failure;
    if (File.Checks.empty())
      continue;
    Globs += "," + File.Checks;
    Result.Origins["checks"].push_back(File.Path);
  }
  const clang::tidy::GlobList IsOn(Globs);
  for (const CheckInfo &Check : AllChecks)
    Result.Opts.Checks.set(Check.Id, IsOn.contains(Check.Name));
  return Error::success();
}

/// As in clang-tidy, a child's option takes the place of its parent's.
Error Configuration::applyOptions(ArrayRef<TidyFile> Files, Settings &Result) {
  MapVector<StringRef, std::pair<StringRef, const TidyFile *>> Latest;
  for (const TidyFile &File : Files)
    for (const auto &[Name, Value] : File.CheckOptions)
      if (isOurOption(Name))
        Latest[Name] = {Value, &File};
  for (const auto &[Name, Setting] : Latest) {
    const auto [Value, File] = Setting;
    if (Error Failure = Result.Opts.setTidyOption(Name, Value))
      return inFile(*File, std::move(Failure));
    if (Name == Options::BaselineKey && !Value.empty()) {
      Result.BaselineFile = joinPath(sys::path::parent_path(File->Path), Value);
      Result.Origins["baseline"].push_back(File->Path);
    }
    for (StringRef Key : Options::Keys)
      if (Name.ends_with(Key))
        Result.Origins[Key].push_back(File->Path);
  }
  return Error::success();
}

Expected<const Configuration::Settings *>
Configuration::combine(ArrayRef<TidyFile> Files, bool WithChecks) {
  Settings &Result = AllSettings.emplace_back();
  // The "-*" of a project that uses clang-tidy for other things is not for us.
  if (WithChecks && any_of(Files, namesOurChecks))
    if (Error Failure = applyChecks(Files, Result))
      return Failure;
  if (Error Failure = applyOptions(Files, Result))
    return Failure;
  for (const auto &[Key, Value] : Run.Settings) {
    if (Error Failure = Result.Opts.set(Key, Value))
      return Failure;
    Result.Origins[Key].emplace_back("the command line");
  }
  Result.SharedOpts =
      OptionSets.try_emplace(Result.Opts.settings(), &Result.Opts)
          .first->second;
  return &Result;
}

Expected<const Configuration::Chain *>
Configuration::readChain(StringRef Path) {
  Expected<TidyFile> File = readTidyFile(Tree.disk(), Path);
  if (!File)
    return File.takeError();
  Chain Result;
  if (File->InheritsParent || (File->IsEmpty && Run.ConfigFile.empty())) {
    auto Parent =
        chainAbove(sys::path::parent_path(sys::path::parent_path(Path)));
    // clang-tidy passes over an empty file.
    if (!Parent || File->IsEmpty)
      return Parent;
    Result.Files = (*Parent)->Files;
  }
  Result.Files.push_back(std::move(*File));
  if (any_of(Result.Files, speaksOfUs))
    if (Error Failure =
            combine(Result.Files, /*WithChecks=*/true).moveInto(Result.Own))
      return Failure;
  return &Chains.emplace_back(std::move(Result));
}

Expected<const Configuration::Chain *>
Configuration::chainAbove(StringRef Directory) {
  if (Directory.empty())
    return &Chains.front();
  if (const Chain *Earlier = ByDirectory.lookup(Directory))
    return Earlier;
  const std::string Path = joinPath(Directory, ".clang-tidy");
  auto Nearest = Tree.kindOf(Path) == EntryKind::File
                     ? readChain(Path)
                     : chainAbove(sys::path::parent_path(Directory));
  if (Nearest)
    ByDirectory[Directory] = *Nearest;
  return Nearest;
}

Error Configuration::load(ArrayRef<StringRef> Sources) {
  const Chain *Nearest = nullptr;
  if (!Run.ConfigFile.empty()) {
    if (Error Failure = readChain(Tree.disk().absolutePath(Run.CurrentDirectory,
                                                           Run.ConfigFile))
                            .moveInto(Nearest))
      return Failure;
    return combine(Nearest->Files, /*WithChecks=*/true).moveInto(Project);
  }

  const Chain *Outermost = &Chains.front();
  bool CoversAll = true;
  for (StringRef Source : Sources) {
    if (Error Failure =
            chainAbove(sys::path::parent_path(Source)).moveInto(Nearest))
      return Failure;
    // One that excludes its own folder's sources speaks for that folder alone.
    if (!Nearest->Own || isExcludedPath(Source, Nearest->Own->Opts))
      CoversAll = false;
    else if (!Outermost->Own || Nearest->Files.back().Path.size() <
                                    Outermost->Files.back().Path.size())
      Outermost = Nearest;
  }
  if (Sources.empty() || (!CoversAll && !Run.CompilerFlags)) {
    for (StringRef Directory :
         {Run.projectDirectory(), StringRef(Run.CurrentDirectory)}) {
      if (Error Failure = chainAbove(Directory).moveInto(Nearest))
        return Failure;
      Project = Nearest->Own;
      if (Project)
        return Error::success();
    }
  }
  // A game's `exclude` is meant for the engine's files, but a check that one
  // folder turns off stays on in the others.
  Project = Outermost->Own;
  if (Project && CoversAll)
    return Error::success();
  return combine(Outermost->Files, /*WithChecks=*/false).moveInto(Project);
}

Expected<const Configuration::Settings *>
Configuration::settingsIn(StringRef Directory) {
  if (!Run.ConfigFile.empty())
    return Project;
  auto Nearest = chainAbove(Directory);
  if (!Nearest)
    return Nearest.takeError();
  return (*Nearest)->Own ? (*Nearest)->Own : Project;
}

Expected<const Options *> Configuration::forFile(StringRef Path) {
  auto InForce = settingsIn(sys::path::parent_path(Path));
  if (!InForce)
    return InForce.takeError();
  return (*InForce)->SharedOpts;
}

bool Configuration::excludes(StringRef Path) {
  if (Path.empty())
    return false;
  const Options *Opts =
      expectedToOptional(forFile(Path)).value_or(&forProject());
  return !Opts->Exclude.empty() && isExcludedPath(Path, *Opts);
}

Error Configuration::dump(StringRef Path, raw_ostream &OS) {
  auto InForce = settingsIn(Path);
  if (!InForce)
    return InForce.takeError();
  std::map<StringRef, std::string> Values = (*InForce)->Opts.settings();
  if (!(*InForce)->BaselineFile.empty())
    Values["baseline"] = (*InForce)->BaselineFile;
  for (const auto &[Key, Value] : Values) {
    const std::vector<std::string> Origins = (*InForce)->Origins.lookup(Key);
    OS << Key << ": " << json::Value(printable(Value)) << "  # "
       << (Origins.empty() ? "default"
                           : "from " + printable(join(Origins, ", then ")))
       << "\n";
  }
  return Error::success();
}

} // namespace bindcheck::tool
