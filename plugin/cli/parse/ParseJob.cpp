#include "ParseJob.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::cli {

StoredOptions::StoredOptions(const Options &Opts) {
  // This stops compiling when Options gains a member.
  const auto &[Checks, Exclude, MacroName, DynamicSuffix, WrapperSuffix,
               RegisteredTypes] = Opts;
  std::string Globs = "-*";
  for (const CheckInfo &Check : AllChecks)
    if (Checks.contains(Check.Id))
      Globs += "," + Check.Name.str();
  std::string Types;
  for (const auto &[Name, Order] : RegisteredTypes)
    Types +=
        Name + (Order == INT64_MIN ? "" : "=" + std::to_string(Order)) + ",";
  Settings = {
      "checks",         Globs,         "exclude",          Exclude,
      "macro-name",     MacroName,     "dynamic-suffix",   DynamicSuffix,
      "wrapper-suffix", WrapperSuffix, "registered-types", Types};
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
