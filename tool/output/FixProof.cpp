#include "tool/output/FixProof.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

using FindingList = std::vector<const Finding *>;
using ErrorSet = std::set<std::pair<std::string, std::string>>;

/// The files and messages of the compiler's errors.
ErrorSet errorsOf(const Outcome &Run) {
  ErrorSet Errors;
  for (const ParsedUnit &Parse : Run.Parsed)
    for (const ParseResult *Result : {&Parse.Result, Parse.Preamble.get()}) {
      if (!Result)
        continue;
      for (const ParseError &Error : Result->Errors)
        Errors.emplace(Error.File, Error.Message);
    }
  return Errors;
}

/// Why \p After, which may be null, proves nothing of the file at \p Path.
/// Empty if it has read that again.
std::string whyUnproved(const Outcome &Before, const Outcome *After,
                        StringRef Path) {
  auto HasRead = [&](const ParsedUnit &Parse) { return Parse.hasRead(Path); };
  if (!After)
    return "the project could not be read again";
  if (count_if(After->Parsed, HasRead) >= count_if(Before.Parsed, HasRead))
    return "";
  for (const ParsedUnit &Parse : After->Parsed)
    if (!Parse.Result.Failure.empty())
      return Parse.Result.Failure;
  return "it could not be checked again";
}

/// A finding's check and place, in the text as it is before the fixes.
using Identity = std::tuple<CheckId, std::string, unsigned>;

/// Maps places in the fixed files back. One inside an edit goes to its start.
class PlacesBefore {
public:
  explicit PlacesBefore(const FixPlan &Fixes) {
    for (const auto &[Path, File] : Fixes.Files) {
      unsigned Growth = 0;
      for (const tooling::Replacement &Change : File.Edits) {
        const unsigned Length = Change.getReplacementText().size();
        const unsigned Begin = Change.getOffset();
        const Span Old{Begin, Begin + Change.getLength()};
        const Span New{Begin + Growth, Begin + Growth + Length};
        Edits[Path].emplace_back(Old, New);
        Growth += Length - Change.getLength();
      }
    }
  }

  Identity ofOld(CheckId Check, Position At) const {
    const Edit *Last = lastEditUpTo(At, &Edit::first);
    return {Check, At.path().str(),
            Last && At.Offset < Last->first.End ? Last->first.Begin
                                                : At.Offset};
  }

  Identity ofNew(CheckId Check, Position At) const {
    const Edit *Last = lastEditUpTo(At, &Edit::second);
    if (!Last)
      return {Check, At.path().str(), At.Offset};
    const auto [Old, New] = *Last;
    return {Check, At.path().str(),
            At.Offset < New.End ? Old.Begin : At.Offset - New.End + Old.End};
  }

private:
  struct Span {
    unsigned Begin, End;
  };
  /// The text that it replaces, and the text that it puts there.
  using Edit = std::pair<Span, Span>;

  const Edit *lastEditUpTo(Position At, Span Edit::*Side) const {
    const auto InFile = Edits.find(At.path());
    if (InFile == Edits.end())
      return nullptr;
    const auto After = partition_point(InFile->second, [&](const Edit &Change) {
      return (Change.*Side).Begin <= At.Offset;
    });
    return After == InFile->second.begin() ? nullptr : &*std::prev(After);
  }

  StringMap<std::vector<Edit>> Edits;
};

class FixProver {
public:
  FixProver(Outcome &Before, CheckAgain Check) : Before(Before), Check(Check) {}

  /// Adds as many of \p Candidates to Proved as stand with it.
  void prove(FindingList Candidates) {
    while (!Candidates.empty() && !HasFailed) {
      FindingList All = Proved;
      append_range(All, Candidates);
      const Trial Result = tryOut(All);
      if (Result.Stands) {
        Proved = std::move(All);
        return;
      }
      const size_t Count = Candidates.size();
      erase_if(Candidates, [&](const Finding *Found) {
        return Count == 1 || Result.Culprits.contains(Found);
      });
      // Nothing points to a culprit, so it is searched for by halves.
      if (Candidates.size() == Count) {
        prove(ArrayRef(Candidates).take_front(Count / 2));
        Candidates = ArrayRef(Candidates).drop_front(Count / 2).vec();
      }
    }
  }

  FindingList Proved;
  /// A trial could not be run, so no more are made.
  bool HasFailed = false;

private:
  struct Trial {
    bool Stands = false;
    DenseSet<const Finding *> Culprits;
  };

  /// A finding that the user has chosen never to see is no harm.
  static bool counts(const HiddenFinding &Found) {
    return Found.Reason != HiddenBecause::CheckIsOff &&
           Found.Reason != HiddenBecause::NoLint;
  }

  Trial tryOut(const FindingList &Fixed) {
    const FixPlan Fixes = combineFixes(Fixed, Before);
    std::vector<EditedText> Texts;
    Texts.reserve(Fixes.Files.size());
    for (const auto &[Path, File] : Fixes.Files)
      Texts.push_back({Path.str(), File.fixedText()});
    const std::unique_ptr<Session> Again = Check(Texts);
    const Outcome *After = Again ? &Again->outcome() : nullptr;
    Trial Result;
    for (const EditedText &Edited : Texts)
      if (const std::string Why = whyUnproved(Before, After, Edited.RealPath);
          !Why.empty()) {
        Before.Problems.push_back({Edited.RealPath, "cannot fix it: " + Why});
        HasFailed = true;
        return Result;
      }
    const ErrorSet Errors = errorsOf(*After);
    Result.Stands = std::includes(ErrorsBefore.begin(), ErrorsBefore.end(),
                                  Errors.begin(), Errors.end());

    const PlacesBefore Places(Fixes);
    std::set<Identity> Shown, Hidden;
    for (const Finding &Found : Before.Result.Findings)
      Shown.insert(Places.ofOld(Found.Check, Found.At));
    for (const Finding &Found : Before.Result.Hidden)
      Hidden.insert(Places.ofOld(Found.Check, Found.At));
    FixesByLine ByLine;
    for (const Finding *Found : Fixed) {
      Shown.erase(Places.ofOld(Found->Check, Found->At));
      ByLine.emplace(lineOf(*Found->At.File, Found->At.Offset), Found);
    }

    auto Judge = [&](const Finding &Found, bool IsHidden) {
      const Identity Id = Places.ofNew(Found.Check, Found.At);
      if (Shown.count(Id) != 0 || (IsHidden && Hidden.count(Id) != 0))
        return;
      Result.Stands = false;
      // The fix on its own line is to blame, or else one on that of a note.
      if (!blame(Found.At, Places, ByLine, Result))
        for (const Note &Detail : Found.Notes)
          if (Detail.At && blame(Detail.At, Places, ByLine, Result))
            return;
    };
    for (const Finding &Found : After->Result.Findings)
      Judge(Found, /*IsHidden=*/false);
    for (const HiddenFinding &Found : After->Result.Hidden)
      if (counts(Found))
        Judge(Found, /*IsHidden=*/true);
    return Result;
  }

  using Line = std::pair<std::string, unsigned>;
  using FixesByLine = std::multimap<Line, const Finding *>;

  Line lineOf(const SourceFile &File, unsigned Offset) {
    return {File.Path, Before.Texts.lineAndColumn({&File, Offset}).Line};
  }

  /// Blames the fix on the line of \p At, if there is just one.
  bool blame(Position At, const PlacesBefore &Places, const FixesByLine &ByLine,
             Trial &Result) {
    const Line Where =
        lineOf(*At.File, std::get<unsigned>(Places.ofNew({}, At)));
    if (ByLine.count(Where) != 1)
      return false;
    Result.Culprits.insert(ByLine.find(Where)->second);
    return true;
  }

  Outcome &Before;
  CheckAgain Check;
  const ErrorSet ErrorsBefore = errorsOf(Before);
};

} // namespace

FixPlan proveFixes(const FixPlan &Candidates, Outcome &Before,
                   CheckAgain Check) {
  FixProver Prover(Before, Check);
  Prover.prove(Candidates.Findings);
  FixPlan Proved = combineFixes(Prover.Proved, Before);
  Proved.Left = Candidates.Left;
  if (!Prover.HasFailed)
    Proved.Left.Disproved = Candidates.Findings.size() - Proved.Findings.size();
  return Proved;
}

} // namespace bindcheck::tool
