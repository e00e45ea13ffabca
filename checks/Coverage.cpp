#include "Coverage.h"
#include "PathFilter.h"
#include "Spelling.h"
#include "script/TypeCatalog.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace bindcheck {

static bool hasUnknownType(ArrayRef<Parameter> Parameters) {
  return any_of(Parameters, [](const Parameter &Each) { return !Each.Type; });
}

static bool hasUnknownName(const script::Declaration &Parsed,
                           const script::NameContext &Context) {
  bool Has = false;
  forEachType(Parsed, [&](const script::Type &Each) {
    Has |= Context.meaning(Each).is(script::Meaning::Unknown);
  });
  return Has;
}

std::string Coverage::describe() const {
  return "checked " + countOf(Wrappers, "wrapper") + ", " +
         countOf(WrapperBinds, "BIND") + " and " +
         countOf(Binds, "hand-written bind");
}

Coverage measureCoverage(const Facts &Known, const Options &Opts) {
  constexpr StringLiteral UnknownName = "with a script type that is not known";
  constexpr StringLiteral UnknownType =
      "with a C++ type that could not be read";
  PathFilter Paths(Opts);
  script::TypeCatalog Types(Known);
  std::map<StringRef, std::set<Position>> Skipped;
  auto Skip = [&](bool IsSkipped, StringRef Reason, Position At) {
    if (IsSkipped && Paths.admits(At))
      Skipped[Reason].insert(At);
  };
  // One invocation of a team's macro can hold several, so the text counts too.
  using Places = std::set<std::pair<Position, StringRef>>;
  auto Count = [&](Places &Into, Position At, StringRef Text) {
    if (Paths.admits(At))
      Into.emplace(At, Text);
  };

  Places Wrappers, WrapperBinds, Binds;
  for (const Wrapper &Each : Known.Wrappers) {
    if (!Each.IsExpandedHere)
      continue;
    Position At = Known.position(Each.Name.At);
    Count(Wrappers, At, Each.Name.Text);
    Skip(hasUnknownType(Each.Parameters), UnknownType, At);
    Skip(Each.Native.is(Delegate::Unknown) ||
             Each.Native.is(Delegate::Missing) ||
             Each.Twin.is(Delegate::Unknown),
         "with a delegate that could not be read", At);
  }
  for (const WrapperBind &Each : Known.WrapperBinds) {
    Position At = Known.position(Each.Name.At);
    Count(WrapperBinds, At, Each.Name.Text);
    Skip(hasUnknownType(Each.Parameters), UnknownType, At);
    Skip(Each.WrapperSearch == WrapperBind::Unreadable,
         "with a wrapper that no macro declares", At);
    for (const ScriptArgument &Script : Each.ScriptTypes)
      Skip(hasUnknownName(Script.Parsed, {Types, Each.Names}), UnknownName, At);
  }
  for (const Bind &Each : Known.Binds) {
    if (Each.When.Run->Macro)
      continue;
    Position At = Known.position(Each.At);
    Skip(!Each.Text, "with a computed declaration", At);
    if (!Each.Text)
      continue;
    Count(Binds, At, Each.Text.Value);
    Skip(!Each.When.Run->Order, "with an unknown order", At);
    Skip(!Each.Target, "with no C++ signature to compare", At);
    Skip(!Each.isGlobal() && !(Each.Class && Each.Class->Name),
         "with an unknown bound class", At);
    Skip(hasUnknownName(*Each.Parsed, script::NameContext::of(Types, Each)),
         UnknownName, At);
  }
  for (const Registration &Each : Known.Registrations)
    // It counts even where it is excluded, since it silences unbound-type.
    if (Each.mayBeAnyType())
      Skipped["with a type that could be any"].insert(
          Known.position(Each.When.Run->At));
  for (Location Each : Known.Unreadable)
    Skip(true, "with arguments that could not be read", Known.position(Each));

  for (Location Each : Known.PastLimit)
    Skip(true, Coverage::PastLimit, Known.position(Each));

  Coverage Measured;
  Measured.Wrappers = Wrappers.size();
  Measured.WrapperBinds = WrapperBinds.size();
  Measured.Binds = Binds.size();
  for (const auto &[Reason, Where] : Skipped)
    Measured.Skipped[Reason].assign(Where.begin(), Where.end());
  return Measured;
}

} // namespace bindcheck
