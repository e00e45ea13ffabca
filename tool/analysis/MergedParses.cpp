#include "tool/analysis/MergedParses.h"
#include "run/RunChecks.h"

using namespace llvm;

namespace bindcheck::tool {

Error MergedParses::add(const ParseResult &Parse) {
  const size_t FirstError = facts().Errors.size();
  Error Failure =
      Parse.Facts.empty() ? Error::success() : Model.add(Parse.Facts);
  ErrorRanges[&Parse] = {FirstError, facts().Errors.size()};
  return Failure;
}

Error MergedParses::add(const ParsedUnit &Parse) {
  if (Parse.Preamble && ErrorRanges.count(Parse.Preamble.get()) == 0)
    if (Error Failure = add(*Parse.Preamble))
      return Failure;
  return add(Parse.Result);
}

void MergedParses::findUnexplainedErrors(ArrayRef<Finding> Findings,
                                         UnexplainedErrors &Errors) {
  const std::vector<bool> IsExplained = explainErrors(facts(), Findings);
  for (const auto &[Parse, Range] : ErrorRanges) {
    auto [Entry, IsNew] = Errors.try_emplace(Parse);
    if (!IsNew)
      continue;
    // The facts hold, in order, the errors that came while the reader lived.
    auto [InFacts, End] = Range;
    for (const ParseError &Error : Parse->Errors) {
      const bool IsInFacts =
          InFacts < End && facts().Errors[InFacts].Message == Error.Message;
      if (!IsInFacts || !IsExplained[InFacts] || Error.IsFatal)
        Entry->second.push_back(&Error);
      InFacts += IsInFacts;
    }
  }
}

} // namespace bindcheck::tool
