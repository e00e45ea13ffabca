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
  /// As in ParsedUnit.
  bool IsConfirmed = false;
  TemporaryFile Uncached;

  bool isUsable() const { return Result && Result->IsReusable; }
};

enum class OnFatalError : bool { Stop, GoOn };

/// Parses some of a plan's units once, after the preambles that they need.
class Round {
public:
  Round(const Request &Run, const Plan &Work, const Project &Sources,
        const ParseServices &Services, OnFatalError Policy)
      : Run(Run), Work(Work), Sources(Sources), Units(Sources.Units),
        Services(Services), Policy(Policy) {}

  /// Only the results of \p Parses are touched.
  void run(ArrayRef<PlannedParse> Parses, ArrayRef<ParsedUnit *> Results) {
    std::vector<Task> Tasks;
    for (size_t Number = 0; Number < Parses.size(); ++Number) {
      Task Item{Parses[Number], *Results[Number]};
      Item.Outcome = {Parses[Number].UnitIndex,
                      {},
                      nullptr,
                      false,
                      Parses[Number].LeftOutMembers};
      PreambleState *Shared = preambleOf(Item.Parse);
      if ((!Shared || Shared->Result) && settleWithoutParse(Item))
        continue;
      if (Shared && (!Shared->Result || Shared->isUsable()))
        Shared->IsNeeded = true;
      Tasks.push_back(Item);
    }
    Services.Meter.expect(Tasks.size());
    buildPreambles();

    // A preamble that was built again may have come out as it was before.
    std::vector<Task *> Unsettled;
    for (Task &Item : Tasks)
      if (!preambleOf(Item.Parse) || !settleWithoutParse(Item))
        Unsettled.push_back(&Item);
    Services.Meter.cancel(Tasks.size() - Unsettled.size());
    forEachInParallel(Run.Jobs, Unsettled.size(),
                      [&](size_t Number) { parseUnit(*Unsettled[Number]); });
    for (Task *Item : Unsettled)
      confirm(*Item);
  }

private:
  struct Task {
    PlannedParse Parse;
    ParsedUnit &Outcome;
    PreambleState *Shared = nullptr;
    uint64_t Key = 0;
  };

  ParseJob withSettings(ParseJob Job) const {
    Job.SkipsBodies = !Run.ParsesAll;
    Job.GoesOnAfterFatalErrors = Policy == OnFatalError::GoOn;
    Job.ChecksToRead = Sources.ChecksToRead;
    return Job;
  }

  uint64_t keyOf(const ParseJob &Job, const Flags &Command) const {
    Hash Key = Hash().add(Services.ProgramId).add(encodeRecord(Job));
    // These change with the environment, and with the compilers installed.
    for (StringRef Folder : Services.Compilers.of(Command).DefaultFolders)
      Key.add(Folder);
    return Key.value();
  }

  static uint64_t fileKeyOf(const PreambleState &Shared) {
    return Hash().add(Shared.Key).add("file").value();
  }

  static void setResult(PreambleState &Shared, StoredPreamble Stored) {
    Shared.Identity =
        Hash().add(Shared.Key).add(Stored.Result.Inputs.identity()).value();
    Shared.FileHash = Stored.FileHash;
    Shared.Result = std::make_shared<ParseResult>(std::move(Stored.Result));
  }

  PreambleState *preambleOf(const PlannedParse &Parse) {
    if (!Parse.PreambleIndex)
      return nullptr;
    auto [Entry, IsNew] = Preambles.try_emplace(*Parse.PreambleIndex);
    PreambleState &Shared = Entry->second;
    if (!IsNew)
      return &Shared;
    const Preamble &Planned = Work.Preambles[*Parse.PreambleIndex];
    Shared.Job = withSettings(jobForPreamble(Planned, Services.Compilers));
    Shared.Key = keyOf(Shared.Job, *Planned.Command);
    if (auto Stored = Services.Store.load<StoredPreamble>(Shared.Key);
        Stored && Services.Checker.isCurrent(Stored->Result.Inputs)) {
      setResult(Shared, std::move(*Stored));
      Shared.IsConfirmed = true;
      Services.Store.markUsed(fileKeyOf(Shared));
    }
    return &Shared;
  }

  static sys::fs::UniqueID idOfFile(const PreambleState &Shared) {
    sys::fs::UniqueID Id(0, 0);
    std::ignore = sys::fs::getUniqueID(Shared.Job.PreambleFile, Id);
    return Id;
  }

  static uint64_t hashOfFile(StringRef Path) {
    auto Bytes = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                       /*RequiresNullTerminator=*/false);
    return Bytes ? xxHash64((*Bytes)->getBuffer()) : 0;
  }

  void buildPreambles() {
    std::vector<std::pair<size_t, PreambleState *>> Missing;
    for (auto &[Index, Shared] : Preambles) {
      if (!Shared.IsNeeded)
        continue;
      if (Services.Store.makeFolder())
        Shared.Job.PreambleFile = Services.Store.pathOf(fileKeyOf(Shared));
      else if (!Shared.Uncached.create())
        Shared.Job.PreambleFile = Shared.Uncached.path().str();
      Shared.FileId = idOfFile(Shared);
      // Clang trusts a precompiled header, and crashes on a damaged one.
      if (!Shared.Result ||
          hashOfFile(Shared.Job.PreambleFile) != Shared.FileHash)
        Missing.emplace_back(Index, &Shared);
    }
    Services.Meter.expect(Missing.size());
    forEachInParallel(Run.Jobs, Missing.size(), [&](size_t Number) {
      auto [Index, Shared] = Missing[Number];
      const Progress::Step Step(Services.Meter, Work.Preambles[Index].Name);
      StoredPreamble Built{Services.Parse(Shared->Job)};
      // The cache's disk may be full, or on Windows a virus scanner may have
      // the old file open.
      if (Built.Result.IsUnsaved && Shared->Uncached.path().empty() &&
          !Shared->Uncached.create()) {
        Shared->Job.PreambleFile = Shared->Uncached.path().str();
        Built.Result = Services.Parse(Shared->Job);
      }
      if (Built.Result.IsUnsaved)
        Services.Meter.say(
            "cannot save " + sys::path::filename(Work.Preambles[Index].Name) +
            ", in the cache or as a temporary file; is the disk full? Each "
            "file will read it, which is slow and may fail");
      if (Built.Result.IsReusable && !Built.Result.Errors.empty())
        Services.Meter.say(sys::path::filename(Work.Preambles[Index].Name) +
                           " has errors; checking its users as far as can be");
      Shared->FileId = idOfFile(*Shared);
      if (Built.Result.IsReusable)
        Built.FileHash = hashOfFile(Shared->Job.PreambleFile);
      if (Built.Result.isRepeatable())
        Services.Store.store(Shared->Key, Built);
      setResult(*Shared, std::move(Built));
    });
    for (PreambleState *Built : make_second_range(Missing))
      Built->IsConfirmed = isCurrent(*Built->Result);
  }

  ParseJob jobOf(const Task &Item) const {
    ParseJob Job = jobForUnit(Units[Item.Parse.UnitIndex],
                              /*HasPreamble=*/Item.Shared, Services.Compilers);
    Job.LeftOutSources = Item.Parse.LeftOutMembers;
    return withSettings(std::move(Job));
  }

  /// Returns true if the cache has the unit's result, or there can be none.
  /// Otherwise it has made the task ready to be parsed.
  bool settleWithoutParse(Task &Item) {
    const Unit &Source = Units[Item.Parse.UnitIndex];
    ParsedUnit &Outcome = Item.Outcome;
    if (Source.Pch && Source.Pch->Header.empty()) {
      Outcome.Result.Failure =
          ("cannot use the precompiled header '" + Source.Command->Pch +
           "', or find the header that it was made from")
              .str();
      return true;
    }
    PreambleState *Shared = preambleOf(Item.Parse);
    // Each unit would only come to the same end, and just as slowly.
    if (Shared && Source.Pch && Shared->Result->isCutShort()) {
      Outcome.Preamble = Shared->Result;
      return true;
    }
    Item.Shared = Shared && Shared->isUsable() ? Shared : nullptr;
    Outcome.Preamble = Item.Shared ? Shared->Result : nullptr;
    Item.Key = Hash()
                   .add(keyOf(jobOf(Item), *Source.Command))
                   .add(Item.Shared ? Shared->Identity : 0)
                   .value();
    std::optional<ParseResult> Stored =
        Services.Store.load<ParseResult>(Item.Key);
    if (!Stored || !Services.Checker.isCurrent(Stored->Inputs))
      return false;
    Outcome.Result = std::move(*Stored);
    Outcome.Result.Inputs = {};
    Outcome.IsConfirmed = !Shared || Shared->IsConfirmed;
    return Outcome.IsFromCache = true;
  }

  bool isCurrent(const ParseResult &Result) const {
    return Result.isRepeatable() && Services.Checker.isCurrent(Result.Inputs);
  }

  void confirm(Task &Item) {
    const PreambleState *Shared = preambleOf(Item.Parse);
    Item.Outcome.IsConfirmed =
        (!Shared || Shared->IsConfirmed) && isCurrent(Item.Outcome.Result);
    Item.Outcome.Result.Inputs = {};
  }

  void parseUnit(Task &Item) const {
    const Unit &Source = Units[Item.Parse.UnitIndex];
    const Progress::Step Step(Services.Meter, Source.Path);
    ParseJob Job = jobOf(Item);
    if (Item.Shared) {
      Job.PreambleFile = Item.Shared->Job.PreambleFile;
      Job.PreambleHasBinds = Item.Shared->Result->HasBinds;
      for (const ParseError &Error : Item.Shared->Result->Errors)
        if (!is_contained(Job.PreambleFilesWithErrors, Error.File))
          Job.PreambleFilesWithErrors.push_back(Error.File);
    }
    ParseResult Result = Services.Parse(Job);
    if (!Job.OpenSource.empty())
      Item.Outcome.Job = std::move(Job);
    else if (Result.isRepeatable() &&
             (!Item.Shared || (Item.Shared->Result->Inputs.IsComplete &&
                               idOfFile(*Item.Shared) == Item.Shared->FileId)))
      Services.Store.store(Item.Key, Result);
    Item.Outcome.Result = std::move(Result);
  }

  const Request &Run;
  const Plan &Work;
  const Project &Sources;
  ArrayRef<Unit> Units;
  const ParseServices &Services;
  const OnFatalError Policy;
  std::map<size_t, PreambleState> Preambles;
};

/// A unit that cannot do with its preamble is parsed again without.
std::vector<ParsedUnit> runParses(const Request &Run, const Plan &Work,
                                  ArrayRef<PlannedParse> Parses,
                                  const Project &Sources,
                                  const ParseServices &Services,
                                  OnFatalError Policy = OnFatalError::Stop) {
  std::vector<ParsedUnit> Results(Parses.size());
  Round(Run, Work, Sources, Services, Policy)
      .run(Parses, to_vector(make_pointer_range(Results)));

  std::vector<PlannedParse> Retries;
  std::vector<ParsedUnit *> Refused;
  for (auto [Parse, Outcome] : zip(Parses, Results))
    if (Outcome.Result.RefusedPreamble) {
      Retries.emplace_back(Parse).PreambleIndex.reset();
      Refused.push_back(&Outcome);
    }
  Round(Run, Work, Sources, Services, Policy).run(Retries, Refused);
  return Results;
}

/// An excluded source that does not compile, such as one that only MSVC
/// accepts, must not take the rest of its unity file with it.
void retryWithoutExcludedMembers(const Request &Run, const Plan &Work,
                                 const Project &Sources,
                                 const ParseServices &Services,
                                 MutableArrayRef<ParsedUnit> Results) {
  std::vector<PlannedParse> Retries;
  std::vector<ParsedUnit *> Failed;
  for (auto [Parse, Outcome] : zip(Work.Parses, Results)) {
    const Unit &Source = Sources.Units[Parse.UnitIndex];
    const bool IsExcused =
        !Outcome.Result.isCutShort() &&
        all_of(Outcome.Result.Errors, [&](const ParseError &Error) {
          return Sources.Config.excludes(Error.File) ||
                 Sources.Config.excludes(Error.Source);
        });
    if (IsExcused || Outcome.isStoppedByPreamble())
      continue;
    std::vector<std::string> Excluded;
    copy_if(Source.Members, std::back_inserter(Excluded),
            [&](StringRef Member) { return Sources.Config.excludes(Member); });
    if (Excluded.empty())
      continue;
    Retries.push_back({Parse.UnitIndex,
                       Source.Pch ? Parse.PreambleIndex : std::nullopt,
                       std::move(Excluded)});
    Failed.push_back(&Outcome);
  }
  std::vector<ParsedUnit> Retried =
      runParses(Run, Work, Retries, Sources, Services);
  // The rest may lean on what was left out, and then get errors of its own.
  for (auto [First, Second] : zip(Failed, Retried)) {
    First->IsConfirmed = Second.IsConfirmed &= First->IsConfirmed;
    if (First->Result.isCutShort() ||
        Second.Result.Errors.size() < First->Result.Errors.size())
      *First = std::move(Second);
  }
}

/// Nor must an excluded header that includes a missing one take the sources
/// that use it.
void retryPastMissingHeaders(const Request &Run, const Plan &Work,
                             const Project &Sources,
                             const ParseServices &Services,
                             MutableArrayRef<ParsedUnit> Results) {
  auto IsExcused = [&](const ParseError &Error) {
    return Error.IsFatal && !Error.MissingHeader.empty() &&
           Sources.Config.excludes(Error.File) &&
           !Sources.Config.excludes(Error.Source);
  };
  std::vector<PlannedParse> Retries;
  std::vector<ParsedUnit *> Stopped;
  for (auto [Parse, Outcome] : zip(Work.Parses, Results)) {
    const ParseResult &Last =
        Outcome.isStoppedByPreamble() ? *Outcome.Preamble : Outcome.Result;
    if (none_of(Last.Errors, IsExcused))
      continue;
    Retries.push_back({Parse.UnitIndex,
                       Sources.Units[Parse.UnitIndex].Pch ? Parse.PreambleIndex
                                                          : std::nullopt,
                       Outcome.LeftOutMembers});
    Stopped.push_back(&Outcome);
  }
  std::vector<ParsedUnit> Retried =
      runParses(Run, Work, Retries, Sources, Services, OnFatalError::GoOn);
  for (auto [First, Second] : zip(Stopped, Retried)) {
    Second.IsConfirmed &= First->IsConfirmed;
    *First = std::move(Second);
  }
}

} // namespace

std::vector<ParsedUnit> runPlan(const Request &Run, const Plan &Work,
                                const Project &Sources,
                                const ParseServices &Services) {
  std::vector<ParsedUnit> Results =
      runParses(Run, Work, Work.Parses, Sources, Services);
  retryWithoutExcludedMembers(Run, Work, Sources, Services, Results);
  retryPastMissingHeaders(Run, Work, Sources, Services, Results);
  erase_if(Results, [&](const ParsedUnit &Parse) {
    return Work.Verdicts[Parse.UnitIndex] == Verdict::MayIncludeNamed &&
           none_of(Sources.NamedPaths, [&](const NamedPath &Named) {
             return Parse.hasRead(Named.RealPath);
           });
  });
  return Results;
}

} // namespace bindcheck::tool
