#include "tool/project/Configuration.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr StringLiteral OurName = "bindcheck";

bool namesOurChecks(const TidyFile &File) {
  return StringRef(File.Checks).contains(OurName);
}

bool speaksOfUs(const TidyFile &File) {
  return namesOurChecks(File) || any_of(File.CheckOptions, [](auto &Option) {
           StringRef Name = Option.first;
           return Name.contains(OurName) || is_contained(Options::Keys, Name);
         });
}

Error applyFile(const TidyFile &File, bool WithChecks, Options &Opts) {
  if (WithChecks) {
    // Other modules' names are not ours to judge, but ours may be misspelt.
    for (StringRef Glob : split(File.Checks, ','))
      if (Glob.contains(OurName))
        if (Error Failure = Options().set("checks", Glob.trim()))
          return Failure;
    Opts.applyGlobs(File.Checks);
  }
  for (const auto &[Name, Value] : File.CheckOptions)
    if (Error Failure = Opts.setTidyOption(Name, Value))
      return Failure;
  return Error::success();
}

} // namespace

Expected<const Options *> Configuration::combine(ArrayRef<TidyFile> Files,
                                                 bool WithChecks) {
  Options Opts;
  // The "-*" of a project that uses clang-tidy for other things is not for us.
  WithChecks = WithChecks && any_of(Files, namesOurChecks);
  for (const TidyFile &File : Files)
    if (Error Failure = applyFile(File, WithChecks, Opts))
      return makeError(File.Path + ": " + toString(std::move(Failure)));
  for (const auto &[Key, Value] : Run.Settings)
    if (Error Failure = Opts.set(Key, Value))
      return Failure;
  return &OptionSets.try_emplace(Opts.settings(), Opts).first->second;
}

Expected<const Configuration::Chain *>
Configuration::readChain(StringRef Path) {
  Expected<TidyFile> File = readTidyFile(Tree.disk(), Path);
  if (!File)
    return File.takeError();
  Chain Result;
  if (File->InheritsParent) {
    auto Parent =
        chainAbove(sys::path::parent_path(sys::path::parent_path(Path)));
    if (!Parent)
      return Parent.takeError();
    Result.Files = (*Parent)->Files;
  }
  Result.Files.push_back(std::move(*File));
  if (any_of(Result.Files, speaksOfUs))
    if (Error Failure =
            combine(Result.Files, /*WithChecks=*/true).moveInto(Result.Opts))
      return Failure;
  return &Chains.emplace_back(std::move(Result));
}

Expected<const Configuration::Chain *>
Configuration::chainAbove(StringRef Directory) {
  if (Directory.empty())
    return &Chains.front();
  if (const Chain *Earlier = ByDirectory.lookup(Directory))
    return Earlier;
  std::string Path = joinPath(Directory, ".clang-tidy");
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
    if (!Nearest->Opts)
      CoversAll = false;
    else if (!Outermost->Opts || Nearest->Files.back().Path.size() <
                                     Outermost->Files.back().Path.size())
      Outermost = Nearest;
  }
  if (Sources.empty() || (!CoversAll && !Run.CompilerFlags)) {
    for (StringRef Directory :
         {Run.projectDirectory(), StringRef(Run.CurrentDirectory)}) {
      if (Error Failure = chainAbove(Directory).moveInto(Nearest))
        return Failure;
      Project = Nearest->Opts;
      if (Project)
        return Error::success();
    }
  }
  // A game's `exclude` is meant for the engine's files, but a check that one
  // folder turns off stays on in the others.
  Project = Outermost->Opts;
  if (Project && CoversAll)
    return Error::success();
  return combine(Outermost->Files, /*WithChecks=*/false).moveInto(Project);
}

Expected<const Options *> Configuration::forFile(StringRef Path) {
  if (!Run.ConfigFile.empty())
    return Project;
  auto Nearest = chainAbove(sys::path::parent_path(Path));
  if (!Nearest)
    return Nearest.takeError();
  return (*Nearest)->Opts ? (*Nearest)->Opts : Project;
}

} // namespace bindcheck::tool
