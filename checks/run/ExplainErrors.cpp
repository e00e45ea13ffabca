// Finds the compiler errors that only follow from a finding, as the errors in a
// wrapper follow from its missing twin.

#include "model/Facts.h"
#include "run/RunChecks.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck {

std::vector<bool> explainErrors(const Facts &Model,
                                ArrayRef<Finding> Findings) {
  if (Model.Errors.empty())
    return {};
  // A BIND without its script types has too few arguments.
  std::set<Position> ShortBinds;
  for (const WrapperBind &Macro : Model.WrapperBinds)
    for (auto [Script, Cpp] : zip(Macro.ScriptTypes, Macro.Parameters))
      if (Script.Text.empty())
        ShortBinds.insert(Model.position(Cpp.Name.At));
  std::set<Position> Causes;
  for (const Finding &Result : Findings)
    if (checkInfo(Result.Check).Kind == CheckKind::ExplainsErrors ||
        ShortBinds.count(Result.At) != 0)
      Causes.insert(Result.At);
  auto IsCause = [&](const Invocation &Macro) {
    auto Cause = Causes.lower_bound(Model.position(Macro.Begin));
    return Cause != Causes.end() && !(Model.position(Macro.End) < *Cause);
  };

  // The code that the faults break, and the types that they leave undeclared.
  std::vector<std::pair<Position, Position>> BrokenRanges;
  std::set<StringRef> UndeclaredNames;
  auto Add = [&](const auto &Range) {
    BrokenRanges.emplace_back(Model.position(Range.Begin),
                              Model.position(Range.End));
  };
  for (const Wrapper &TheWrapper : Model.Wrappers) {
    if (!IsCause(TheWrapper))
      continue;
    Add(TheWrapper);
    if (TheWrapper.TwinReflection != Unreflected::No)
      Add(TheWrapper.Twin);
    if (!TheWrapper.Skipped.Token.empty())
      Add(TheWrapper.Skipped);
    UndeclaredNames.insert({TheWrapper.Twin.Name, TheWrapper.Id});
  }
  for (const WrapperBind &Macro : Model.WrapperBinds)
    if (IsCause(Macro) || (Macro.BoundWrapper && IsCause(*Macro.BoundWrapper)))
      Add(Macro);

  // Ranges can nest. Extending each to the furthest end so far lets a binary
  // search tell whether a position is in any.
  llvm::sort(BrokenRanges);
  for (size_t I = 1; I < BrokenRanges.size(); ++I)
    BrokenRanges[I].second =
        std::max(BrokenRanges[I].second, BrokenRanges[I - 1].second);
  auto IsBroken = [&](Location Site) {
    Position At = Model.position(Site);
    auto After = partition_point(
        BrokenRanges, [At](const auto &Range) { return !(At < Range.first); });
    return At && After != BrokenRanges.begin() &&
           !(std::prev(After)->second < At);
  };
  std::vector<bool> Verdicts;
  Verdicts.reserve(Model.Errors.size());
  for (const CompilerError &Error : Model.Errors) {
    auto IsUndeclared = [&](StringRef Name) {
      return UndeclaredNames.count(Name);
    };
    // Clang gives no place for some errors that it meets while it recovers.
    bool Continues = !Verdicts.empty() && Verdicts.back() &&
                     !Model.position(Error.Sites.front());
    Verdicts.push_back(Continues || any_of(Error.Sites, IsBroken) ||
                       any_of(Error.Names, IsUndeclared));
  }
  return Verdicts;
}

} // namespace bindcheck
