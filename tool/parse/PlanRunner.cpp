#include "tool/parse/PlanRunner.h"
#include "tool/base/Hash.h"
#include "tool/base/Parallel.h"
#include "tool/base/TemporaryFile.h"
#include "tool/parse/CommandLines.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace bindcheck::tool {
namespace {

/// A preamble's result, with what tells its file from a damaged or another one.
struct StoredPreamble {
  ParseResult Result;
  uint64_t FileHash = 0;

  template <typename Archive> void transfer(Archive &A) { A(Result, FileHash); }
};

struct PreambleState {
  ParseJob Job;
  uint64_t Key = 0;
  /// Null until it has been loaded or built.
  std::shared_ptr<ParseResult> Result;
  uint64_t FileHash = 0;
  /// Of the file that had that hash. Another run may put its own in that place.
  sys::fs::UniqueID FileId{0, 0};
  /// Stands for its job and for the files that it read.
  uint64_t Identity = 0;
  /// Some unit is going to be parsed on top of it.
  bool IsNeeded = false;
  TemporaryFile Uncached;

  bool isUsable() const { return Result && Result->IsReusable; }
};

/// Parses some of a plan's units in one way: with bodies skipped or not, and
/// with their preambles or without.
class Round {
public:
  Round(const Request &Run, const Plan &Work, ArrayRef<Unit> Units,
        const ParseServices &Services, bool SkipsBodies)
      : Run(Run), Work(Work), Units(Units), Services(Services),
        SkipsBodies(SkipsBodies) {}

  /// Only the results of \p Parses are touched.
  void run(ArrayRef<PlannedParse> Parses, ArrayRef<ParsedUnit *> Results) {
    std::vector<Task> Tasks;
    for (size_t Number = 0; Number < Parses.size(); ++Number) {
      Task Next{Parses[Number], *Results[Number]};
      Next.Outcome = {
          Parses[Number].UnitIndex, {}, nullptr, false, SkipsBodies};
      PreambleState *Start = preambleOf(Next.Parse);
      if ((!Start || Start->Result) && settleWithoutParse(Next))
        continue;
      if (Start && (!Start->Result || Start->isUsable()))
        Start->IsNeeded = true;
      Tasks.push_back(Next);
    }
    Services.Meter.expect(Tasks.size());
    buildPreambles();

    // A preamble that was built again may have come out as it was before.
    std::vector<Task *> Unsettled;
    for (Task &Next : Tasks)
      if (!preambleOf(Next.Parse) || !settleWithoutParse(Next))
        Unsettled.push_back(&Next);
    Services.Meter.cancel(Tasks.size() - Unsettled.size());
    forEachInParallel(Run.Jobs, Unsettled.size(),
                      [&](size_t Number) { parseUnit(*Unsettled[Number]); });
  }

private:
  struct Task {
    PlannedParse Parse;
    ParsedUnit &Outcome;
    PreambleState *Start = nullptr;
    uint64_t Key = 0;
  };

  uint64_t keyOf(const ParseJob &Job, const Flags &Command) const {
    Hash Key = Hash().add(Services.ProgramId).add(encodeRecord(Job));
    // These change with the environment, and with the compilers installed.
    for (StringRef Folder : Services.Compilers.of(Command).DefaultFolders)
      Key.add(Folder);
    return Key.value();
  }

  static uint64_t fileKeyOf(const PreambleState &Start) {
    return Hash().add(Start.Key).add("file").value();
  }

  static void setResult(PreambleState &Start, StoredPreamble Stored) {
    Start.Identity =
        Hash().add(Start.Key).add(Stored.Result.Inputs.identity()).value();
    Start.FileHash = Stored.FileHash;
    Start.Result = std::make_shared<ParseResult>(std::move(Stored.Result));
  }

  PreambleState *preambleOf(const PlannedParse &Parse) {
    if (!Parse.PreambleIndex)
      return nullptr;
    auto [Entry, IsNew] = Preambles.try_emplace(*Parse.PreambleIndex);
    PreambleState &Start = Entry->second;
    if (!IsNew)
      return &Start;
    const Preamble &Planned = Work.Preambles[*Parse.PreambleIndex];
    Start.Job = jobForPreamble(Planned, Services.Compilers);
    Start.Job.SkipsBodies = SkipsBodies;
    Start.Key = keyOf(Start.Job, *Planned.Command);
    if (auto Stored = Services.Store.load<StoredPreamble>(Start.Key);
        Stored && Services.Checker.isCurrent(Stored->Result.Inputs)) {
      setResult(Start, std::move(*Stored));
      Services.Store.markUsed(fileKeyOf(Start));
    }
    return &Start;
  }

  static sys::fs::UniqueID idOfFile(const PreambleState &Start) {
    sys::fs::UniqueID Id(0, 0);
    std::ignore = sys::fs::getUniqueID(Start.Job.PreambleFile, Id);
    return Id;
  }

  static uint64_t hashOfFile(StringRef Path) {
    auto Bytes = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                       /*RequiresNullTerminator=*/false);
    return Bytes ? xxHash64((*Bytes)->getBuffer()) : 0;
  }

  void buildPreambles() {
    std::vector<std::pair<size_t, PreambleState *>> Missing;
    for (auto &[Index, Start] : Preambles) {
      if (!Start.IsNeeded)
        continue;
      if (Services.Store.makeFolder())
        Start.Job.PreambleFile = Services.Store.pathOf(fileKeyOf(Start));
      else if (!Start.Uncached.create())
        Start.Job.PreambleFile = Start.Uncached.path().str();
      Start.FileId = idOfFile(Start);
      // Clang trusts a precompiled header, and crashes on a damaged one.
      if (!Start.Result || hashOfFile(Start.Job.PreambleFile) != Start.FileHash)
        Missing.emplace_back(Index, &Start);
    }
    Services.Meter.expect(Missing.size());
    forEachInParallel(Run.Jobs, Missing.size(), [&](size_t Number) {
      auto [Index, Start] = Missing[Number];
      const Progress::Step Step(Services.Meter, Work.Preambles[Index].Name);
      StoredPreamble Built{Services.Parse(Start->Job)};
      // The cache's disk may be full, or on Windows a virus scanner may have
      // the old file open.
      if (Built.Result.IsUnsaved && Start->Uncached.path().empty() &&
          !Start->Uncached.create()) {
        Start->Job.PreambleFile = Start->Uncached.path().str();
        Built.Result = Services.Parse(Start->Job);
      }
      if (Built.Result.IsUnsaved)
        Services.Meter.say(
            "cannot save " + sys::path::filename(Work.Preambles[Index].Name) +
            ", in the cache or as a temporary file; is the disk full? Each "
            "file will read it, which is slow and may fail");
      Start->FileId = idOfFile(*Start);
      if (Built.Result.IsReusable)
        Built.FileHash = hashOfFile(Start->Job.PreambleFile);
      if (Built.Result.isRepeatable())
        Services.Store.store(Start->Key, Built);
      setResult(*Start, std::move(Built));
    });
  }

  ParseJob jobOf(const Task &Next) const {
    ParseJob Job = jobForUnit(Units[Next.Parse.UnitIndex],
                              /*HasPreamble=*/Next.Start, Services.Compilers);
    Job.SkipsBodies = SkipsBodies;
    if (Next.Parse.LeavesOutExcluded)
      Job.LeftOutSources = Units[Next.Parse.UnitIndex].excludedMembers();
    return Job;
  }

  /// Returns true if the cache has the unit's result, or there can be none.
  /// Otherwise it has made the task ready to be parsed.
  bool settleWithoutParse(Task &Next) {
    const Unit &Source = Units[Next.Parse.UnitIndex];
    ParsedUnit &Outcome = Next.Outcome;
    if (Source.Pch && Source.Pch->Header.empty()) {
      Outcome.Result.Failure =
          ("cannot use the precompiled header '" + Source.Command->Pch +
           "', or find the header that it was made from")
              .str();
      return true;
    }
    PreambleState *Start = preambleOf(Next.Parse);
    // Each unit would only come to the same end, and just as slowly.
    if (Start && Source.Pch && Start->Result->isCutShort()) {
      Outcome.Result = *Start->Result;
      if (!Outcome.Result.Failure.empty())
        Outcome.Result.Failure = "in its precompiled header '" +
                                 Source.Pch->Header +
                                 "': " + Outcome.Result.Failure;
      return true;
    }
    Next.Start = Start && Start->isUsable() ? Start : nullptr;
    Outcome.Preamble = Next.Start ? Start->Result : nullptr;
    Next.Key = Hash()
                   .add(keyOf(jobOf(Next), *Source.Command))
                   .add(Next.Start ? Start->Identity : 0)
                   .value();
    std::optional<ParseResult> Stored =
        Services.Store.load<ParseResult>(Next.Key);
    if (!Stored || !Services.Checker.isCurrent(Stored->Inputs))
      return false;
    keep(std::move(*Stored), Outcome);
    return Outcome.IsFromCache = true;
  }

  static void keep(ParseResult Result, ParsedUnit &Outcome) {
    Result.Inputs = {};
    Outcome.Result = std::move(Result);
  }

  void parseUnit(Task &Next) const {
    const Unit &Source = Units[Next.Parse.UnitIndex];
    const Progress::Step Step(Services.Meter, Source.Path);
    ParseJob Job = jobOf(Next);
    if (Next.Start) {
      Job.PreambleFile = Next.Start->Job.PreambleFile;
      Job.PreambleHasBinds = Next.Start->Result->HasBinds;
    }
    ParseResult Result = Services.Parse(Job);
    if (Result.isRepeatable() &&
        (!Next.Start || (Next.Start->Result->Inputs.IsComplete &&
                         idOfFile(*Next.Start) == Next.Start->FileId)))
      Services.Store.store(Next.Key, Result);
    keep(std::move(Result), Next.Outcome);
  }

  const Request &Run;
  const Plan &Work;
  ArrayRef<Unit> Units;
  const ParseServices &Services;
  bool SkipsBodies;
  std::map<size_t, PreambleState> Preambles;
};

/// Parses each unit in the cheapest way that gives all of its facts.
std::vector<ParsedUnit> runRounds(const Request &Run, const Plan &Work,
                                  std::vector<PlannedParse> Parses,
                                  ArrayRef<Unit> Units,
                                  const ParseServices &Services) {
  std::vector<ParsedUnit> Results(Parses.size());
  // Runs a round on the units that \p Choose wants, and may change.
  auto RunRound = [&](bool SkipsBodies, auto Choose) {
    std::vector<PlannedParse> Chosen;
    std::vector<ParsedUnit *> Outcomes;
    for (size_t Number = 0; Number < Parses.size(); ++Number)
      if (Choose(Parses[Number], Results[Number].Result)) {
        Chosen.push_back(Parses[Number]);
        Outcomes.push_back(&Results[Number]);
      }
    Round(Run, Work, Units, Services, SkipsBodies).run(Chosen, Outcomes);
  };
  auto DropRefusedPreamble = [](PlannedParse &Parse,
                                const ParseResult &Result) {
    if (Result.RefusedPreamble)
      Parse.PreambleIndex.reset();
    return Result.RefusedPreamble;
  };

  RunRound(!Run.ParsesAll, [](PlannedParse &, ParseResult &) { return true; });
  RunRound(!Run.ParsesAll, DropRefusedPreamble);
  return Results;
}

} // namespace

std::vector<ParsedUnit> runPlan(const Request &Run, const Plan &Work,
                                ArrayRef<Unit> Units,
                                const ParseServices &Services) {
  std::vector<ParsedUnit> Results =
      runRounds(Run, Work, Work.Parses, Units, Services);

  // An excluded source that does not compile, such as one that only MSVC
  // accepts, must not take the rest of its unity file with it.
  std::vector<PlannedParse> Retries;
  std::vector<ParsedUnit *> Failed;
  for (auto [Parse, Outcome] : zip(Work.Parses, Results)) {
    const Unit &Source = Units[Parse.UnitIndex];
    if (Outcome.Result.compiles() || Source.excludedMembers().empty() ||
        Source.isExcluded())
      continue;
    Retries.push_back({Parse.UnitIndex,
                       Source.Pch ? Parse.PreambleIndex : std::nullopt,
                       /*LeavesOutExcluded=*/true});
    Failed.push_back(&Outcome);
  }
  std::vector<ParsedUnit> Retried =
      runRounds(Run, Work, std::move(Retries), Units, Services);
  for (auto [First, Second] : zip(Failed, Retried))
    if (Second.Result.compiles()) {
      *First = std::move(Second);
      First->LacksExcludedMembers = true;
    }
  return Results;
}

} // namespace bindcheck::tool
