#include "run/TryFixes.h"
#include "engine/Types.h"
#include <map>

using namespace llvm;

namespace bindcheck {

static bool editsDeclaration(const Report &Draft) {
  return Draft.Origin.Call && !Draft.IsFixBroken &&
         !Draft.StringEdits.empty() &&
         Draft.Origin.Text.Id == Draft.Origin.Call->Text.Id;
}

/// Equal for the binds that can clash with each other.
static std::pair<StringRef, std::string> overloadsOf(const Bind &Call) {
  const bool IsNameless = Call.BindKind == Bind::Constructor;
  return {Call.Class ? Call.Class->Name.Value : Call.Namespace,
          IsNameless ? "" : Call.Syntax->Result.Name.lower()};
}

static void editDeclaration(Bind &Call, ArrayRef<TextEdit> Changes,
                            Facts &Model) {
  Call.Text.Value = Model.keep(applyEdits(Call.Text.Value, Changes));
  Call.Syntax = Model.make(
      engine::parseDeclaration(Call.Text.Value, Call.form(), Model.Arena));
  // Only Clang can resolve the JIT's call for the new string.
  Call.Packaged = {};
}

void dropFixesThatMakeFaults(std::deque<Report> &Reports, Facts &Model,
                             function_ref<std::deque<Report>()> Check) {
  if (none_of(Reports, editsDeclaration))
    return;
  std::map<const Bind *, std::vector<TextEdit>> Edits;
  std::map<std::pair<const Bind *, CheckId>, int> FaultsLeft;
  for (const Report &Draft : Reports)
    if (editsDeclaration(Draft))
      append_range(Edits[Draft.Origin.Call], Draft.StringEdits);
    else if (Draft.Origin.Call)
      ++FaultsLeft[{Draft.Origin.Call, Draft.Result.Check}];

  std::vector<std::pair<Bind *, Bind>> Originals;
  for (Bind &Call : Model.Binds)
    if (const auto Changes = Edits.find(&Call); Changes != Edits.end()) {
      Originals.emplace_back(&Call, Call);
      editDeclaration(Call, Changes->second, Model);
    }

  std::set<std::pair<StringRef, std::string>> Spoiled;
  for (const Report &Draft : Check())
    if (const Bind *Call = Draft.Origin.Call;
        Call && --FaultsLeft[{Call, Draft.Result.Check}] < 0)
      Spoiled.insert(overloadsOf(*Call));
  for (Report &Draft : Reports)
    if (editsDeclaration(Draft))
      Draft.IsFixBroken = Spoiled.count(overloadsOf(*Draft.Origin.Call));

  for (const auto &[Call, Original] : Originals)
    *Call = Original;
}

} // namespace bindcheck
