#include "tool/analysis/Analysis.h"
#include "base/Wording.h"
#include "tool/analysis/Builds.h"
#include "tool/analysis/ParseFailure.h"
#include "llvm/ADT/SetVector.h"
#include <numeric>
#include <set>

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// Some units' facts, checked together.
struct Merge {
  const Facts *Model = nullptr;
  /// For each unit, where its compiler errors are among the model's.
  struct Part {
    size_t ParseNumber;
    size_t FirstError;
    size_t ErrorCount;
  };
  std::vector<Part> Parts;
};

/// Sorts by position, and drops what several builds or option sets have found.
template <typename T> void sortDistinct(std::vector<T> &Findings) {
  std::map<std::tuple<Position, CheckId, std::string>, Finding *> Firsts;
  std::multimap<Position, T> Distinct;
  for (T &Next : Findings) {
    Finding *&First = Firsts[{Next.At, Next.Check, Next.Message}];
    if (First)
      First->addUsesOf(Next);
    else
      First = &Distinct.emplace(Position(Next.At), std::move(Next))->second;
  }
  Findings.clear();
  for (auto &Entry : Distinct)
    Findings.push_back(std::move(Entry.second));
}

class Analyzer {
public:
  Analyzer(const Request &Run, Project &Sources, const Plan &Work,
           ArrayRef<ParsedUnit> Parsed, SourceTexts &Texts, Analysis &Result)
      : Run(Run), Sources(Sources), Work(Work), Parsed(Parsed), Texts(Texts),
        NoLint(Texts.manager()), Result(Result), Failures(Parsed.size()),
        IsJudged(Parsed.size()) {
    OptionSets.insert(&Sources.Config.forProject());
    for (const ParsedUnit &Parse : Parsed) {
      const Unit &Source = Sources.Units[Parse.UnitIndex];
      OptionSets.insert(Source.Opts);
      if (!Run.Paths.empty() && !Source.NeedsNamedInclude &&
          !Sources.isNamed(Source.Path))
        for (const std::string &Member : Source.Members)
          if (!Sources.isNamed(Member))
            UnnamedMembers.insert(Member);
    }
  }

  void run() {
    std::vector<size_t> AllNumbers(Parsed.size());
    std::iota(AllNumbers.begin(), AllNumbers.end(), 0);
    const Merge Whole = merge(AllNumbers);
    const std::set<std::vector<size_t>> Builds = parsedBuilds();
    Result.Covered = measureCoverage(*Whole.Model, Sources.Config.forProject());
    countExcludedBinds(*Whole.Model);
    reportLimits();
    const bool MayBeWhole = Run.Paths.empty() && Sources.Problems.empty();

    if (Builds.size() <= 1) {
      // Errors leave it open, until findings explain them, whether all is seen.
      if (MayBeWhole && all_of(Parsed, [](const ParsedUnit &Parse) {
            return Parse.Result.compiles() && !Parse.LacksExcludedMembers;
          }))
        Result.Scope = Extent::WholeProject;
      checkBuild(Whole, Result.Scope);
    } else {
      checkEachBuild(Builds);
    }
    reportFailures();
    if (MayBeWhole && Result.FailedCount + Result.LeftOutCount == 0 &&
        Result.Scope == Extent::Part)
      addWholeProjectFindings(*Whole.Model);

    sortDistinct(Result.Findings);
    sortDistinct(Result.Hidden);
    auto IsUnnamed = [&](const Finding &Found) {
      return UnnamedMembers.contains(Found.At.path());
    };
    Result.UnnamedFindingCount = count_if(Result.Findings, IsUnnamed);
    erase_if(Result.Findings, IsUnnamed);
    erase_if(Result.Hidden, IsUnnamed);
    Result.UnmatchedComments = NoLint.unmatched();
  }

private:
  /// The builds' parsed units, by their numbers in Parsed.
  std::set<std::vector<size_t>> parsedBuilds() const {
    DenseMap<size_t, size_t> Numbers;
    for (size_t Number = 0; Number < Parsed.size(); ++Number)
      Numbers[Parsed[Number].UnitIndex] = Number;
    std::set<std::vector<size_t>> Builds;
    for (const std::vector<size_t> &UnitIndices :
         splitIntoBuilds(Sources.Units, Work.TestedMacros)) {
      std::vector<size_t> Build;
      for (size_t Index : UnitIndices)
        if (auto Entry = Numbers.find(Index); Entry != Numbers.end())
          Build.push_back(Entry->second);
      if (!Build.empty())
        Builds.insert(std::move(Build));
    }
    return Builds;
  }

  Merge merge(ArrayRef<size_t> Numbers) {
    MergedFacts &Model = Result.Models.emplace_back();
    Merge Merged{&Model.facts(), {}};
    DenseSet<const ParseResult *> Preambles;
    for (size_t Number : Numbers) {
      auto Add = [&](StringRef Bytes) {
        if (Error Failure = Bytes.empty() ? Error::success() : Model.add(Bytes))
          Failures[Number].Message =
              "its facts cannot be read: " + toString(std::move(Failure));
      };
      const ParsedUnit &Parse = Parsed[Number];
      if (Parse.Preamble && Preambles.insert(Parse.Preamble.get()).second)
        Add(Parse.Preamble->Facts);
      const size_t FirstError = Merged.Model->Errors.size();
      Add(Parse.Result.Facts);
      Merged.Parts.push_back(
          {Number, FirstError, Merged.Model->Errors.size() - FirstError});
    }
    return Merged;
  }

  const Options *optionsAt(Position At) {
    Expected<const Options *> Opts = Sources.Config.forFile(At.path());
    if (Opts)
      return *Opts;
    std::string Message = toString(Opts.takeError());
    if (none_of(Sources.Problems, [&](const Problem &Earlier) {
          return Earlier.Message == Message;
        }))
      Sources.Problems.push_back({"", std::move(Message)});
    return &Sources.Config.forProject();
  }

  /// Each file gets the findings of its own options.
  std::vector<Finding> check(const Facts &Model, Extent Scope) {
    auto HasNoLint = [&](const Finding &Found) {
      const clang::SourceLocation Loc = Texts.locate(Found.At);
      return Loc.isValid() && NoLint.suppresses(Found.Check, Loc);
    };
    std::vector<Finding> Findings;
    // The list grows when a header has a .clang-tidy of its own.
    for (size_t Next = 0; Next < OptionSets.size(); ++Next) {
      const Options *Opts = OptionSets[Next];
      auto Applies = [&](const Finding &Found) {
        const Options *Own = optionsAt(Found.At);
        OptionSets.insert(Own);
        return Own == Opts;
      };
      CheckResults Results = runChecks(Model, *Opts, Scope, HasNoLint);
      for (Finding &Found : Results.Findings)
        if (Applies(Found))
          Findings.push_back(std::move(Found));
      for (HiddenFinding &Found : Results.Hidden)
        if (Found.Reason >= HiddenBecause::CheckIsOff &&
            Found.Reason != HiddenBecause::InSystemHeader && Applies(Found))
          Result.Hidden.push_back(std::move(Found));
    }
    return Findings;
  }

  void checkBuild(const Merge &Build, Extent Scope) {
    std::vector<Finding> Findings = check(*Build.Model, Scope);
    const std::vector<bool> IsExplained = explainErrors(*Build.Model, Findings);
    for (const Merge::Part &Part : Build.Parts) {
      if (IsJudged[Part.ParseNumber])
        continue;
      IsJudged[Part.ParseNumber] = true;
      // The facts hold, in order, the errors that came while the reader lived.
      const ParsedUnit &Parse = Parsed[Part.ParseNumber];
      std::vector<const ParseError *> Unexplained;
      size_t Next = Part.FirstError;
      for (const ParseError &Error : Parse.Result.Errors) {
        const bool IsInFacts =
            Next < Part.FirstError + Part.ErrorCount &&
            Build.Model->Errors[Next].Message == Error.Message;
        if (!IsInFacts || !IsExplained[Next] || Error.IsFatal)
          Unexplained.push_back(&Error);
        Next += IsInFacts;
      }
      if (std::optional<Problem> Failure = describeFailure(
              Sources.Units[Parse.UnitIndex], Parse.Result, Unexplained))
        Failures[Part.ParseNumber] = std::move(*Failure);
    }
    for (Finding &Found : Findings)
      Result.Findings.push_back(std::move(Found));
  }

  void checkEachBuild(const std::set<std::vector<size_t>> &Builds) {
    SharedFixes Fixes;
    for (const std::vector<size_t> &Numbers : Builds) {
      const Merge Build = merge(Numbers);
      const size_t EarlierCount = Result.Findings.size();
      checkBuild(Build, Extent::Part);
      Fixes.addBuild(*Build.Model,
                     ArrayRef(Result.Findings).drop_front(EarlierCount));
    }
    Fixes.dropDisputed(Result.Findings);
  }

  /// Only the checks for what is nowhere can be asked of all builds at once.
  void addWholeProjectFindings(const Facts &Model) {
    auto LooksForAbsence = [](const Finding &Found) {
      return Found.Check == CheckId::UnboundType ||
             Found.Check == CheckId::ValueClass;
    };
    Result.Scope = Extent::WholeProject;
    std::vector<HiddenFinding> Hidden = std::exchange(Result.Hidden, {});
    for (Finding &Found : check(Model, Result.Scope))
      if (LooksForAbsence(Found))
        Result.Findings.push_back(std::move(Found));
    for (HiddenFinding &Found : Result.Hidden)
      if (LooksForAbsence(Found))
        Hidden.push_back(std::move(Found));
    Result.Hidden = std::move(Hidden);
  }

  void countExcludedBinds(const Facts &Model) {
    Options Unlimited = Sources.Config.forProject();
    if (std::exchange(Unlimited.Exclude, "").empty())
      return;
    auto TotalOf = [](const Coverage &Counts) {
      return Counts.Wrappers + Counts.WrapperBinds + Counts.Binds;
    };
    Result.ExcludedBindCount =
        TotalOf(measureCoverage(Model, Unlimited)) - TotalOf(Result.Covered);
  }

  void reportLimits() {
    auto Places = Result.Covered.Skipped.find(Coverage::PastLimit);
    if (Places != Result.Covered.Skipped.end())
      for (Position At : Places->second)
        Sources.Problems.push_back(
            {At.path().str(),
             "the code at line " +
                 std::to_string(Texts.lineAndColumn(At).Line) +
                 " nests too deeply or calls its helpers too often, so it was "
                 "not checked to its end"});
  }

  void reportFailures() {
    // An error in a shared header is shown in full only once.
    StringSet<> DetailsShown;
    for (size_t Number = 0; Number < Parsed.size(); ++Number) {
      Result.LeftOutCount += Parsed[Number].LacksExcludedMembers;
      Problem &Failure = Failures[Number];
      if (Failure.Message.empty())
        continue;
      const Unit &Source = Sources.Units[Parsed[Number].UnitIndex];
      if (Source.isExcluded()) {
        ++Result.LeftOutCount;
        continue;
      }
      ++Result.FailedCount;
      Failure.File = Source.Path;
      if (!DetailsShown.insert(Failure.Details).second)
        Failure.Details.clear();
      Sources.Problems.push_back(std::move(Failure));
    }
  }

  const Request &Run;
  Project &Sources;
  const Plan &Work;
  ArrayRef<ParsedUnit> Parsed;
  SourceTexts &Texts;
  NoLintFilter NoLint;
  Analysis &Result;
  SetVector<const Options *> OptionSets;
  /// Sources that were parsed only for sharing a unity file with a named one.
  StringSet<> UnnamedMembers;
  /// These two are by the units' numbers in Parsed.
  std::vector<Problem> Failures;
  std::vector<bool> IsJudged;
};

} // namespace

Analysis analyze(const Request &Run, Project &Sources, const Plan &Work,
                 ArrayRef<ParsedUnit> Parsed, SourceTexts &Texts) {
  Analysis Result;
  Analyzer(Run, Sources, Work, Parsed, Texts, Result).run();
  return Result;
}

} // namespace bindcheck::tool
