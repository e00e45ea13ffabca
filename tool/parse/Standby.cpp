#include "tool/parse/Standby.h"
#include "tool/base/RecordFile.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/thread.h"
#include <future>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace llvm;

namespace bindcheck::tool {

namespace {

using namespace std::chrono_literals;

/// How much longer the text may become.
constexpr size_t RoomToGrow = size_t(64) << 10;

/// One text to parse. The two files are locked.
struct Order {
  std::string Text;
  /// Until the result is no longer wanted.
  std::string Lifeline;
  /// Until there is another order.
  std::string NextGate;

  template <typename Archive> void transfer(Archive &A) {
    A(Text, Lifeline, NextGate);
  }
};

uint64_t hashWithoutText(ParseJob Job) {
  Job.MainText.reset();
  Job.DeclarationsToLoad.clear();
  return xxHash64(encodeRecord(Job));
}

/// Null if there can be none.
std::unique_ptr<TemporaryFile> makeLockedFile() {
  auto File = std::make_unique<TemporaryFile>();
  return File->create() || File->lock() ? nullptr : std::move(File);
}

/// Returns true in the process that is to parse. In the other, it returns when
/// that has ended.
bool splitOffParser() {
#ifndef _WIN32
  if (const pid_t Child = fork(); Child > 0) {
    sys::RetryAfterSignal(-1, waitpid, Child, nullptr, 0);
    return false;
  }
#endif
  return true;
}

} // namespace

class Standby::Waiter {
public:
  Waiter(const std::string &Executable, ParseJob Job)
      : JobHash(hashWithoutText(Job)), Room(Job.MainText->size() + RoomToGrow),
        Process(Executable, /*TimeoutSeconds=*/0) {
    if (!Gate || OrderFile.create() || ResultFile.create() ||
        saveRecord(OrderFile.path(), Order()))
      return;
    Job.MainText = std::string(Room, ' ');
    Job.Late = {Gate->path().str(), OrderFile.path().str(),
                ResultFile.path().str()};
    End = std::async(std::launch::async, [this, Job = std::move(Job)] {
      return Process.parse(Job);
    });
  }
  Waiter(const Waiter &) = delete;
  Waiter &operator=(const Waiter &) = delete;
  ~Waiter() { Process.abandon(); }

  bool hasStarted() const { return End.valid(); }

  bool takes(const ParseJob &Job) const {
    return hasStarted() && !endsWithin(0ms) &&
           JobHash == hashWithoutText(Job) && Job.MainText->size() <= Room;
  }

  ParseResult parse(StringRef Text, function_ref<bool()> GivesUp) {
    if (!waitUntilIdle(GivesUp))
      return failedParse("its parse was given up");
    const std::unique_ptr<TemporaryFile> Lifeline = makeLockedFile();
    std::unique_ptr<TemporaryFile> NextGate = makeLockedFile();
    if (!Lifeline || !NextGate ||
        saveRecord(ResultFile.path(), failedParse("the parser crashed")) ||
        saveRecord(OrderFile.path(), Order{Text.str(), Lifeline->path().str(),
                                           NextGate->path().str()}))
      return failedParse("cannot write a temporary file");
    Gate = std::move(NextGate);
    if (!waitUntilIdle(GivesUp))
      return failedParse("its parse was given up");
    return loadRecord<ParseResult>(ResultFile.path())
        .value_or(failedParse("its result cannot be read"));
  }

private:
  bool endsWithin(std::chrono::milliseconds Time) const {
    return End.wait_for(Time) == std::future_status::ready;
  }

  bool waitUntilIdle(function_ref<bool()> GivesUp) const {
    for (uint64_t Size = 0; !sys::fs::file_size(OrderFile.path(), Size) &&
                            Size > 0 && !endsWithin(2ms);)
      if (GivesUp())
        return false;
    return true;
  }

  const uint64_t JobHash;
  const size_t Room;
  std::unique_ptr<TemporaryFile> Gate = makeLockedFile();
  TemporaryFile OrderFile, ResultFile;
  Workers Process;
  std::future<ParseResult> End;
};

Standby::Standby(std::string Executable, unsigned TimeoutSeconds)
    : Executable(std::move(Executable)), TimeoutSeconds(TimeoutSeconds) {}

Standby::~Standby() = default;

void Standby::dismiss() { Next.reset(); }

void Standby::prepare(const ParseJob &Job) {
  if (Next && Next->takes(Job))
    return;
  dismiss();
  Next = std::make_unique<Waiter>(Executable, Job);
}

ParseResult Standby::parse(const ParseJob &Job, function_ref<bool()> IsStale) {
  prepare(Job);
  if (!Next->hasStarted())
    return Workers(Executable, TimeoutSeconds).parse(Job);
  const auto Deadline =
      std::chrono::steady_clock::now() + std::chrono::seconds(TimeoutSeconds);
  ParseResult Result = Next->parse(*Job.MainText, [&] {
    return IsStale() ||
           (TimeoutSeconds > 0 && std::chrono::steady_clock::now() > Deadline);
  });
  prepare(Job);
  return Result;
}

void awaitMainText(const ParseJob::LateText &Files,
                   MutableArrayRef<char> MainText) {
  Order Current{"", "", Files.Gate};
  do {
    std::ignore = saveBytes(Files.Order, "");
    waitUntilUnlocked(Current.NextGate);
    std::optional<Order> Given = loadRecord<Order>(Files.Order);
    // The server has ended.
    if (!Given || Given->Text.size() > MainText.size()) {
      for (const std::string &Path :
           {Current.NextGate, Files.Order, Files.Result})
        std::ignore = sys::fs::remove(Path);
      std::_Exit(2);
    }
    Current = std::move(*Given);
  } while (!splitOffParser());

  llvm::thread([Lifeline = Current.Lifeline] {
    if (waitUntilUnlocked(Lifeline))
      std::_Exit(2);
  }).detach();
  copy(Current.Text, MainText.begin());
}

} // namespace bindcheck::tool
