#include "Analysis.h"
#include "Builds.h"
#include "base/Wording.h"
#include "llvm/ADT/SetVector.h"
#include <numeric>
#include <set>

using namespace llvm;

namespace bindcheck::cli {
namespace {

/// As many as Clang prints by default.
constexpr size_t MaxErrorsShown = 20;

/// Some units' facts, checked together.
struct Merge {
  const Facts *Known = nullptr;
  /// For each unit, where its compiler errors are among the facts'.
  struct Part {
    size_t Parsed;
    size_t FirstError;
    size_t ErrorCount;
  };
  std::vector<Part> Parts;
};

class Analyzer {
public:
  Analyzer(Project &Checked, ArrayRef<ParsedUnit> Parsed, SourceTexts &Texts,
           Analysis &Result)
      : Checked(Checked), Parsed(Parsed), Texts(Texts), NoLint(Texts.manager()),
        Result(Result), Failures(Parsed.size()), IsJudged(Parsed.size()) {
    AllOptions.insert(&Checked.Config.forProject());
    for (const ParsedUnit &Each : Parsed)
      AllOptions.insert(Checked.Units[Each.Index].Opts);
  }

  void run(const IncludeGraph &Graph, bool IsWholeDatabase) {
    std::vector<size_t> All(Parsed.size());
    std::iota(All.begin(), All.end(), 0);
    const Merge Whole = merge(All);
    const std::set<std::vector<size_t>> Builds = parsedBuilds(Graph);
    const bool IsOneBuild = Builds.size() <= 1;
    Result.Covered = measureCoverage(*Whole.Known, Checked.Config.forProject());
    reportLimits();
    const bool MayBeWhole = IsWholeDatabase && Checked.Problems.empty();
    const bool IsClean = all_of(Parsed, [](const ParsedUnit &Each) {
      return !Each.Result.isCutShort() && Each.Result.Errors.empty();
    });

    if (IsOneBuild) {
      // Errors leave it open, until findings explain them, whether all is seen.
      if (MayBeWhole && IsClean)
        Result.Seen = Extent::WholeProject;
      checkBuild(Whole, Result.Seen);
    } else {
      SharedFixes Fixes;
      for (const std::vector<size_t> &Build : Builds) {
        const Merge Merged = merge(Build);
        const size_t Before = Result.Findings.size();
        checkBuild(Merged, Extent::Part);
        Fixes.addBuild(*Merged.Known,
                       ArrayRef(Result.Findings).drop_front(Before));
      }
      Fixes.dropDisputed(Result.Findings);
    }
    reportFailures();
    if (MayBeWhole && Result.Failed == 0 && Result.Seen == Extent::Part) {
      Result.Seen = Extent::WholeProject;
      for (Finding &Each : check(*Whole.Known, Result.Seen))
        if (Each.Check == CheckId::UnboundType)
          Result.Findings.push_back(std::move(Each));
    }

    sortFindings();
    Result.Suppressed = Suppressed.size();
    Result.UnmatchedComments = NoLint.unmatched();
  }

private:
  const std::string &pathOf(size_t Number) const {
    return Checked.Units[Parsed[Number].Index].Path;
  }

  /// The builds' parsed units, by their numbers in Parsed.
  std::set<std::vector<size_t>> parsedBuilds(const IncludeGraph &Graph) const {
    DenseMap<size_t, size_t> Numbers;
    for (size_t Number = 0; Number < Parsed.size(); ++Number)
      Numbers[Parsed[Number].Index] = Number;
    std::set<std::vector<size_t>> Builds;
    for (const std::vector<size_t> &Whole :
         splitIntoBuilds(Checked.Units, Graph)) {
      std::vector<size_t> Part;
      for (size_t Index : Whole)
        if (auto Found = Numbers.find(Index); Found != Numbers.end())
          Part.push_back(Found->second);
      if (!Part.empty())
        Builds.insert(std::move(Part));
    }
    return Builds;
  }

  Merge merge(ArrayRef<size_t> Numbers) {
    MergedFacts &Merged = Result.Merged.emplace_back();
    Merge Made;
    Made.Known = &Merged.facts();
    for (size_t Number : Numbers) {
      const size_t Before = Made.Known->Errors.size();
      if (StringRef Facts = Parsed[Number].Result.Facts; !Facts.empty())
        if (Error Failure = Merged.add(Facts))
          Failures[Number].Message =
              "its facts cannot be read: " + toString(std::move(Failure));
      Made.Parts.push_back(
          {Number, Before, Made.Known->Errors.size() - Before});
    }
    return Made;
  }

  const Options *optionsAt(Position At) {
    Expected<const Options *> Found = Checked.Config.forFile(At.path());
    if (Found)
      return *Found;
    std::string Message = toString(Found.takeError());
    if (none_of(Checked.Problems,
                [&](const Problem &Each) { return Each.Message == Message; }))
      Checked.Problems.push_back({"", std::move(Message)});
    return &Checked.Config.forProject();
  }

  /// Each file gets the findings of its own options.
  std::vector<Finding> check(const Facts &Known, Extent Seen) {
    std::vector<Finding> Kept;
    // The list grows when a header has a .clang-tidy of its own.
    for (size_t Next = 0; Next < AllOptions.size(); ++Next) {
      const Options *Opts = AllOptions[Next];
      for (Finding &Each : runChecks(Known, *Opts, Seen).Findings) {
        const Options *Wanted = optionsAt(Each.At);
        AllOptions.insert(Wanted);
        if (Wanted != Opts)
          continue;
        const clang::SourceLocation Loc = Texts.locate(Each.At);
        if (Loc.isValid() && NoLint.suppresses(Each.Check, Loc))
          Suppressed.emplace(Each.At.path(), Each.At.Offset, Each.Message);
        else
          Kept.push_back(std::move(Each));
      }
    }
    return Kept;
  }

  void checkBuild(const Merge &Build, Extent Seen) {
    std::vector<Finding> Findings = check(*Build.Known, Seen);
    const std::vector<bool> IsExplained = explainErrors(*Build.Known, Findings);
    for (const Merge::Part &Part : Build.Parts) {
      if (IsJudged[Part.Parsed])
        continue;
      IsJudged[Part.Parsed] = true;
      // The facts hold, in order, the errors that came while the reader lived.
      std::vector<const ParseError *> Unexplained;
      size_t Next = Part.FirstError;
      for (const ParseError &Error : Parsed[Part.Parsed].Result.Errors) {
        const bool IsKnown = Next < Part.FirstError + Part.ErrorCount &&
                             Build.Known->Errors[Next].Message == Error.Message;
        if (!IsKnown || !IsExplained[Next] || Error.IsFatal)
          Unexplained.push_back(&Error);
        Next += IsKnown;
      }
      describeFailure(Part.Parsed, Unexplained);
    }
    for (Finding &Each : Findings)
      Result.Findings.push_back(std::move(Each));
  }

  void describeFailure(size_t Number, ArrayRef<const ParseError *> Errors) {
    const ParseResult &Outcome = Parsed[Number].Result;
    Problem &Failure = Failures[Number];
    if (!Outcome.Failure.empty())
      Failure.Message = Outcome.Failure;
    else if (!Errors.empty())
      Failure.Message = "it does not compile: " + Errors.front()->Message;
    else if (Outcome.Facts.empty())
      Failure.Message = "its command compiles nothing";
    if (Outcome.Failure.empty() && Errors.size() > 1)
      Failure.Message +=
          " (and " + countOf(Errors.size() - 1, "more error") + ")";
    for (const ParseError *Error : Errors.take_front(MaxErrorsShown))
      Failure.Details += Error->Text;
  }

  void reportLimits() {
    auto Places = Result.Covered.Skipped.find(Coverage::PastLimit);
    if (Places != Result.Covered.Skipped.end())
      for (Position At : Places->second)
        Checked.Problems.push_back(
            {At.path().str(),
             "the code at line " +
                 std::to_string(Texts.lineAndColumn(At).Line) +
                 " nests too deeply or calls its helpers too often, so it was "
                 "not checked to its end"});
  }

  void reportFailures() {
    for (size_t Number = 0; Number < Parsed.size(); ++Number) {
      if (Failures[Number].Message.empty())
        continue;
      ++Result.Failed;
      Failures[Number].File = pathOf(Number);
      Checked.Problems.push_back(std::move(Failures[Number]));
    }
  }

  void sortFindings() {
    std::set<std::tuple<StringRef, uint32_t, CheckId, std::string>> Seen;
    std::multimap<Position, Finding> Distinct;
    for (Finding &Each : Result.Findings)
      if (Seen.emplace(Each.At.path(), Each.At.Offset, Each.Check, Each.Message)
              .second)
        Distinct.emplace(Position(Each.At), std::move(Each));
    Result.Findings.clear();
    for (auto &Entry : Distinct)
      Result.Findings.push_back(std::move(Entry.second));
  }

  Project &Checked;
  ArrayRef<ParsedUnit> Parsed;
  SourceTexts &Texts;
  NoLintFilter NoLint;
  Analysis &Result;
  SetVector<const Options *> AllOptions;
  std::vector<Problem> Failures;
  std::vector<bool> IsJudged;
  std::set<std::tuple<StringRef, uint32_t, std::string>> Suppressed;
};

} // namespace

Analysis analyze(Project &Checked, const IncludeGraph &Graph,
                 ArrayRef<ParsedUnit> Parsed, bool IsWholeDatabase,
                 SourceTexts &Texts) {
  Analysis Result;
  Analyzer(Checked, Parsed, Texts, Result).run(Graph, IsWholeDatabase);
  return Result;
}

} // namespace bindcheck::cli
