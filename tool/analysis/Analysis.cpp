#include "tool/analysis/Analysis.h"
#include "tool/analysis/Builds.h"
#include "tool/analysis/FileChecks.h"
#include "tool/analysis/HeaderFixes.h"
#include "tool/analysis/SharedFixes.h"
#include "tool/analysis/UnreadWords.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Sorts by position, and drops what several builds or option sets have found.
template <typename T> void sortDistinct(std::vector<T> &Findings) {
  std::map<std::tuple<Position, CheckId, std::string>, Finding *> Firsts;
  std::multimap<Position, T> Distinct;
  for (T &Found : Findings) {
    Finding *&First = Firsts[{Found.At, Found.Check, Found.Message}];
    if (First)
      First->addUsesOf(Found);
    else
      First = &Distinct.emplace(Position(Found.At), std::move(Found))->second;
  }
  Findings.clear();
  for (auto &Entry : Distinct)
    Findings.push_back(std::move(Entry.second));
}

using ParseList = std::vector<const ParsedUnit *>;

class Analyzer : AnalysisInput {
public:
  Analyzer(const AnalysisInput &Input, SourceTexts &Texts, Analysis &Result)
      : AnalysisInput(Input), Texts(Texts), Checks(Sources.Config, Texts),
        Result(Result) {
    for (const ParsedUnit &Parse : Parsed)
      Checks.addOptions(*Sources.Units[Parse.UnitIndex].Opts);
  }

  void run(Reach &Includes, FolderTree &Tree) {
    MergedParses &Whole = merge(to_vector(make_pointer_range(Parsed)));
    Whole.facts().Build = IsWholeProject ? Names : nullptr;
    const std::set<ParseList> Builds = parsedBuilds();
    if (Builds.size() > 1) {
      checkEachBuild(Builds);
    } else {
      // Which code has been read depends on the errors that findings explain.
      if (IsWholeProject && all_of(Parsed, std::mem_fn(&ParsedUnit::isWhole)))
        Result.Scope = Extent::WholeProject;
      checkBuild(Whole, Result.Scope);
    }
    Result.Failures = judgeFailures(Sources, Parsed, Errors, Result.Findings);
    if (IsWholeProject && Result.Scope == Extent::Part) {
      Whole.facts().UnreadWords =
          findUnreadWords(Result.Failures, Parsed, Includes, Tree);
      addWholeProjectFindings(Whole.facts());
    }
    measure(Whole.facts());
    // The facts outlive it.
    Whole.facts().Build = nullptr;

    sortDistinct(Result.Findings);
    sortDistinct(Result.Hidden);
    dropUnnamedMembers();
    dropFixesWithUnreadUses(Result.Findings, Sources, Parsed, Includes, Tree);
    Result.UnmatchedComments = Checks.unmatchedComments();
    for (const std::string &Complaint : Checks.complaints())
      Result.Problems.push_back({"", Complaint});
  }

private:
  std::set<ParseList> parsedBuilds() const {
    DenseMap<size_t, const ParsedUnit *> ByUnit;
    for (const ParsedUnit &Parse : Parsed)
      ByUnit[Parse.UnitIndex] = &Parse;
    std::set<ParseList> Builds;
    for (const std::vector<size_t> &UnitIndices :
         splitIntoBuilds(Sources.Units, Work.TestedMacros)) {
      ParseList Build;
      for (size_t Index : UnitIndices)
        if (const ParsedUnit *Parse = ByUnit.lookup(Index))
          Build.push_back(Parse);
      if (!Build.empty())
        Builds.insert(std::move(Build));
    }
    return Builds;
  }

  MergedParses &merge(ArrayRef<const ParsedUnit *> Parses) {
    MergedParses &Merged = Result.Models.emplace_back();
    for (const ParsedUnit *Parse : Parses)
      if (Error Failure = Merged.add(*Parse))
        Result.Problems.push_back(
            {Sources.Units[Parse->UnitIndex].Path,
             "its facts cannot be read: " + toString(std::move(Failure))});
    Merged.dropUncalledCopies();
    return Merged;
  }

  void checkBuild(MergedParses &Build, Extent Scope) {
    const CheckResults Found = Checks.run(Build.facts(), Scope);
    Build.findUnexplainedErrors(Found.Findings, Errors);
    append_range(Result.Findings, Found.Findings);
    append_range(Result.Hidden, Found.Hidden);
  }

  void checkEachBuild(const std::set<ParseList> &Builds) {
    SharedFixes Fixes;
    for (const ParseList &Parses : Builds) {
      MergedParses &Build = merge(Parses);
      const size_t EarlierCount = Result.Findings.size();
      checkBuild(Build, Extent::Part);
      Fixes.addBuild(Build.facts(),
                     ArrayRef(Result.Findings).drop_front(EarlierCount));
    }
    Fixes.dropDisputed(Result.Findings);
  }

  /// Only the checks for what is nowhere can be asked of all builds at once.
  void addWholeProjectFindings(Facts &Model) {
    auto LooksForAbsence = [](const Finding &Found) {
      return checkInfo(Found.Check).Kind == CheckKind::LooksForAbsence;
    };
    Result.Scope = Extent::WholeProject;
    const CheckResults Found = Checks.run(Model, Result.Scope);
    copy_if(Found.Findings, std::back_inserter(Result.Findings),
            LooksForAbsence);
    copy_if(Found.Hidden, std::back_inserter(Result.Hidden), LooksForAbsence);
  }

  void measure(const Facts &Model) {
    Options Unlimited = Sources.Config.forProject();
    Result.Covered = measureCoverage(Model, Unlimited, IsWholeProject);
    auto TotalOf = [](const Coverage &Counts) {
      return Counts.Wrappers + Counts.WrapperBinds + Counts.Binds;
    };
    if (!std::exchange(Unlimited.Exclude, "").empty())
      Result.ExcludedBindCount =
          TotalOf(measureCoverage(Model, Unlimited)) - TotalOf(Result.Covered);

    auto Places = Result.Covered.Skipped.find(Coverage::PastLimit);
    if (Places != Result.Covered.Skipped.end())
      for (Position At : Places->second)
        Result.Problems.push_back(
            {At.path().str(),
             "the code at line " +
                 std::to_string(Texts.lineAndColumn(At).Line) +
                 " nests too deeply or takes too many steps, so it was "
                 "not checked to its end"});
  }

  /// Those were parsed only for sharing a unity file with a named source.
  void dropUnnamedMembers() {
    StringSet<> Unnamed;
    for (const ParsedUnit &Parse : Parsed)
      if (const Unit &Source = Sources.Units[Parse.UnitIndex];
          !Run.Paths.empty() && !Source.NeedsNamedInclude &&
          !Sources.isNamed(Source.Path))
        for (const std::string &Member : Source.Members)
          if (!Sources.isNamed(Member))
            Unnamed.insert(Member);
    auto IsUnnamed = [&](const Finding &Found) {
      return Unnamed.contains(Found.At.path());
    };
    Result.UnnamedFindingCount = count_if(Result.Findings, IsUnnamed);
    erase_if(Result.Findings, IsUnnamed);
    erase_if(Result.Hidden, IsUnnamed);
  }

  SourceTexts &Texts;
  FileChecks Checks;
  Analysis &Result;
  UnexplainedErrors Errors;
};

} // namespace

Analysis analyze(const AnalysisInput &Input, SourceTexts &Texts,
                 Reach &Includes, FolderTree &Tree) {
  Analysis Result;
  Analyzer(Input, Texts, Result).run(Includes, Tree);
  return Result;
}

} // namespace bindcheck::tool
