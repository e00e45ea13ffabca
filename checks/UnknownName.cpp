// A class, type or default value that names nothing that scripts have:
//
//   FAngelscriptBinds::ExistingClass("AWeapn").Method(...);
//
// Only the whole project can show that. What is known is decided in
// support/KnownTypes.cpp and support/KnownValues.cpp.

#include "engine/Delegates.h"
#include "engine/Types.h"
#include "script/Lexer.h"
#include "support/CheckContext.h"
#include "support/KnownValues.h"
#include "support/NearestName.h"
#include "support/PathFilter.h"

using namespace llvm;

namespace bindcheck {
namespace {

using UseList = SmallVector<const NameUse *, 2>;

class TypeCheck {
public:
  TypeCheck(CheckContext &C, const KnownTypes &Known) : C(C), Known(Known) {}

  void run() {
    const std::vector<NameUse> Uses = findNameUses(C.Model, C.Types);
    MapVector<StringRef, UseList> Missing;
    StringSet<> UnboundStructs;
    for (const NameUse &Use : Uses) {
      UsedNames.insert(Use.Name);
      if (Known.presenceOf(Use) != Presence::Missing)
        continue;
      if (Known.isUnboundStruct(Use))
        UnboundStructs.insert(Use.Name);
      else if (!hasOtherFinding(Use))
        Missing[Use.Name].push_back(&Use);
    }
    if (Missing.empty())
      return;
    OwnedNames = Known.allNames();
    AllNames.assign(OwnedNames.begin(), OwnedNames.end());
    for (const auto &[Name, Places] : Missing)
      if (!UnboundStructs.contains(Name))
        reportName(Name, Places);
  }

private:
  bool hasOtherFinding(const NameUse &Use) const {
    if (Use.Macro)
      return any_of(C.MacroFaults.Singles, [&](const ArgumentFault &Fault) {
        return Fault.Macro == Use.Macro && Fault.Index == Use.Index;
      });
    const TypeFaultsByBind::const_iterator Faults = C.BindFaults.find(Use.Call);
    return Faults != C.BindFaults.end() &&
           any_of(Faults->second.Misfits, [&](const Misfit &Fault) {
             return Fault.token().begin() == Use.Name.begin();
           });
  }

  Position positionOf(const NameUse &Use) const {
    const Site Origin = Use.site();
    return Origin.Text ? C.Reports.find(Origin.Text, Origin.Token)
                       : C.Model.position(Origin.At);
  }

  /// Each slip of the pen is a mistake of its own. A missing registration is
  /// one, however often the type is used.
  void reportName(StringRef Name, const UseList &Places) {
    const StringRef Nearest = nearestName(Name, AllNames);
    if (reportRegistration(Name, Nearest, Places))
      return;
    std::map<Position, UseList> ByPosition;
    for (const NameUse *Use : Places)
      ByPosition[positionOf(*Use)].push_back(Use);
    PathFilter Paths(C.Opts);
    bool HasFirst = false;
    for (const auto &[At, Here] : ByPosition) {
      const Suggestion Meant = suggest(Here, Nearest);
      if (Meant.IsSlip || !HasFirst)
        report(*Here.front(), Meant);
      HasFirst |= !Meant.IsSlip && Paths.admits(At);
    }
  }

  /// For a slip in the name that a type is registered under, which no bind
  /// then uses.
  bool reportRegistration(StringRef Name, StringRef Nearest,
                          const UseList &Places) {
    const ArrayRef<const Registration *> Entries =
        C.Types.registrations(Nearest);
    if (Entries.size() != 1 || UsedNames.contains(Nearest) ||
        Entries.front()->When.Run->Macro)
      return false;
    const BoundClass &Class = *Entries.front()->Class;
    const CppType *Cpp = Class.Type ? Class.Type : Places.front()->Counterpart;
    if (!Cpp || !is_contained({Cpp->Name, Cpp->Alias}, Name))
      return false;
    C.Reports
        .add(CheckId::UnknownName, Site::className(Class),
             quote(Name) + " is registered as " + quote(Nearest) +
                 ", but binds call it " + quote(Name))
        .effect(Severity::High,
                "each bind that names it fails at start-up" + RefusalHarm)
        .note(positionOf(*Places.front()), "it is named here");
    return true;
  }

  struct Suggestion {
    std::string Name;
    /// The name is misspelt, and not merely unregistered.
    bool IsSlip = false;
    /// The C++ side agrees with it.
    bool IsCertain = false;
  };

  /// \p Here are the uses of one token, as by all the binds on one class.
  Suggestion suggest(const UseList &Here, StringRef Nearest) const {
    const NameUse &First = *Here.front();
    std::string Opposite;
    for (const NameUse *Use : Here) {
      if (!Use->Counterpart)
        continue;
      Opposite = Known.scriptNameOf(*Use->Counterpart);
      if (!Opposite.empty() && isNearMiss(First.Name, Opposite))
        return {Opposite, true, true};
    }
    const NamedType &Cpp = First.Namesake;
    const bool IsCppName =
        Cpp.Type || Cpp.IsTemplate ||
        (First.Counterpart && First.Counterpart->Name == First.Name);
    // A class may be bound with the members of its bases.
    if (First.UseKind == NameUse::AsClass && !IsCppName && !Nearest.empty())
      return {Nearest.str(), true};
    if (!Opposite.empty())
      return {Opposite, true};
    return IsCppName ? Suggestion()
                     : Suggestion{Nearest.str(), !Nearest.empty()};
  }

  /// Why scripts lack a type that C++ has.
  std::string explainAbsence(const NameUse &Use) const {
    const CppType *Cpp = Use.Namesake.Type;
    const ReflectedType *Reflected = Known.reflected(Use.Name);
    if (Reflected && Reflected->InScript == ReflectedType::OptsOut)
      return "; its specifiers keep it from scripts";
    if (Reflected || Use.Namesake.ToScript == Exposure::BareStruct)
      return "; the engine leaves out a USTRUCT that is no BlueprintType and "
             "has no editable or Blueprint property";
    if (Cpp && engine::isDelegate(*Cpp, Delegate::Native))
      return "; it is a native delegate that no DIRECT_DELEGATE names";
    return Cpp ? "; it is not reflected, and nothing registers it" : "";
  }

  void report(const NameUse &Use, const Suggestion &Meant) {
    Report &Draft = C.Reports.add(
        CheckId::UnknownName, Use.site(),
        Twine("scripts have no ") +
            (Use.UseKind == NameUse::AsClass ? "class " : "type ") +
            quote(Use.Name) +
            (Meant.Name.empty() ? explainAbsence(Use)
                                : "; did you mean " + quote(Meant.Name) + "?"));
    if (Use.UseKind == NameUse::InDelegate)
      Draft.effect(Severity::Medium, UnusableDelegateEffect);
    else
      Draft.effect(Severity::High,
                   (Use.UseKind == NameUse::AsClass
                        ? "each bind on the class fails at start-up"
                        : "each bind that names it fails at start-up") +
                       RefusalHarm);
    if (!Meant.IsCertain)
      return;
    if (Draft.Origin.Text) {
      Draft.replaceInString(Use.Name, Meant.Name);
    } else if (Use.Macro) {
      const ScriptArgument &Script = Use.Macro->ScriptTypes[Use.Index];
      Draft.replace(Script, Script.Text.str().replace(
                                Use.Name.begin() - Script.Text.begin(),
                                Use.Name.size(), Meant.Name));
    }
  }

  CheckContext &C;
  const KnownTypes &Known;
  StringSet<> UsedNames;
  std::vector<std::string> OwnedNames;
  std::vector<StringRef> AllNames;
};

/// Whether the default is of another enum than its parameter, which is for
/// default-argument to report.
bool isOfAnotherEnum(const CheckContext &C, const UnknownValue &Value) {
  script::Type Scope;
  Scope.Name = script::scopeOfValue(Value.Parameter->Default);
  return !Scope.Name.empty() &&
         Scope.Name != unqualifiedName(Value.Parameter->DataType.Name) &&
         NameContext::of(C.Types, *Value.Call).meaning(Scope).is(Meaning::Enum);
}

void checkValues(CheckContext &C, const KnownTypes &Known) {
  for (const UnknownValue &Value : findUnknownValues(C.Model, C.Types, Known)) {
    // If the type is wrong, the default may be right for the true one.
    if (!Value.IsMissing || C.hasMisfit(*Value.Call, *Value.Parameter) ||
        isOfAnotherEnum(C, Value))
      continue;
    Report &Draft =
        C.Reports
            .add(CheckId::UnknownName, Site::token(*Value.Call, Value.Wrong),
                 "scripts have no value " + quote(Value.Path) +
                     (Value.Nearest.empty()
                          ? ""
                          : "; did you mean " + quote(Value.Nearest) + "?"))
            .effect(Severity::Medium,
                    "the function registers, but a script that leaves the "
                    "argument out does not compile");
    if (Value.IsNearestCertain)
      Draft.replaceInString(Value.Wrong, Value.Nearest);
  }
}

} // namespace

void checkUnknownName(CheckContext &C) {
  if (!C.IsWholeProject || !C.Opts.Checks.contains(CheckId::UnknownName))
    return;
  const KnownTypes Known(C.Model, C.Types, C.Opts, C.IsWholeProject);
  TypeCheck(C, Known).run();
  checkValues(C, Known);
}

} // namespace bindcheck
