#include "tool/base/Progress.h"
#include "base/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace bindcheck::tool {

Progress::Progress(raw_ostream &OS)
    : OS(OS), IsTerminal(OS.is_displayed()),
      Heartbeat([this] { keepLogAlive(); }) {}

Progress::~Progress() {
  {
    const std::lock_guard Guard(Lock);
    IsOver = true;
  }
  News.notify_all();
  Heartbeat.join();
  wipe();
}

void Progress::wipe() {
  if (LineWidth > 0)
    OS << '\r' << std::string(std::exchange(LineWidth, 0), ' ') << '\r';
}

void Progress::say(const Twine &Text) {
  const std::lock_guard Guard(Lock);
  wipe();
  OS << "bindcheck: " + printable(Text.str()) + "\n";
}

void Progress::write(const Twine &Text) {
  News.notify_all();
  if (!IsTerminal) {
    OS << "bindcheck: " + printable(Text.str()) + "\n";
    return;
  }
  // A line that wraps could not be written over.
  const size_t Columns = sys::Process::StandardErrColumns();
  std::string Line =
      printable(Text.str().substr(0, (Columns > 0 ? Columns : 80) - 1));
  LineWidth = std::max(LineWidth, Line.size());
  Line.resize(LineWidth, ' ');
  OS << "\r" + Line;
}

void Progress::keepLogAlive() {
  constexpr std::chrono::seconds LongestSilence(30);
  std::unique_lock Guard(Lock);
  while (!IsOver && !IsTerminal)
    if (News.wait_for(Guard, LongestSilence) == std::cv_status::timeout)
      write(RunningNames.empty() ? "still " + Phase
                                 : "still parsing " + join(RunningNames, ", "));
}

void Progress::setPhase(std::string Text) {
  const std::lock_guard Guard(Lock);
  Phase = std::move(Text);
  if (IsTerminal)
    write(Phase);
}

void Progress::expect(size_t Count) {
  const std::lock_guard Guard(Lock);
  TotalCount += Count;
}

void Progress::cancel(size_t Count) {
  const std::lock_guard Guard(Lock);
  TotalCount -= Count;
}

Progress::Step::Step(Progress &Meter, StringRef Path) : Meter(Meter) {
  const std::lock_guard Guard(Meter.Lock);
  Name = Meter.RunningNames.emplace(Meter.RunningNames.end(),
                                    sys::path::filename(Path));
  Meter.write("[" + Twine(++Meter.StartedCount) + "/" +
              Twine(Meter.TotalCount) + "] " + *Name);
}

Progress::Step::~Step() {
  const std::lock_guard Guard(Meter.Lock);
  Meter.RunningNames.erase(Name);
}

} // namespace bindcheck::tool
