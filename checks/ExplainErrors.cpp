// Tells the compiler errors that a finding has set off from the others.

#include "RunChecks.h"
#include "model/Facts.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck {

static bool canSetOffErrors(CheckId Check) {
  return is_contained({CheckId::MissingDynamic, CheckId::ParameterMismatch,
                       CheckId::WrapperKind, CheckId::DeclarationOrder,
                       CheckId::BindPlacement, CheckId::DuplicateBind,
                       CheckId::UnreflectedDynamic},
                      Check);
}

std::vector<bool> explainErrors(const Facts &Known,
                                ArrayRef<Finding> Findings) {
  if (Known.Errors.empty())
    return {};
  std::set<Position> Causes;
  for (const Finding &Each : Findings)
    if (canSetOffErrors(Each.Check))
      Causes.insert(Each.At);
  auto IsCause = [&](const Invocation &Macro) {
    auto Next = Causes.lower_bound(Known.position(Macro.Begin));
    return Next != Causes.end() && !(Known.position(Macro.End) < *Next);
  };

  // The code that the faults break, and the types that they leave undeclared.
  std::vector<std::pair<Position, Position>> Broken;
  std::set<StringRef> Undeclared;
  auto Add = [&](const auto &Range) {
    Broken.emplace_back(Known.position(Range.Begin), Known.position(Range.End));
  };
  for (const Wrapper &Each : Known.Wrappers) {
    if (!IsCause(Each))
      continue;
    Add(Each);
    if (Each.TwinReflection != Unreflected::No)
      Add(Each.Twin);
    Undeclared.insert({Each.Twin.Name, Each.Id});
  }
  for (const WrapperBind &Each : Known.WrapperBinds)
    if (IsCause(Each) || (Each.Target && IsCause(*Each.Target)))
      Add(Each);

  // Each range comes to end where the furthest of those up to it does.
  llvm::sort(Broken);
  for (size_t I = 1; I < Broken.size(); ++I)
    Broken[I].second = std::max(Broken[I].second, Broken[I - 1].second);
  auto IsBroken = [&](Location Site) {
    Position At = Known.position(Site);
    auto After = partition_point(
        Broken, [At](const auto &Range) { return !(At < Range.first); });
    return At && After != Broken.begin() && !(std::prev(After)->second < At);
  };
  std::vector<bool> Explained;
  Explained.reserve(Known.Errors.size());
  for (const CompilerError &Error : Known.Errors) {
    SmallVector<StringRef> Quoted;
    StringRef(Error.Message).split(Quoted, '\'', -1, /*KeepEmpty=*/false);
    auto IsUndeclared = [&](StringRef Name) { return Undeclared.count(Name); };
    // Clang gives no place for some errors that it meets while it recovers.
    bool Continues = !Explained.empty() && Explained.back() &&
                     !Known.position(Error.Sites.front());
    Explained.push_back(Continues || any_of(Error.Sites, IsBroken) ||
                        any_of(Quoted, IsUndeclared));
  }
  return Explained;
}

} // namespace bindcheck
