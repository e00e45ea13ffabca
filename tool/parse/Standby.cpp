#include "tool/parse/Standby.h"
#include "base/Archive.h"
#include "tool/base/WholeFile.h"
#include "llvm/Support/FileSystem.h"
#include <future>

using namespace llvm;

namespace bindcheck::tool {

using namespace std::chrono_literals;

/// How much longer the text may have become.
constexpr size_t RoomToGrow = size_t(64) << 10;

static uint64_t hashWithoutText(ParseJob Job) {
  Job.MainText.reset();
  Job.DeclarationsToLoad.clear();
  return xxHash64(encodeRecord(Job));
}

struct Standby::Waiter {
  Waiter(const std::string &Executable, ParseJob Job)
      : JobHash(hashWithoutText(Job)), Room(Job.MainText->size() + RoomToGrow),
        Process(Executable, /*TimeoutSeconds=*/0) {
    if (Gate.create() || Gate.lock() || Text.create())
      return;
    Job.MainText = std::string(Room, ' ');
    Job.Late = {Gate.path().str(), Text.path().str()};
    Result = std::async(std::launch::async, [this, Job = std::move(Job)] {
      return Process.parse(Job);
    });
  }
  Waiter(const Waiter &) = delete;
  Waiter &operator=(const Waiter &) = delete;
  ~Waiter() { Process.abandon(); }

  bool endsSoon() { return Result.wait_for(3ms) == std::future_status::ready; }
  bool isReady() const { return !sys::fs::exists(Text.path()); }

  const uint64_t JobHash;
  const size_t Room;
  TemporaryFile Gate, Text;
  Workers Process;
  /// Not valid where files cannot be made or locked.
  std::future<ParseResult> Result;
};

Standby::Standby(std::string Executable, unsigned TimeoutSeconds)
    : Executable(std::move(Executable)), TimeoutSeconds(TimeoutSeconds) {}

Standby::~Standby() = default;

void Standby::dismiss() { Next.reset(); }

void Standby::prepare(const ParseJob &Job) {
  if (Next && Next->JobHash == hashWithoutText(Job) &&
      Job.MainText->size() <= Next->Room && Next->Result.valid() &&
      !Next->endsSoon())
    return;
  dismiss();
  Next = std::make_unique<Waiter>(Executable, Job);
}

ParseResult Standby::parse(const ParseJob &Job, function_ref<bool()> IsStale) {
  prepare(Job);
  if (!Next->Result.valid())
    return Workers(Executable, TimeoutSeconds).parse(Job);
  // Until it has the text, it is as good for the next one.
  while (!Next->isReady() && !Next->endsSoon())
    if (IsStale())
      return failedParse("its parse was given up");

  const std::unique_ptr<Waiter> Current = std::move(Next);
  if (Error Failure = writeWholeFile(Current->Text.path(), *Job.MainText))
    return failedParse("cannot write a temporary file: " +
                       toString(std::move(Failure)));
  Current->Gate.remove();
  prepare(Job);
  const auto Deadline =
      std::chrono::steady_clock::now() + std::chrono::seconds(TimeoutSeconds);
  while (!Current->endsSoon())
    if (IsStale() ||
        (TimeoutSeconds > 0 && std::chrono::steady_clock::now() > Deadline))
      return failedParse("its parse was given up");
  return Current->Result.get();
}

void awaitMainText(const ParseJob::LateText &Files,
                   MutableArrayRef<char> MainText) {
  std::ignore = sys::fs::remove(Files.Text);
  int Descriptor = 0;
  if (!sys::fs::openFileForWrite(Files.Gate, Descriptor,
                                 sys::fs::CD_OpenExisting))
    std::ignore = sys::fs::lockFile(Descriptor);
  const auto Text = MemoryBuffer::getFile(Files.Text);
  // Blanks must not pass for a clean source.
  if (!Text || (*Text)->getBufferSize() > MainText.size()) {
    std::ignore = sys::fs::remove(Files.Gate);
    std::_Exit(2);
  }
  copy((*Text)->getBuffer(), MainText.begin());
}

} // namespace bindcheck::tool
