// What a check is given. Each check is one function, in the file of its name.

#ifndef BINDCHECK_CHECK_H
#define BINDCHECK_CHECK_H

#include "Reporter.h"
#include "RunChecks.h"
#include "Spelling.h"
#include "judge/ScriptArguments.h"
#include "judge/Signatures.h"
#include "llvm/ADT/STLExtras.h"

namespace bindcheck {

struct CheckContext {
  CheckContext(const Facts &Known, const Options &Opts, Extent Seen)
      : Known(Known), Opts(Opts), Seen(Seen), Types(Known),
        Arguments(findArgumentFaults(Known, Types)),
        Signatures(findSignatureFaults(Known, Types)), Out(Known) {}

  const Facts &Known;
  const Options &Opts;
  Extent Seen;
  script::TypeCatalog Types;
  /// The type rules' verdicts, which several checks share out among them.
  ArgumentFaults Arguments;
  std::vector<SignatureFault> Signatures;
  Reporter Out;

  /// The wrappers to report on: not those of a precompiled header.
  auto wrappers() const {
    return llvm::make_filter_range(Known.Wrappers, [](const Wrapper &Each) {
      return Each.IsExpandedHere;
    });
  }

  void reportArguments(CheckId Check, bool Floats);
  void reportSignatures(CheckId Check, script::Misfit::Kind Kind);
};

#define CHECK(Id, Name, IsDefault, Summary) void check##Id(CheckContext &C);
#include "Checks.def"

} // namespace bindcheck

#endif
