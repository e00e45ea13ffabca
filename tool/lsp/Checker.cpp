#include "tool/lsp/Checker.h"
#include "tool/output/CheckPages.h"
#include "clang/Basic/Stack.h"

using namespace llvm;

namespace bindcheck::tool::lsp {

namespace {

using namespace std::chrono_literals;

/// How long the user has to pause before a whole check starts, if there has
/// been a quick one, and if not.
constexpr auto LongPause = 1500ms;
constexpr auto ShortPause = 200ms;
constexpr auto TimeBetweenLooks = 2s;
/// The editor needs the machine too.
constexpr unsigned MaxJobsWhileTyping = 2;
constexpr size_t MaxSourcesInDraft = 8;

/// Hands on each line that is written to it.
class LineStream : public raw_ostream {
public:
  explicit LineStream(std::function<void(std::string)> OnLine)
      : raw_ostream(/*unbuffered=*/true), OnLine(std::move(OnLine)) {}

private:
  void write_impl(const char *Text, size_t Size) override {
    for (char Letter : StringRef(Text, Size))
      if (Letter == '\n')
        OnLine(std::exchange(Line, {}));
      else
        Line += Letter;
  }
  uint64_t current_pos() const override { return 0; }

  std::function<void(std::string)> OnLine;
  std::string Line;
};

/// Those of \p Open that are sources of a unit that was parsed.
std::vector<std::string> findParsedSources(Outcome &Checked,
                                           ArrayRef<EditedText> Open) {
  StringSet<> Parsed;
  for (const ParsedUnit &Parse : Checked.Parsed)
    for (StringRef Source : Checked.Sources.Units[Parse.UnitIndex].sources())
      Parsed.insert(Checked.Tree.realPath(Source));
  std::vector<std::string> Sources;
  for (const EditedText &File : Open)
    if (Parsed.contains(File.RealPath))
      Sources.push_back(File.RealPath);
  return Sources;
}

/// Whether a unit with an unsaved text has errors in that, or in a file that is
/// not among \p BrokenBefore. A missing brace spoils the files after it.
bool hasUnfinishedText(const Outcome &Checked, ArrayRef<std::string> Unsaved,
                       const StringSet<> &BrokenBefore) {
  for (const auto &[Source, Unread] : Checked.Result.Failures.UnreadFiles) {
    const ParsedUnit &Parse =
        *find_if(Checked.Parsed, [&, Source = Source](const ParsedUnit &Each) {
          return &Checked.Sources.Units[Each.UnitIndex] == Source;
        });
    const bool HasNewErrors = !all_of(
        Unread, [&](StringRef Path) { return BrokenBefore.contains(Path); });
    for (const std::string &Path : Unsaved)
      if (is_contained(Unread, Path) || (HasNewErrors && Parse.hasRead(Path)))
        return true;
  }
  return false;
}

} // namespace

/// One check, whose parses can be given up.
class Checker::Task {
public:
  Task(Checker &Owner, bool YieldsToNews, raw_ostream &Log = nulls())
      : World{Owner.Files, [this](const ParseJob &Job) { return parse(Job); },
              Owner.Executable, Log, [this] { return IsGivenUp.load(); }},
        Owner(Owner), YieldsToNews(YieldsToNews),
        Processes(Owner.Executable, Owner.TimeoutSeconds) {
    const std::lock_guard Guard(Owner.Lock);
    Owner.Running = this;
    heedNews();
  }
  Task(const Task &) = delete;
  Task &operator=(const Task &) = delete;
  ~Task() {
    const std::lock_guard Guard(Owner.Lock);
    Owner.Running = nullptr;
  }

  /// To be called with the owner's lock.
  void heedNews() {
    if (!Owner.IsStopping && !Owner.IsNewOnDisk &&
        !(Owner.HasNews && YieldsToNews))
      return;
    IsGivenUp = true;
    Processes.abandon();
  }

  const Host World;

private:
  ParseResult parse(const ParseJob &Job) {
    const bool IsShared = Job.WritesPreamble && Job.OpenSource.empty();
    return (IsShared && !IsGivenUp ? Owner.PreambleWorkers : Processes)
        .parse(Job);
  }

  Checker &Owner;
  const bool YieldsToNews;
  std::atomic<bool> IsGivenUp = false;
  Workers Processes;
};

Checker::Checker(Request Given, std::vector<std::string> Folders,
                 std::string Program, Listener Client)
    : Executable(std::move(Program)), TimeoutSeconds(Given.TimeoutSeconds),
      Client(std::move(Client)), PreambleWorkers(Executable, TimeoutSeconds),
      Window(Files, std::move(Given), std::move(Folders)),
      WholeCheckTime(Clock::now() + ShortPause),
      Thread(std::optional<unsigned>(clang::DesiredStackSize),
             [this] { work(); }) {}

Checker::~Checker() {
  {
    const std::lock_guard Guard(Lock);
    IsStopping = true;
    announceNews();
  }
  PreambleWorkers.abandon();
  Thread.join();
}

/// To be called with the lock.
void Checker::announceNews() {
  HasNews = true;
  if (Running)
    Running->heedNews();
  NewsCame.notify_one();
}

void Checker::setOpenFiles(std::vector<EditedText> Texts) {
  const std::lock_guard Guard(Lock);
  NewOpen = std::move(Texts);
  announceNews();
}

void Checker::noteChangeOnDisk() {
  const std::lock_guard Guard(Lock);
  IsNewOnDisk = true;
  announceNews();
}

void Checker::work() {
  while (true) {
    std::unique_lock Guard(Lock);
    NewsCame.wait_until(
        Guard, WholeCheckTime.value_or(Clock::now() + TimeBetweenLooks),
        [&] { return HasNews; });
    if (IsStopping)
      return;
    const bool HadNews = std::exchange(HasNews, false);
    if (HadNews)
      Open = NewOpen;
    if (std::exchange(IsNewOnDisk, false)) {
      HasChangedOnDisk = true;
      Quick.reset();
      Inseparable.clear();
    }
    Guard.unlock();

    if (HadNews)
      respondToNews();
    else if (std::exchange(WholeCheckTime, std::nullopt))
      checkWhole();
    else if (Watched.haveChanged(Open))
      noteChangeOnDisk();
  }
}

/// Returns whether the unsaved texts compile.
bool Checker::report(Session &Checked) {
  const bool IsUnfinished =
      hasUnfinishedText(Checked.outcome(), Texts.UnsavedPaths, BrokenFiles);
  if (!IsUnfinished) {
    BrokenFiles.clear();
    for (const auto &OfUnit : Checked.outcome().Result.Failures.UnreadFiles)
      BrokenFiles.insert(OfUnit.second.begin(), OfUnit.second.end());
  }
  Report Result = makeReport(Checked, Open);
  Result.HasUnfinishedText = IsUnfinished;
  Result.PagesFolder = PagesFolder;
  HasReported = true;
  Client.OnReport(std::move(Result));
  return !IsUnfinished;
}

void Checker::respondToNews() {
  Texts = compareWithDisk(Files, Open);
  WholeCheckTime = Clock::now() + ShortPause;
  if (!Quick)
    return;
  const Task Current(*this, /*YieldsToNews=*/true);
  const Draft::Update Result = Quick->update(Current.World, Texts.All);
  if (Result == Draft::Update::Impossible)
    Quick.reset();
  if (Result != Draft::Update::Done)
    return;
  report(Quick->session());
  WholeCheckTime = Clock::now() + LongPause;
}

void Checker::checkWhole() {
  const sys::TimePoint<> Start = std::chrono::system_clock::now();
  auto Fail = [&](Error Failure) {
    Watched.watch(Window.folders(), nullptr, Start);
    Quick.reset();
    Client.OnReport(makeReport(std::move(Failure), Open));
  };
  Request Run;
  if (Error Failure = Window.requestFor(Open).moveInto(Run))
    return Fail(std::move(Failure));
  if (!HasChangedOnDisk)
    Run.Jobs = std::min(Run.Jobs, MaxJobsWhileTyping);

  std::unique_ptr<Session> Whole;
  {
    LineStream Log(Client.OnProgress);
    if (HasChangedOnDisk)
      Client.OnProgress("reading the project");
    // Typing must not keep the first findings from ever coming.
    const Task Current(*this, /*YieldsToNews=*/HasReported,
                       HasChangedOnDisk ? Log : nulls());
    Error Failure = Session::run(Run, Current.World, Texts.All).moveInto(Whole);
    if (Current.World.IsStale())
      return consumeError(std::move(Failure));
    if (Failure)
      return Fail(std::move(Failure));
  }
  if (std::exchange(HasChangedOnDisk, false))
    PagesFolder = writePages(Run.CacheDirectory);
  Watched.watch(Window.folders(), &Whole->outcome(), Start);
  if (!report(*Whole))
    return;

  std::vector<std::string> Sources = findParsedSources(Whole->outcome(), Open);
  const Gist Wanted(Whole->outcome());
  Whole.reset();
  prepareDraft(std::move(Run), Sources, Wanted);
  if (Quick)
    Quick->expectEditOf(Sources.front(), Texts.All);
}

/// Leaves a draft for as many of \p Sources as gives \p Wanted, or none.
void Checker::prepareDraft(Request Run, std::vector<std::string> Sources,
                           const Gist &Wanted) {
  Run.Jobs = std::min(Run.Jobs, MaxJobsWhileTyping);
  const std::vector<std::string> Proven =
      Quick ? Quick->session().outcome().Run.OpenSources
            : std::vector<std::string>();
  auto Agrees = [&] {
    return Quick && Wanted.agreesWith(Gist(Quick->session().outcome()));
  };
  while (true) {
    erase_if(Sources,
             [&](StringRef Path) { return Inseparable.contains(Path); });
    Run.OpenSources = ArrayRef(Sources).take_front(MaxSourcesInDraft);
    llvm::sort(Run.OpenSources);
    if (Run.OpenSources == Proven && Agrees())
      return;
    Quick.reset();
    if (Sources.empty())
      return Preambles.keepOnly({});

    // An edit below the includes makes nothing of this stale.
    const Task Current(*this, /*YieldsToNews=*/false);
    Quick = expectedToOptional(
        Draft::make(Run, Current.World, Preambles, Texts.All));
    if (!Quick || Agrees())
      return;
    setAside(Run.OpenSources, Proven);
    Quick.reset();
  }
}

/// Blames at least one of \p Sources for a draft that disagrees: those that do
/// not compile in it, or else those that no earlier draft had, or else all.
void Checker::setAside(ArrayRef<std::string> Sources,
                       ArrayRef<std::string> Proven) {
  const size_t EarlierCount = Inseparable.size();
  for (const ParsedUnit &Parse : Quick->session().outcome().Parsed)
    if (Parse.Job && !Parse.Result.compiles())
      Inseparable.insert(Parse.Job->OpenSource);
  for (const bool SparesProven : {true, false})
    if (Inseparable.size() == EarlierCount)
      for (const std::string &Path : Sources)
        if (!SparesProven || !is_contained(Proven, Path))
          Inseparable.insert(Path);
}

} // namespace bindcheck::tool::lsp
