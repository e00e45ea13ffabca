#include "tool/analysis/Unplanned.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

class Accountant {
public:
  Accountant(const Request &Run, const Project &Sources, FolderTree &Tree,
             Reach &Includes)
      : Run(Run), Sources(Sources), Tree(Tree), Includes(Includes) {}

  Unplanned run(const Plan &Work, ArrayRef<ParsedUnit> Parsed) {
    for (auto [Source, Why] : zip(Sources.Units, Work.Verdicts))
      if (Why == Verdict::Unreadable)
        reportUnreadable(Source.Path);
    Result.CheckedPaths = Includes.includedPaths();
    for (const ParsedUnit &Parse : Parsed)
      if (Work.Verdicts[Parse.UnitIndex] == Verdict::MayIncludeNamed)
        for (const NamedPath &Named : Sources.NamedPaths)
          if (Parse.hasRead(Named.RealPath))
            Result.CheckedPaths.insert(Named.RealPath);
    reportUnbuiltSources();
    for (const NamedPath &Named : Sources.NamedPaths)
      accountFor(Named);
    return std::move(Result);
  }

private:
  void reportUnreadable(const std::string &Path) {
    const std::errc Why = Tree.kindOf(Path) == EntryKind::Folder
                              ? std::errc::is_a_directory
                              : std::errc::no_such_file_or_directory;
    Result.Problems.push_back(
        {Path, "cannot read it: " + std::make_error_code(Why).message()});
  }

  /// Their includes are followed with another module's command. A header that
  /// is not found that way may be a team's macro for binds.
  void reportUnbuiltSources() {
    const auto Lender =
        find_if_not(Sources.Units, std::mem_fn(&Unit::IsEngine));
    std::vector<Unit> Borrowers = Sources.UnbuiltSources;
    std::vector<const Unit *> Followed;
    for (Unit &Source : Borrowers)
      if (Lender != Sources.Units.end()) {
        Source.Command = Lender->Command;
        Followed.push_back(&Source);
      }
    const DenseMap<const Unit *, Signs> Found = Includes.signsOf(Followed);
    for (const Unit &Source : Borrowers) {
      const bool MayBind = Includes.hasBindWord(Source.Path) ||
                           (Found.lookup(&Source) & sign::BindWord) ||
                           (Source.IsNewerThanBuild &&
                            (!Source.Command || Found.lookup(&Source)));
      if (!MayBind || Sources.Config.excludes(Source.Path))
        continue;
      ReportedPaths.insert(Source.Path);
      Result.Problems.push_back(
          {Source.Path, "it may hold binds, but the last build (" +
                            Sources.Build->name() +
                            ") did not compile it; build the project again"});
    }
  }

  /// Whether there is no harm in passing over \p Named, which leads to no unit.
  bool needsNoCheck(const NamedPath &Named) {
    const bool Exists = Tree.kindOf(Named.RealPath) != EntryKind::Nothing;
    // A list of changed files is bound to hold some that are gone or are not
    // compiled. A single such name is more likely a mistake.
    if (!Named.IsListed &&
        (!Exists || (!Sources.Build && Named.PathKind != NamedPath::NotCpp)))
      return false;
    auto Holds = [&](StringRef Folder) {
      return isWithin(Folder, Named.RealPath);
    };
    return !is_contained({NamedPath::Source, NamedPath::Header},
                         Named.PathKind) ||
           !Includes.hasBindWord(Named.RealPath) ||
           Sources.Config.excludes(Named.RealPath) ||
           (Named.IsListed && any_of(Sources.FoldersOutsideBuild, Holds));
  }

  std::string whyUnchecked(const NamedPath &Named) {
    if (Named.PathKind == NamedPath::NotMapped)
      return "no file here has the end of this depot path; list the files by "
             "their local paths instead";
    if (Tree.kindOf(Named.RealPath) == EntryKind::Nothing)
      return "there is no such file or folder";
    const std::string Commands =
        Sources.Build ? "the last build (" + Sources.Build->name() + ")"
                      : "the compile database '" + Run.Database + "'";
    std::string Message = "it is not in " + Commands;
    if (Named.PathKind == NamedPath::Folder)
      Message = Run.CompilerFlags ? "there is no source file in it"
                                  : "nothing in it is in " + Commands;
    else if (Named.PathKind == NamedPath::Header)
      Message += ", and no file there includes it";
    return Sources.Build ? Message + "; build the project again" : Message;
  }

  void accountFor(const NamedPath &Named) {
    if (Named.IsMatched)
      Result.CheckedPaths.insert(Named.RealPath);
    if (Result.CheckedPaths.contains(Named.RealPath) ||
        ReportedPaths.contains(Named.RealPath))
      return;
    if (Named.PathKind == NamedPath::NotMapped
            ? !Sources.Config.excludes(Named.RealPath)
            : !needsNoCheck(Named))
      Result.Problems.push_back({Named.Spelling, whyUnchecked(Named)});
    else if (Tree.kindOf(Named.RealPath) == EntryKind::Nothing)
      ++Result.DeletedPathCount;
    else
      ++Result.OtherPathCount;
  }

  const Request &Run;
  const Project &Sources;
  FolderTree &Tree;
  Reach &Includes;
  StringSet<> ReportedPaths;
  Unplanned Result;
};

} // namespace

Unplanned findUnplanned(const Request &Run, const Project &Sources,
                        const Plan &Work, ArrayRef<ParsedUnit> Parsed,
                        FolderTree &Tree, Reach &Includes) {
  return Accountant(Run, Sources, Tree, Includes).run(Work, Parsed);
}

} // namespace bindcheck::tool
