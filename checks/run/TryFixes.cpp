#include "run/TryFixes.h"
#include "engine/Types.h"
#include "support/FactStorage.h"
#include "llvm/ADT/DenseMap.h"
#include <map>

using namespace llvm;

namespace bindcheck {

static bool editsDeclaration(const Report &Draft) {
  return Draft.Origin.Call && !Draft.IsFixBroken &&
         !Draft.StringEdits.empty() &&
         Draft.Origin.Text.Id == Draft.Origin.Call->Text.Id;
}

static DenseMap<const Bind *, size_t> numberBinds(const Facts &Model) {
  DenseMap<const Bind *, size_t> Numbers(Model.Binds.size());
  for (const Bind &Call : Model.Binds)
    Numbers.try_emplace(&Call, Numbers.size());
  return Numbers;
}

/// Equal for the binds that can clash with each other.
static std::pair<StringRef, std::string> overloadsOf(const Bind &Call) {
  const bool IsNameless = Call.BindKind == Bind::Constructor;
  return {Call.Class ? Call.Class->Name.Value : Call.Namespace,
          IsNameless ? "" : Call.Syntax->Result.Name.lower()};
}

void dropFixesThatMakeFaults(
    std::deque<Report> &Reports, const Facts &Model,
    function_ref<std::deque<Report>(const Facts &)> Check) {
  if (none_of(Reports, editsDeclaration))
    return;
  MergedFacts Copy;
  cantFail(Copy.add(storeFacts(Model)), "facts load as they were stored");
  Facts &Trial = Copy.facts();
  Trial.UnreadWords = Model.UnreadWords;
  Trial.Build = Model.Build;

  const DenseMap<const Bind *, size_t> Numbers = numberBinds(Model);
  std::map<const Bind *, std::vector<TextEdit>> Edits;
  std::map<std::pair<size_t, CheckId>, int> FaultsLeft;
  for (const Report &Draft : Reports)
    if (editsDeclaration(Draft))
      append_range(Edits[Draft.Origin.Call], Draft.StringEdits);
    else if (Draft.Origin.Call)
      ++FaultsLeft[{Numbers.lookup(Draft.Origin.Call), Draft.Result.Check}];
  for (const auto &[Call, Changes] : Edits) {
    Bind &Edited = Trial.Binds[Numbers.lookup(Call)];
    Edited.Text.Value = Trial.keep(applyEdits(Call->Text.Value, Changes));
    Edited.Syntax = Trial.make(
        engine::parseDeclaration(Edited.Text.Value, Call->form(), Trial.Arena));
    // Only Clang can resolve the JIT's call for the new string.
    Edited.Packaged = {};
  }

  const DenseMap<const Bind *, size_t> TrialNumbers = numberBinds(Trial);
  std::set<std::pair<StringRef, std::string>> Spoiled;
  for (const Report &Draft : Check(Trial))
    if (const Bind *Call = Draft.Origin.Call;
        Call &&
        --FaultsLeft[{TrialNumbers.lookup(Call), Draft.Result.Check}] < 0)
      Spoiled.insert(overloadsOf(*Call));
  for (Report &Draft : Reports)
    if (editsDeclaration(Draft))
      Draft.IsFixBroken = Spoiled.count(
          overloadsOf(Trial.Binds[Numbers.lookup(Draft.Origin.Call)]));
}

} // namespace bindcheck
