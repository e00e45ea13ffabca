#include "tool/output/LastRun.h"
#include "tool/base/Hash.h"
#include "tool/base/Machine.h"
#include "clang/Basic/Version.h"

using namespace llvm;

namespace bindcheck::tool {

namespace {

struct Record {
  Printout Printed;
  std::vector<Observation> Inputs;

  template <typename Archive> void transfer(Archive &A) { A(Printed, Inputs); }
};

/// Clang's driver may look at any variable of the environment.
uint64_t keyOf(const Request &Run, const Disk &Files, StringRef Executable) {
  return Hash()
      .add(Files.stamp(Executable).value_or(0))
      .add(clang::getClangFullVersion())
      .add(encodeRecord(Run.Arguments))
      .add({Run.CurrentDirectory, Run.UnrealProject, Run.Database,
            Run.ProjectRoot, Run.StandardInput})
      .add(environment())
      .value();
}

} // namespace

LastRun::LastRun(const Request &Run, const Disk &Real, StringRef Executable)
    : Run(Run), Store(Run.CacheDirectory), Key(keyOf(Run, Real, Executable)),
      Notes(makeIntrusiveRefCnt<Journal>(Real, Run.CacheDirectory)),
      Files(Disk::through(Notes)) {}

bool LastRun::appliesTo(const Request &Run) {
  return !Run.CacheDirectory.empty() && !Run.Arguments.empty() &&
         !Run.wantsFixes() && Run.NewBaselineFile.empty();
}

std::optional<Printout> LastRun::recall() const {
  std::optional<Record> Last = Store.load<Record>(Key);
  if (!Last || !Notes->confirms(Last->Inputs))
    return std::nullopt;
  return std::move(Last->Printed);
}

void LastRun::remember(Printout Printed) {
  std::optional<std::vector<Observation>> Inputs = Notes->takeObservations();
  if (!Inputs)
    return;
  Record Last{std::move(Printed), std::move(*Inputs)};
  Store.store(Key, Last);
  Store.prune(Run.MaxCacheBytes);
}

} // namespace bindcheck::tool
