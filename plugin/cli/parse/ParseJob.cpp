#include "ParseJob.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::cli {

StoredOptions::StoredOptions(const Options &Opts) {
  for (const auto &[Key, Value] : Opts.settings())
    Settings.insert(Settings.end(), {Key.str(), Value});
}

Options StoredOptions::restore() const {
  Options Opts;
  for (size_t At = 0; At + 1 < Settings.size(); At += 2)
    if (Error Failure = Opts.set(Settings[At], Settings[At + 1]))
      report_fatal_error(std::move(Failure), /*gen_crash_diag=*/false);
  return Opts;
}

bool ParseResult::isCutShort() const {
  return Facts.empty() ||
         any_of(Errors, [](const ParseError &Error) { return Error.IsFatal; });
}

} // namespace bindcheck::cli
