#include "support/Suppression.h"
#include "support/PathFilter.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck {

size_t CheckResults::countHidden(HiddenBecause Reason) const {
  return count_if(Hidden, [Reason](const HiddenFinding &Entry) {
    return Entry.Reason == Reason;
  });
}

static bool
followsFromAnother(const Report &Draft,
                   const DenseSet<const Invocation *> &BrokenMacros) {
  const Bind *Call = Draft.Origin.Call;
  const WrapperBind *Macro = Call ? Call->When.Run->Macro : nullptr;
  if (!Macro || Draft.FollowsFromRegistration)
    return Draft.FollowsFromRegistration;
  // After an error the expansion holds the compiler's guesses, such as another
  // name for one that it took for a typo.
  if (Macro->HasErrors ||
      (Macro->BoundWrapper && Macro->BoundWrapper->HasErrors))
    return true;
  return Draft.DependsOnArguments &&
         (BrokenMacros.contains(Macro) ||
          BrokenMacros.contains(Macro->BoundWrapper));
}

static bool yieldsToOthers(const Report &Draft) {
  return checkInfo(Draft.Result.Check).Kind == CheckKind::YieldsToOthers;
}

/// \p Kept is to stand for \p Hidden too.
static void takeOverWorseEffect(Finding &Kept, const Finding &Hidden) {
  if (Kept.Harm >= Hidden.Harm || Kept.Notes.empty() || Hidden.Notes.empty())
    return;
  Kept.Harm = Hidden.Harm;
  Kept.Notes.front().Message = Hidden.Notes.front().Message;
  Kept.Notes.push_back({Hidden.At, Hidden.Message});
}

/// Reports with the same key are one fault. A call in a template or helper is
/// reached with many C++ types, so there the messages may differ, and the token
/// may be a wrong float for one type and another mismatch for the next.
static auto faultKey(const Report *Draft) {
  const Finding &Result = Draft->Result;
  CheckId Check = Result.Check == CheckId::SignatureMismatch ? CheckId::Float32
                                                             : Result.Check;
  return std::tuple(Result.At, StringRef(checkInfo(Check).Name),
                    Draft->Origin.Call ? StringRef()
                                       : StringRef(Result.Message));
}

/// For the start of each piece of a string that a fix edits, the number of
/// declarations that the piece is part of.
static std::map<Position, size_t> countUses(const Facts &Model,
                                            ArrayRef<Report *> Drafts) {
  std::map<Position, size_t> Uses;
  // A string that is written in its call is part of no other call's.
  std::set<Position> Owners;
  bool MayBeShared = false;
  for (const Report *Draft : Drafts) {
    if (!Draft->Origin.Text || Draft->Result.Fix.empty())
      continue;
    Uses.try_emplace(Draft->PieceAt);
    if (const Bind *Call = Draft->Origin.Call; Call && Call->OwnsText)
      Owners.insert(Model.position(Call->At));
    else
      MayBeShared = true;
  }
  if (Uses.empty())
    return Uses;
  for (const Bind &Call : Model.Binds) {
    if (!Call.Text || (!MayBeShared && !Owners.count(Model.position(Call.At))))
      continue;
    Position Last;
    for (const LiteralPiece &Piece : Model.Source->pieces(Call.Text))
      if (std::exchange(Last, Piece.At) != Piece.At)
        if (auto Entry = Uses.find(Piece.At); Entry != Uses.end())
          ++Entry->second;
  }
  return Uses;
}

static bool hasNoLintInMacro(const Report *Draft) {
  Options Named;
  Named.Checks = {};
  Named.applyGlobs(Draft->NoLint);
  return Named.Checks.contains(Draft->Result.Check);
}

/// A finding, and whether every report of it has a NOLINT in its macros.
struct MergedFinding : Finding {
  bool HasNoLintInMacro = false;
};

/// Leaves one finding for each fault, in order.
static std::vector<MergedFinding> mergeRepeats(std::vector<Report *> Drafts,
                                               const Facts &Model,
                                               CheckResults &Results) {
  std::map<Position, size_t> Uses = countUses(Model, Drafts);
  // The first of one fault's reports stands for all. That is the worst, and of
  // equals float32's, which is the more specific.
  auto Rank = [](const Report *Draft) {
    return std::tuple(faultKey(Draft), -static_cast<int>(Draft->Result.Harm),
                      Draft->Result.Check != CheckId::Float32);
  };
  stable_sort(Drafts, [&](const Report *A, const Report *B) {
    return Rank(A) < Rank(B);
  });

  std::vector<MergedFinding> Findings;
  for (ArrayRef<Report *> Rest = Drafts; !Rest.empty();) {
    Report &First = *Rest.front();
    ArrayRef<Report *> Group = Rest.take_while([&](const Report *Draft) {
      return faultKey(Draft) == faultKey(&First);
    });
    Rest = Rest.drop_front(Group.size());
    First.note(First.ExpandedAt, "the macro is used here");
    Finding &Result = Findings.emplace_back(
        MergedFinding{First.Result, all_of(Group, hasNoLintInMacro)});
    size_t SameFixCount = 1;
    for (const Report *Repeat : Group.drop_front()) {
      SameFixCount += Repeat->Result.Fix == Result.Fix;
      Result.addUsesOf(Repeat->Result);
      Results.Hidden.push_back({Repeat->Result, HiddenBecause::Repeat});
    }
    // An edit to a string that many binds share has to be right for them all.
    if (First.Origin.Text && SameFixCount < Uses[First.PieceAt])
      Result.Fix.clear();
    Result.MayShareFixedText =
        First.Origin.Text && First.Origin.Call && !First.Origin.Call->OwnsText;
  }
  return Findings;
}

/// This comes before any finding is hidden by the user's choice, so that a
/// NOLINT on one does not change the subject of another.
static void numberEqualSubjects(std::vector<MergedFinding> &Findings) {
  std::map<std::tuple<const SourceFile *, CheckId, std::string>, unsigned>
      Counts;
  for (Finding &Result : Findings) {
    auto Numbered = [&](CheckId Check, const std::string &Subject) {
      const unsigned Count = ++Counts[{Result.At.File, Check, Subject}];
      return Count > 1 ? Subject + " #" + utostr(Count) : Subject;
    };
    Result.Instance.clear();
    Result.Subject = Numbered(Result.Check, Result.Subject);
    for (const Occurrence &Use : std::exchange(Result.OtherUses, {}))
      Result.OtherUses.insert({Use.Check, Numbered(Use.Check, Use.Subject)});
  }
}

CheckResults suppress(std::deque<Report> Reports, const Facts &Model,
                      const Options &Opts, NoLintTest HasNoLint) {
  DenseSet<const Invocation *> BrokenMacros;
  DenseMap<const Bind *, Report *> WorstOfBind;
  for (Report &Draft : Reports) {
    if (Draft.BreaksMacro)
      BrokenMacros.insert(Draft.Origin.Macro);
    if (!Draft.Origin.Call || yieldsToOthers(Draft))
      continue;
    Report *&Worst = WorstOfBind[Draft.Origin.Call];
    if (!Worst || Worst->Result.Harm < Draft.Result.Harm)
      Worst = &Draft;
  }

  CheckResults Results;
  std::vector<Report *> Causes;
  for (Report &Draft : Reports) {
    // Code that is in no file, such as a -D flag's, cannot be reported on.
    if (!Draft.Result.At)
      continue;
    if (const Bind *Call = Draft.Origin.Call;
        Call && Call->self() && !(Call->Class && Call->Class->Name))
      Draft.Result.Instance = Call->self()->Id.str();
    if (Draft.IsFixBroken)
      Draft.Result.Fix.clear();
    Report *Other =
        yieldsToOthers(Draft) ? WorstOfBind.lookup(Draft.Origin.Call) : nullptr;
    if (Other && Opts.Checks.contains(Draft.Result.Check))
      takeOverWorseEffect(Other->Result, Draft.Result);
    if (Other || followsFromAnother(Draft, BrokenMacros))
      Results.Hidden.push_back(
          {Draft.Result, HiddenBecause::FollowsFromAnother});
    else
      Causes.push_back(&Draft);
  }
  std::vector<MergedFinding> Findings =
      mergeRepeats(std::move(Causes), Model, Results);
  numberEqualSubjects(Findings);

  PathFilter Paths(Opts);
  auto ReasonToHide =
      [&](const MergedFinding &Result) -> std::optional<HiddenBecause> {
    if (!Opts.Checks.contains(Result.Check))
      return HiddenBecause::CheckIsOff;
    if (!Paths.admits(Result.At))
      return Result.At.File->IsSystem ? HiddenBecause::InSystemHeader
                                      : HiddenBecause::Excluded;
    if (Result.HasNoLintInMacro || (HasNoLint && HasNoLint(Result)))
      return HiddenBecause::NoLint;
    if (Result.Harm < Opts.MinSeverity)
      return HiddenBecause::BelowMinSeverity;
    return std::nullopt;
  };
  for (MergedFinding &Result : Findings) {
    // A file that is not the user's cannot be edited.
    if (!all_of(Result.Fix,
                [&](const Edit &Change) { return Paths.admits(Change.At); }))
      Result.Fix.clear();
    if (std::optional<HiddenBecause> Reason = ReasonToHide(Result))
      Results.Hidden.push_back({std::move(Result), *Reason});
    else
      Results.Findings.push_back(std::move(Result));
  }
  return Results;
}

} // namespace bindcheck
