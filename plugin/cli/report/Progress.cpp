#include "Progress.h"
#include "base/Wording.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace bindcheck::cli {

Progress::~Progress() {
  if (Width > 0)
    errs() << '\r' << std::string(Width, ' ') << '\r';
}

void Progress::write(const Twine &Text) {
  if (!sys::Process::StandardErrIsDisplayed())
    return;
  // A line that wraps could not be written over.
  const size_t Columns = sys::Process::StandardErrColumns();
  std::string Line =
      printable(Text.str().substr(0, (Columns > 0 ? Columns : 80) - 1));
  Width = std::max(Width, Line.size());
  Line.resize(Width, ' ');
  errs() << "\r" + Line;
}

void Progress::show(const Twine &Text) {
  std::lock_guard Guard(Lock);
  write(Text);
}

void Progress::start(StringRef Path) {
  std::lock_guard Guard(Lock);
  ++Started;
  write("[" + Twine(Started) + "/" + Twine(Total) + "] " +
        sys::path::filename(Path));
}

} // namespace bindcheck::cli
