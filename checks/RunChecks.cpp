#include "RunChecks.h"
#include "Check.h"
#include "PathFilter.h"

using namespace llvm;

namespace bindcheck {

std::vector<Finding> runChecks(const Facts &Known, const Options &Opts,
                               Extent Seen) {
  if (Known.empty())
    return {};
  // A check that is off still runs, so that what follows from its faults does
  // not turn up under another name.
  CheckContext Context(Known, Opts, Seen);
#define CHECK(Id, Name, IsDefault, Summary) check##Id(Context);
#include "Checks.def"

  std::vector<Finding> Findings = Context.Out.finish();
  PathFilter Paths(Opts);
  erase_if(Findings, [&](const Finding &Each) {
    return !Opts.Checks.contains(Each.Check) || !Paths.admits(Each.At);
  });
  // An edit in a file that is not the user's cannot be made.
  for (Finding &Each : Findings)
    if (!all_of(Each.Fix, [&](const Edit &E) { return Paths.admits(E.At); }))
      Each.Fix.clear();
  return Findings;
}

} // namespace bindcheck
