#include "tool/select/Selection.h"
#include "support/PathFilter.h"
#include "tool/base/Hash.h"
#include "tool/select/EngineModules.h"
#include "tool/select/IncludeGraph.h"
#include "tool/select/Preambles.h"
#include "llvm/ADT/StringSet.h"
#include <set>

using namespace llvm;

namespace bindcheck::tool {
namespace {

constexpr Signs BindSigns = sign::WrapperMacro | sign::Binder | sign::BindCall;

std::vector<std::string> macroStemsOf(const Project &Sources) {
  std::set<std::string> Stems{Sources.Config.forProject().MacroName};
  for (const Unit &Source : Sources.Units)
    Stems.insert(Source.Opts->MacroName);
  return {Stems.begin(), Stems.end()};
}

uint64_t keyOfOutlines(uint64_t ProgramId, ArrayRef<std::string> MacroStems) {
  Hash Key = Hash().add(ProgramId).add("outlines");
  for (StringRef Stem : MacroStems)
    Key.add(Stem);
  return Key.value();
}

class Planner {
public:
  Planner(const Request &Run, Project &Sources, FolderTree &Tree,
          Toolchains &Compilers, const Cache &Store, uint64_t ProgramId)
      : Run(Run), Sources(Sources), Tree(Tree), Compilers(Compilers),
        MacroStems(macroStemsOf(Sources)), Words(MacroStems),
        Outlines(
            Tree.disk(), Store, keyOfOutlines(ProgramId, MacroStems),
            [this](StringRef Bytes) { return readOutline(Bytes, Words); }) {}

  Plan run() {
    findSigns();
    for (const Unit &Source : Sources.Units) {
      Result.Verdicts.push_back(judge(Source));
      if (isParsed(Result.Verdicts.back()))
        Result.Parses.push_back({Result.Verdicts.size() - 1, std::nullopt});
    }
    for (const Unit &Source : Sources.UnbuiltSources)
      reportIfItBinds(Source);
    for (const NamedPath &Named : Sources.NamedPaths)
      accountFor(Named);
    planPreambles(Sources.Units, Tree, Compilers, Outlines,
                  /*SharesLeadingIncludes=*/!Run.ParsesAll, Result);
    Outlines.save();
    return std::move(Result);
  }

private:
  bool isTakenUnseen(const Unit &Source) const {
    return !Source.NeedsNamedInclude && (Run.ParsesAll || Source.IsNamed);
  }

  static Signs signsWantedIn(const Unit &Source) {
    Signs Wanted = BindSigns | sign::Unknown;
    if (Source.NeedsNamedInclude)
      Wanted |= sign::NamedFile;
    // An engine module's faults are not the project's, unless it binds.
    if (Source.IsEngine)
      return Wanted;
    if (Source.Opts->Checks.contains(CheckId::DanglingCallback))
      Wanted |= sign::LambdaCall;
    return Wanted | sign::MissingHeader;
  }

  bool hasFileCompiledTwice() const {
    return std::adjacent_find(Sources.Units.begin(), Sources.Units.end(),
                              [](const Unit &A, const Unit &B) {
                                return A.Path == B.Path;
                              }) != Sources.Units.end();
  }

  /// A wrapper in the header of such a module is read with its BIND. One in a
  /// source is not, so the sources are looked at all the same.
  bool isRuledOut(const Unit &Source) {
    return !Run.ParsesAll && Engine.lacksBinder(Source) &&
           !speaksOfBinds(Source.Path) &&
           none_of(Source.Members,
                   [&](StringRef Member) { return speaksOfBinds(Member); });
  }

  void findSigns() {
    const bool NeedsTestedMacros = hasFileCompiledTwice();
    std::vector<Reading> Readings;
    DenseMap<const Unit *, size_t> ReadingOfUnit;
    std::map<std::pair<const Flags *, StringRef>, size_t> ReadingOfPch;
    auto Add = [&](const Unit &Source) {
      Reading Start{Source.Command, Source.Path, Source.Command->ForcedIncludes,
                    std::nullopt, signsWantedIn(Source)};
      if (const PrecompiledHeader *Pch = Source.Pch) {
        auto [Entry, IsNew] = ReadingOfPch.try_emplace(
            {Pch->Command, Pch->Header}, Readings.size());
        if (IsNew)
          Readings.push_back(
              {Pch->Command,
               "",
               {Pch->ForcedIncludes.begin(), Pch->ForcedIncludes.end()},
               std::nullopt});
        Readings[Entry->second].Wanted |= Start.Wanted;
        Start.Follows = Entry->second;
        Start.ForcedIncludes = Pch->LaterIncludes;
      }
      ReadingOfUnit[&Source] = Readings.size();
      Readings.push_back(std::move(Start));
    };
    for (const Unit &Source : Sources.Units)
      if ((!isTakenUnseen(Source) || NeedsTestedMacros) && !isRuledOut(Source))
        Add(Source);
    for (const Unit &Source : Sources.UnbuiltSources)
      if (Source.Command && !isRuledOut(Source))
        Add(Source);

    // A source that a unit compiles has been accounted for, and so has a folder
    // with such a source.
    StringMap<std::vector<NamedPath *>> Unmatched;
    for (NamedPath &Named : Sources.NamedPaths)
      if (!Named.IsMatched)
        Unmatched[Named.RealPath].push_back(&Named);
    std::function<bool(StringRef)> IsNamed;
    if (!Unmatched.empty())
      IsNamed = [&](StringRef Path) {
        bool HasMatch = false;
        for (; !Path.empty(); Path = sys::path::parent_path(Path))
          for (NamedPath *Named : Unmatched.lookup(Path))
            HasMatch = Named->IsMatched = true;
        return HasMatch;
      };

    IncludeGraph Graph(Tree, Compilers, Outlines, Words, std::move(IsNamed));
    const std::vector<Signs> Found = Graph.findSigns(Readings);
    for (const auto &[Source, Index] : ReadingOfUnit)
      SignsOfUnit[Source] = Found[Index];
    if (NeedsTestedMacros)
      Result.TestedMacros = Graph.testedMacros();
  }

  std::error_code whyUnreadable(StringRef Path) {
    const EntryKind Kind = Tree.kindOf(Path);
    if (Kind == EntryKind::Nothing)
      return std::make_error_code(std::errc::no_such_file_or_directory);
    if (Kind == EntryKind::Folder)
      return std::make_error_code(std::errc::is_a_directory);
    return {};
  }

  Verdict judge(const Unit &Source) {
    const Signs Found = SignsOfUnit.lookup(&Source);
    if (Source.NeedsNamedInclude && !(Found & sign::NamedFile))
      return Verdict::NotAskedFor;
    if (const std::error_code Failure = whyUnreadable(Source.Path)) {
      Sources.Problems.push_back(
          {Source.Path, "cannot read it: " + Failure.message()});
      return Verdict::Unreadable;
    }
    if (Run.ParsesAll || Source.IsNamed)
      return Verdict::AskedFor;
    if (mayHoldBinds(Found) || (Found & sign::LambdaCall))
      return Verdict::MayHoldBinds;
    if (Found & (sign::Unknown | sign::MissingHeader))
      return Verdict::InDoubt;
    return Verdict::NothingToCheck;
  }

  /// Goes by the file's own text, without what it includes.
  bool speaksOfBinds(StringRef Path) {
    const ErrorOr<const Outline &> Text = Outlines.of(Path);
    return Text && (Text->OwnSigns & (sign::WrapperMacro | sign::Binder));
  }

  bool isExcluded(StringRef Path) const {
    return isExcludedPath(Path, Sources.Config.forProject());
  }

  void reportIfItBinds(const Unit &Source) {
    const bool Binds = Source.Command
                           ? mayHoldBinds(SignsOfUnit.lookup(&Source))
                           : speaksOfBinds(Source.Path);
    if (!Binds || isExcluded(Source.Path))
      return;
    ReportedPaths.insert(Source.Path);
    Sources.Problems.push_back(
        {Source.Path, "it may hold binds, but the last build (" +
                          Sources.Build->name() +
                          ") did not compile it; build the project again"});
  }

  bool isOutsideBuild(StringRef RealPath) const {
    auto Holds = [&](StringRef Folder) { return isWithin(Folder, RealPath); };
    return any_of(Sources.FoldersOutsideBuild, Holds);
  }

  /// Says what became of a path that led to no unit.
  void accountFor(const NamedPath &Named) {
    if (Named.IsMatched || ReportedPaths.contains(Named.RealPath))
      return;
    if (Named.PathKind == NamedPath::NotMapped && !isExcluded(Named.RealPath)) {
      Sources.Problems.push_back(
          {Named.Spelling,
           "no file here has the end of this depot path; list the files by "
           "their local paths instead"});
      return;
    }
    // A list of changed files is bound to hold some that are not compiled. A
    // single name that a database lacks is more likely a mistake.
    const bool MustBeCompiled = !Named.IsListed && !Sources.Build &&
                                Named.PathKind != NamedPath::NotCpp;
    const bool IsCpp = Named.PathKind == NamedPath::Source ||
                       Named.PathKind == NamedPath::Header;
    if (!MustBeCompiled &&
        (!IsCpp || !speaksOfBinds(Named.RealPath) ||
         isExcluded(Named.RealPath) ||
         (Named.IsListed && isOutsideBuild(Named.RealPath)))) {
      ++(Tree.kindOf(Named.RealPath) == EntryKind::Nothing
             ? Result.DeletedPathCount
             : Result.OtherPathCount);
      return;
    }
    const std::string Commands =
        Sources.Build ? "the last build (" + Sources.Build->name() + ")"
                      : "the compile database '" + Run.Database + "'";
    std::string Message = "it is not in " + Commands;
    if (Named.PathKind == NamedPath::Folder)
      Message = Run.CompilerFlags ? "there is no source file in it"
                                  : "nothing in it is in " + Commands;
    else if (Named.PathKind == NamedPath::Header)
      Message += ", and no file there includes it";
    if (Sources.Build)
      Message += "; build the project again";
    Sources.Problems.push_back({Named.Spelling, std::move(Message)});
  }

  const Request &Run;
  Project &Sources;
  FolderTree &Tree;
  Toolchains &Compilers;
  const std::vector<std::string> MacroStems;
  const Vocabulary Words;
  FileDigests<Outline> Outlines;
  EngineModules Engine{Sources.Units, Tree};
  DenseMap<const Unit *, Signs> SignsOfUnit;
  StringSet<> ReportedPaths;
  Plan Result;
};

} // namespace

Plan makePlan(const Request &Run, Project &Sources, FolderTree &Tree,
              Toolchains &Compilers, const Cache &Store, uint64_t ProgramId) {
  return Planner(Run, Sources, Tree, Compilers, Store, ProgramId).run();
}

} // namespace bindcheck::tool
