#include "tool/analysis/MergedParses.h"
#include "engine/BuildTools.h"
#include "run/RunChecks.h"

using namespace llvm;

namespace bindcheck::tool {

Error MergedParses::add(const ParseResult &Parse) {
  if (!Parse.FactsOfIncludes.empty())
    if (Error Failure = Model.add(Parse.FactsOfIncludes))
      return Failure;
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

void MergedParses::dropUncalledCopies() {
  Facts &All = facts();
  // Calls Visit with the run of each fact, and with what it says where. A
  // declaration that is computed, even in part, says nothing.
  using Call = std::pair<Position, StringRef>;
  auto ForEachCall = [&](function_ref<void(const BindRun *, Call)> Visit) {
    for (const Bind &Fact : All.Binds) {
      const bool IsKnown = Fact.Text && !Fact.Syntax->HasGaps;
      Visit(Fact.When.Run,
            {All.position(Fact.At), IsKnown ? Fact.Text.Value : ""});
    }
    for (const Registration &Fact : All.Registrations)
      Visit(Fact.When.Run, {All.position(Fact.At), Fact.Class->Name.Value});
    for (const EnumValue &Fact : All.EnumValues)
      Visit(Fact.When.Run, {All.position(Fact.ValueAt), Fact.Name.Value});
  };
  const DenseSet<const BindRun *> OfFBinds(All.BindObjects.begin(),
                                           All.BindObjects.end());
  DenseSet<const BindRun *> Copies;
  std::set<Call> Called;
  ForEachCall([&](const BindRun *Run, Call Made) {
    if (!engine::isHeaderPath(Made.first.path()))
      return;
    if (OfFBinds.contains(Run))
      Called.insert(Made);
    else if (Run && !Run->Order &&
             engine::isHeaderPath(All.position(Run->At).path()))
      Copies.insert(Run);
  });
  if (Copies.empty())
    return;
  // A caller's arguments complete a declaration that the copy has to compute.
  for (const Bind &Fact : All.Binds)
    if (OfFBinds.contains(Fact.When.Run) &&
        engine::isHeaderPath(All.position(Fact.At).path()))
      Called.insert({All.position(Fact.At), ""});
  ForEachCall([&](const BindRun *Run, Call Made) {
    if (Copies.contains(Run) && Called.count(Made) == 0)
      Copies.erase(Run);
  });
  auto IsCopy = [&](const auto &Fact) {
    return Copies.contains(Fact.When.Run);
  };
  erase_if(All.Binds, IsCopy);
  erase_if(All.Registrations, IsCopy);
  erase_if(All.EnumValues, IsCopy);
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
