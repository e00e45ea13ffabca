// A bind that names a script type before the type is registered. Binds run
// sorted by their order, and those of equal order run in no fixed sequence. The
// newer binder sorts them by phase, module and name, and has no ties.

#include "engine/Binder.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "rules/Moments.h"
#include "support/CheckContext.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {
namespace {

/// The earliest registration of a type that comes too late for a use.
struct LateRegistration {
  int64_t Order = INT64_MAX;
  /// Null if the engine registers the type, if the option names it, or if the
  /// expansion of its BIND could not be read.
  const Registration *Source = nullptr;
  Location At = Location::None;
  StringRef Attribution;
};

class OrderCheck {
public:
  explicit OrderCheck(CheckContext &C) : C(C) {
    for (const WrapperBind &Macro : C.Model.WrapperBinds)
      MacrosByType[Macro.TypeName] = &Macro;
    for (const Registration &Entry : C.Model.Registrations) {
      LastOrder =
          std::max(LastOrder, Entry.When.Run->Order.value_or(LastOrder));
      if (!Entry.Class->Name)
        FirstComputedName.try_emplace(Entry.When.Run, Entry.When.Sequence);
    }
    for (const auto &[Name, Order] : C.Opts.RegisteredTypes)
      LastOrder = std::max(LastOrder, Order);
  }

  void run() {
    DenseMap<const WrapperBind *, std::vector<const Bind *>> Expansions;
    for (const Bind &Call : C.Model.Binds) {
      if (const WrapperBind *Macro = Call.When.Run->Macro)
        Expansions[Macro].push_back(&Call);
      checkBind(Call);
    }
    for (const WrapperBind &Macro : C.Model.WrapperBinds)
      checkMacro(Macro, Expansions[&Macro]);
  }

private:
  /// Returns nothing if the type is registered before \p Use, or may be.
  std::optional<LateRegistration> findLate(StringRef Name,
                                           const NameScope *Names,
                                           int64_t Order, Moment Use) const {
    if (Use.mayDependOnOrder())
      return std::nullopt;
    if (Use.Run && Use.Run->HasPhase)
      return findLateInPhases(Name, Names, Use);
    LateRegistration First;
    for (const Registration *Entry : C.Types.registrations(Name)) {
      const Moment &When = Entry->When;
      if (!When.Run->Order ||
          (When.Run == Use.Run && When.Sequence < Use.Sequence))
        return std::nullopt;
      if (*When.Run->Order < First.Order)
        First = {*When.Run->Order, Entry, When.Run->At, ""};
    }
    const WrapperBind *Macro = MacrosByType.lookup(Name);
    if (Macro && !First.Source)
      First = {engine::WrapperTypeOrder, nullptr, Macro->Name.At, ""};
    auto Option = C.Opts.RegisteredTypes.find(Name);
    if (Option != C.Opts.RegisteredTypes.end() && Option->second < First.Order)
      First = {Option->second, nullptr, Location::None,
               ", by the option 'registered-types'"};

    bool IsEngineType = First.Order == INT64_MAX;
    if (First.Source && !First.Source->When.Run->Macro &&
        Use.followsUnreadHelper())
      return std::nullopt;
    if (Order > (IsEngineType ? engine::LastEngineOrder : First.Order))
      return std::nullopt;
    // Past the reflected types, the engine's are known by their names alone.
    NamedType Cpp =
        Names && (!IsEngineType || Order <= engine::LastReflectedOrder)
            ? Names->lookup(Name)
            : NamedType();
    if (IsEngineType) {
      std::optional<int64_t> Engine = engine::engineOrder(Name, Cpp);
      // The code being checked may be the engine's own bind, which registers
      // its types under computed names and then uses them.
      auto ComputedName = FirstComputedName.find(Use.Run);
      const bool MayHaveRegistered = Use.followsUnreadHelper() ||
                                     (ComputedName != FirstComputedName.end() &&
                                      ComputedName->second < Use.Sequence);
      if (!Engine || (*Engine == Order && MayHaveRegistered))
        return std::nullopt;
      First = {*Engine, nullptr, Location::None, ", by the engine"};
    }
    if (First.Order < Order || (Cpp.Type && C.Types.hasComputedName(*Cpp.Type)))
      return std::nullopt;
    return First;
  }

  std::optional<LateRegistration>
  findLateInPhases(StringRef Name, const NameScope *Names, Moment Use) const {
    const Registration *First = nullptr;
    for (const Registration *Entry : C.Types.registrations(Name)) {
      const Moment &When = Entry->When;
      if (When.Run == Use.Run ? When.Sequence < Use.Sequence
                              : !runsBefore(*Use.Run, *When.Run))
        return std::nullopt;
      if (!First || runsBefore(*When.Run, *First->When.Run))
        First = Entry;
    }
    const NamedType Cpp = Names ? Names->lookup(Name) : NamedType();
    if (C.Opts.RegisteredTypes.count(Name) ||
        (Cpp.Type && C.Types.hasComputedName(*Cpp.Type)))
      return std::nullopt;
    if (First)
      return LateRegistration{*First->When.Run->Order, First,
                              First->When.Run->At, ""};
    BindRun Engine;
    Engine.Order = 0;
    Engine.HasPhase = true;
    Engine.Module = engine::RuntimeModule;
    if (runsBefore(*Use.Run, Engine) && engine::engineOrder(Name, Cpp))
      return LateRegistration{0, nullptr, Location::None, ""};
    return std::nullopt;
  }

  static std::string describePhase(int64_t Phase) {
    const bool IsNamed = Phase >= 0 && static_cast<size_t>(Phase) <
                                           std::size(engine::PhaseNames);
    return "phase " +
           (IsNamed ? quote(engine::PhaseNames[Phase]) : itostr(Phase));
  }

  static std::string describeUseInPhases(StringRef Name, const BindRun &User,
                                         const LateRegistration &LateType) {
    const std::string Message =
        quote(Name) + " is used in " + describePhase(*User.Order);
    const BindRun *Source =
        LateType.Source ? LateType.Source->When.Run : nullptr;
    if (Source == &User)
      return Message + ", before the same bind registers it";
    if (LateType.Order != *User.Order)
      return Message + ", but is not registered until " +
             describePhase(LateType.Order);
    const StringRef Module =
        Source ? Source->Module : StringRef(engine::RuntimeModule);
    if (compareNames(Module, User.Module) != 0)
      return Message + " by module " + quote(User.Module) +
             ", which runs before " + quote(Module) + " registers it";
    return Message + " by " + quote(User.Name) + ", which runs before " +
           quote(Source->Name) + " registers it";
  }

  static std::string describeUse(StringRef Name, int64_t Order, Moment Use,
                                 const LateRegistration &LateType) {
    if (Use.Run && Use.Run->HasPhase)
      return describeUseInPhases(Name, *Use.Run, LateType);
    std::string Message = quote(Name) + " is used at order " + itostr(Order);
    if (LateType.Source && LateType.Source->When.Run == Use.Run)
      return Message + ", before the same bind registers it";
    if (LateType.Order == Order)
      return Message + ", the same order at which it is registered" +
             LateType.Attribution.str();
    return Message + ", but is not registered until order " +
           itostr(LateType.Order) + LateType.Attribution.str();
  }

  void explain(Report &Draft, StringRef Name, int64_t Order, Moment Use,
               const LateRegistration &LateType) const {
    const bool HasPhase = Use.Run && Use.Run->HasPhase;
    bool IsTie = LateType.Order == Order && !HasPhase &&
                 !(LateType.Source && LateType.Source->When.Run == Use.Run);
    Draft.effect(
        Severity::High,
        HasPhase
            ? Twine("at start-up the registration fails, and no more binds run")
            : (IsTie ? "binds of one order run in no fixed sequence; if this "
                       "one runs first, its registration fails at start-up"
                     : "at start-up the registration fails, and scripts do "
                       "not see the member") +
                  RefusalHarm);
    std::string Note = quote(Name) + " is registered here";
    if (LateType.Source && !LateType.Source->When.Run->Macro) {
      const Literal &Text = LateType.Source->Class->Name;
      Draft.note(C.Reports.find(Text, Text.Value), Note);
    } else {
      Draft.note(LateType.At, Note);
    }
  }

  /// Whether the name comes from the arguments of \p Macro, so that checkMacro
  /// reports it there.
  static bool isFromArguments(const WrapperBind *Macro, StringRef Name) {
    bool IsArgument =
        Macro && Macro->needsHandle() && Name == engine::HandleTypeName;
    if (Macro)
      for (const ScriptArgument &Script : Macro->ScriptTypes)
        forEachType(Script.Syntax, [&](const script::Type &ScriptType) {
          IsArgument |= ScriptType.Name == Name;
        });
    return IsArgument;
  }

  void checkBind(const Bind &Call) {
    std::optional<int64_t> Order = Call.When.Run->Order;
    if (!Order || *Order > LastOrder)
      return;
    SmallVector<StringRef, 4> CheckedNames;
    auto Check = [&](StringRef Name, bool IsBoundClass) {
      if (is_contained(CheckedNames, Name))
        return;
      CheckedNames.push_back(Name);
      auto LateType = findLate(Name, Call.Names, *Order, Call.When);
      if (LateType && !isFromArguments(Call.When.Run->Macro, Name))
        explain(C.Reports.add(CheckId::RegistrationOrder,
                              IsBoundClass ? Site::className(*Call.Class, &Call)
                                           : Site::token(Call, Name),
                              describeUse(Name, *Order, Call.When, *LateType)),
                Name, *Order, Call.When, *LateType);
    };
    // Every call on a class that is not registered yet fails. They all report
    // at the class name, and so become one finding.
    if (Call.Class && Call.Class->IsExisting && Call.Class->Name)
      Check(Call.Class->baseName(), /*IsBoundClass=*/true);
    if (Call.Syntax->Error)
      return;
    NameContext Context = NameContext::of(C.Types, Call);
    forEachType(*Call.Syntax, [&](const script::Type &ScriptType) {
      if (ScriptType.Builtin == script::Primitive::None &&
          !Context.isWildcard(ScriptType.Name))
        Check(ScriptType.Name, /*IsBoundClass=*/false);
    });
  }

  /// The order and moment at which a BIND first names a type, or nothing if
  /// that is not known. If its expansion does not show one, the usual order of
  /// a BIND is assumed.
  static std::optional<std::pair<int64_t, Moment>>
  firstUse(StringRef Name, ArrayRef<const Bind *> Expansion) {
    std::optional<std::pair<int64_t, Moment>> First;
    const Bind *Last = nullptr;
    for (const Bind *Call : Expansion) {
      std::optional<int64_t> Order = Call->When.Run->Order;
      if (!Order)
        return std::nullopt;
      if (!Last || *Last->When.Run->Order <= *Order)
        Last = Call;
      forEachType(*Call->Syntax, [&](const script::Type &Type) {
        if (Type.Name == Name && (!First || *Order < First->first))
          First = {*Order, Call->When};
      });
    }
    if (First)
      return First;
    if (!Last)
      return std::pair(engine::WrapperMethodsOrder, Moment());
    return std::pair(*Last->When.Run->Order, Last->When);
  }

  void checkMacro(const WrapperBind &Macro, ArrayRef<const Bind *> Expansion) {
    int64_t FirstOrder = engine::WrapperMethodsOrder;
    for (const Bind *Call : Expansion)
      FirstOrder =
          std::min(FirstOrder, Call->When.Run->Order.value_or(FirstOrder));
    if (FirstOrder > LastOrder)
      return;
    StringSet<> CheckedNames;
    auto Check = [&](StringRef Name, const Argument &At) {
      auto Use = firstUse(Name, Expansion);
      if (!Use || !CheckedNames.insert(Name).second)
        return;
      auto [Order, When] = *Use;
      if (auto LateType = findLate(Name, Macro.Names, Order, When))
        explain(C.Reports
                    .add(CheckId::RegistrationOrder, Site::argument(Macro, At),
                         describeUse(Name, Order, When, *LateType))
                    .about(Name),
                Name, Order, When, *LateType);
    };
    for (const ScriptArgument &Script : Macro.ScriptTypes)
      forEachType(Script.Syntax, [&](const script::Type &ScriptType) {
        if (ScriptType.Builtin == script::Primitive::None)
          Check(ScriptType.Name, Script);
      });
    if (Macro.needsHandle())
      Check(engine::HandleTypeName, Macro.Name);
  }

  CheckContext &C;
  StringMap<const WrapperBind *> MacrosByType;
  DenseMap<const BindRun *, uint32_t> FirstComputedName;
  /// No type is registered after this order, so later binds need no look.
  int64_t LastOrder = engine::LastEngineOrder;
};

} // namespace

void checkRegistrationOrder(CheckContext &C) { OrderCheck(C).run(); }

} // namespace bindcheck
