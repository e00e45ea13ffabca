// A bind, parameter or enum value whose name belongs to a sibling of the C++
// that it is given. The types agree, so nothing else notices:
//
//   DateTime.Method("int GetHour12() const", &FDateTime::GetHour);
//
// read/binds/Siblings.cpp decides what a sibling is.

#include "support/CheckContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

static StringRef ownerOf(const Bind &Call) {
  return Call.Class ? Call.Class->Name.Value : Call.Namespace;
}

/// Whether the bind is the user's own, and has no fault in its types.
static bool isComparable(const CheckContext &C, const Bind &Call) {
  return Call.Text && calledTarget(Call) && !Call.When.Run->Macro &&
         !Call.When.Run->IsDirectDelegate && C.BindFaults.count(&Call) == 0;
}

static void checkTargets(CheckContext &C) {
  using Member = std::pair<StringRef, StringRef>;
  MapVector<Member, SmallVector<const Bind *, 1>> Suspects;
  for (const Bind &Call : C.Model.Binds)
    // Under a condition, the code chooses among the siblings on purpose.
    if (Call.SiblingAt != Location::None && isComparable(C, Call) &&
        !Call.When.Condition &&
        (Call.isVariable() || CallLayout(Call, *Call.Target).Parameters))
      Suspects[{ownerOf(Call), Call.Syntax->Result.Name}].push_back(&Call);
  if (Suspects.empty())
    return;

  // Where the sibling has its name too, duplicate-bind reports the two.
  for (const Bind &Right : C.Model.Binds)
    if (const decltype(Suspects)::iterator Entry =
            Suspects.find({ownerOf(Right), Right.Syntax->Result.Name});
        Entry != Suspects.end() && Right.Target)
      erase_if(Entry->second, [&](const Bind *Call) {
        return Right.Target->Name == Call->SiblingName &&
               Right.Syntax->IsConst == Call->Syntax->IsConst &&
               Right.Syntax->Parameters.size() ==
                   Call->Syntax->Parameters.size();
      });

  for (const auto &[Key, Calls] : Suspects)
    for (const Bind *Call : Calls) {
      const std::string Name = quote(Key.second);
      const std::string Given = describe(*Call->Target);
      const std::string Sibling = quote(Call->SiblingName);
      C.Reports
          .add(CheckId::WrongTarget, Site::name(*Call),
               Twine(Name) + " is bound to " + Given + ", but C++ has a " +
                   Sibling + " of the same type beside it")
          .effect(Severity::High,
                  "at run time a script that " +
                      Twine(Call->isVariable() ? "uses " : "calls ") + Name +
                      (Call->isVariable() ? " gets " : " runs ") + Given)
          .note(Call->SiblingAt, Sibling + " is here");
    }
}

/// Unreal calls the parameter for a member `Min` either that or `InMin`.
static bool isSameName(StringRef Script, StringRef Cpp) {
  auto Stem = [](StringRef Name) {
    const bool HasPrefix = Name.size() > 2 && Name.starts_with("In") &&
                           Name[2] != toLower(Name[2]);
    return HasPrefix ? Name.drop_front(2) : Name;
  };
  return !Cpp.empty() && Stem(Script).equals_insensitive(Stem(Cpp));
}

/// Reports names that have changed places among themselves. One that is merely
/// used for another parameter may be a better name for that.
static void checkParameters(CheckContext &C, const Bind &Call) {
  const auto Pairs = CallLayout(Call, *Call.Target).pairs(Call);
  auto HomeOf = [&](size_t Index) {
    const StringRef Name = Pairs[Index].first->Name;
    if (isSameName(Name, Pairs[Index].second->Name))
      return Index;
    const auto *Home = find_if(Pairs, [&](const auto &Pair) {
      return isSameName(Name, Pair.second->Name);
    });
    return Home == Pairs.end() ? Index
                               : static_cast<size_t>(Home - Pairs.begin());
  };
  for (size_t First = 0; First < Pairs.size(); ++First) {
    size_t Index = HomeOf(First);
    if (Index == First)
      continue;
    for (size_t Step = 0; Step < Pairs.size() && Index != First; ++Step)
      Index = HomeOf(Index);
    if (Index != First)
      continue;
    const auto [Script, Cpp] = Pairs[First];
    C.Reports
        .add(CheckId::WrongTarget, Site::token(Call, Script->Name),
             "parameter " + quote(Script->Name) + " is passed to " +
                 quote(Cpp->Name) + ", but " + describe(*Call.Target) +
                 " takes " + quote(Pairs[HomeOf(First)].second->Name) +
                 " in another place")
        .effect(Severity::High,
                "at run time C++ takes what a script gives as " +
                    quote(Script->Name) + " for " + quote(Cpp->Name))
        .note(Cpp->At, "the C++ parameter is here");
    return;
  }
}

static void checkEnumValues(CheckContext &C) {
  for (const EnumValue &Entry : C.Model.EnumValues) {
    if (Entry.SiblingAt == Location::None || Entry.When.Condition)
      continue;
    const std::string Name = quote(Entry.Name.Value);
    const std::string Given = quote(Entry.GivenEnumerator);
    Site Origin = Site::other(Location::None,
                              Entry.Enum->Name.Value + ": " + Entry.Name.Value);
    Origin.Text = Entry.Name;
    Origin.Token = Entry.Name.Value;
    C.Reports
        .add(CheckId::WrongTarget, Origin,
             Twine(Name) + " is given the value of " + Given +
                 ", but the C++ enum has a " + Name + " of its own")
        .effect(Severity::High, "at run time C++ takes a script's " +
                                    Twine(Name) + " for " + Given)
        .note(Entry.SiblingAt, Name + " is here");
  }
}

void checkWrongTarget(CheckContext &C) {
  if (!C.Opts.Checks.contains(CheckId::WrongTarget))
    return;
  checkTargets(C);
  for (const Bind &Call : C.Model.Binds)
    if (Call.Syntax->Parameters.size() > 1 && isComparable(C, Call))
      checkParameters(C, Call);
  checkEnumValues(C);
}

} // namespace bindcheck
