#include "run/RunChecks.h"
#include "run/TryFixes.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

std::deque<Report> collectReports(const Facts &Model, const Options &Opts,
                                  Extent Scope, ArrayRef<CheckInfo> Checks) {
  static constexpr void (*Functions[])(CheckContext &) = {
#define CHECK(Id, Name, IsDefault, Kind, Reads, Summary) check##Id,
#include "support/Checks.def"
  };
  CheckContext Context{Model, Opts, Scope == Extent::WholeProject};
  for (const CheckInfo &Check : Checks)
    Functions[static_cast<size_t>(Check.Id)](Context);
  return Context.Reports.take();
}

CheckResults runChecks(Facts &Model, const Options &Opts, Extent Scope,
                       NoLintTest HasNoLint) {
  if (Model.empty())
    return {};
  // A check that is off still runs. Otherwise what follows from its faults
  // would turn up under the name of another.
  auto Check = [&] { return collectReports(Model, Opts, Scope, AllChecks); };
  std::deque<Report> Reports = Check();
  dropFixesThatMakeFaults(Reports, Model, Check);
  return suppress(std::move(Reports), Model, Opts, HasNoLint);
}

} // namespace bindcheck
