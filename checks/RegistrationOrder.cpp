#include "Check.h"
#include "model/KnownNames.h"
#include "script/EngineTypes.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {
namespace {

/// The earliest registration of a type that comes too late for a use.
struct LateRegistration {
  int64_t Order = INT64_MAX;
  /// Null for the engine's, the option's, and a BIND's that was not seen.
  const Registration *Seen = nullptr;
  Location At = Location::None;
  StringRef By;
};

class OrderCheck {
public:
  explicit OrderCheck(CheckContext &C) : C(C) {
    for (const WrapperBind &Each : C.Known.WrapperBinds)
      MacrosByType[Each.TypeName] = &Each;
    for (const Registration &Each : C.Known.Registrations) {
      Latest = std::max(Latest, Each.When.Run->Order.value_or(Latest));
      if (!Each.Class->Name)
        FirstNameless.try_emplace(Each.When.Run, Each.When.Sequence);
    }
    for (const auto &[Name, Order] : C.Opts.RegisteredTypes)
      Latest = std::max(Latest, Order);
  }

  void run() {
    DenseMap<const WrapperBind *, std::vector<const Bind *>> Expansions;
    for (const Bind &Each : C.Known.Binds) {
      if (const WrapperBind *Macro = Each.When.Run->Macro)
        Expansions[Macro].push_back(&Each);
      checkBind(Each);
    }
    for (const WrapperBind &Each : C.Known.WrapperBinds)
      checkMacro(Each, Expansions[&Each]);
  }

private:
  /// Nothing if the type is there in time, or may be.
  std::optional<LateRegistration> findLate(StringRef Name,
                                           const NameScope *Names,
                                           int64_t Order, Moment Use) const {
    LateRegistration First;
    for (const Registration *Each : C.Types.registrations(Name)) {
      const Moment &When = Each->When;
      if (!When.Run->Order ||
          (When.Run == Use.Run && When.Sequence < Use.Sequence))
        return std::nullopt;
      if (*When.Run->Order < First.Order)
        First = {*When.Run->Order, Each, When.Run->At, ""};
    }
    const WrapperBind *Macro = MacrosByType.lookup(Name);
    if (Macro && !First.Seen)
      First = {WrapperTypeOrder, nullptr, Macro->Name.At, ""};
    auto Option = C.Opts.RegisteredTypes.find(Name);
    if (Option != C.Opts.RegisteredTypes.end() && Option->second < First.Order)
      First = {Option->second, nullptr, Location::None,
               ", by the option 'registered-types'"};

    bool IsEngines = First.Order == INT64_MAX;
    if (Order > (IsEngines ? script::LastEngineOrder : First.Order))
      return std::nullopt;
    NamedType Cpp = Names ? Names->lookup(Name) : NamedType();
    if (IsEngines) {
      std::optional<int64_t> Engine = script::engineOrder(Name, Cpp);
      // A bind that registers types under computed names may be the engine's
      // own.
      auto Nameless = FirstNameless.find(Use.Run);
      if (!Engine || (*Engine == Order && Nameless != FirstNameless.end() &&
                      Nameless->second < Use.Sequence))
        return std::nullopt;
      First = {*Engine, nullptr, Location::None, ", by the engine"};
    }
    if (First.Order < Order || (Cpp.Type && C.Types.hasComputedName(*Cpp.Type)))
      return std::nullopt;
    return First;
  }

  static std::string describeUse(StringRef Name, int64_t Order, Moment Use,
                                 const LateRegistration &Late) {
    std::string Message = quote(Name) + " is used at order " + itostr(Order);
    if (Late.Seen && Late.Seen->When.Run == Use.Run)
      return Message + ", before the same bind registers it";
    if (Late.Order == Order)
      return Message + ", the same order at which it is registered" +
             Late.By.str();
    return Message + ", but is not registered until order " +
           itostr(Late.Order) + Late.By.str();
  }

  void explain(Report &Added, StringRef Name, int64_t Order, Moment Use,
               const LateRegistration &Late) const {
    bool IsTie =
        Late.Order == Order && !(Late.Seen && Late.Seen->When.Run == Use.Run);
    Added.effect(IsTie ? "binds of one order run in no fixed sequence; if this "
                         "one runs first, its registration fails at start-up"
                       : "at start-up the registration fails, and scripts do "
                         "not see the member");
    std::string Note = quote(Name) + " is registered here";
    if (Late.Seen && !Late.Seen->When.Run->Macro) {
      const Literal &Text = Late.Seen->Class->Name;
      Added.note(C.Out.find(Text, Text.Value), Note);
    } else {
      Added.note(Late.At, Note);
    }
  }

  /// Whether checkMacro answers for this name in a BIND's expansion.
  static bool isMacrosOwn(const WrapperBind *Macro, StringRef Name) {
    bool IsOwn = Macro && Macro->needsHandle() && Name == HandleTypeName;
    if (Macro)
      for (const ScriptArgument &Script : Macro->ScriptTypes)
        forEachType(Script.Parsed, [&](const script::Type &Each) {
          IsOwn |= Each.Name == Name;
        });
    return IsOwn;
  }

  void checkBind(const Bind &In) {
    std::optional<int64_t> Order = In.When.Run->Order;
    if (!Order || *Order > Latest)
      return;
    SmallVector<StringRef, 4> Done;
    auto Check = [&](const Literal &Text, StringRef Name) {
      if (is_contained(Done, Name))
        return;
      Done.push_back(Name);
      auto Late = findLate(Name, In.Names, *Order, In.When);
      if (Late && !isMacrosOwn(In.When.Run->Macro, Name))
        explain(C.Out.add(CheckId::RegistrationOrder, In, Text, Name,
                          describeUse(Name, *Order, In.When, *Late)),
                Name, *Order, In.When, *Late);
    };
    // A class that is not there yet fails every call, but is one fault.
    if (In.Class && In.Class->IsExisting && In.Class->Name)
      Check(In.Class->Name, In.Class->baseName());
    if (In.Parsed->Error)
      return;
    script::NameContext Context = script::NameContext::of(C.Types, In);
    forEachType(*In.Parsed, [&](const script::Type &Each) {
      if (Each.Builtin == script::Primitive::None &&
          !Context.isWildcard(Each.Name))
        Check(In.Text, Each.Name);
    });
  }

  /// When a BIND first names a type: by its expansion if that can be read, and
  /// otherwise by the pattern. Nothing when its order is not known.
  static std::optional<std::pair<int64_t, Moment>>
  firstUse(StringRef Name, ArrayRef<const Bind *> Expansion) {
    std::optional<std::pair<int64_t, Moment>> First;
    std::optional<int64_t> Last;
    for (const Bind *Each : Expansion) {
      std::optional<int64_t> Order = Each->When.Run->Order;
      if (!Order)
        return std::nullopt;
      Last = std::max(Last, Order);
      forEachType(*Each->Parsed, [&](const script::Type &Type) {
        if (Type.Name == Name && (!First || *Order < First->first))
          First = {*Order, Each->When};
      });
    }
    if (First)
      return First;
    return std::pair(Last.value_or(WrapperMethodsOrder), Moment());
  }

  void checkMacro(const WrapperBind &Macro, ArrayRef<const Bind *> Expansion) {
    int64_t Earliest = WrapperMethodsOrder;
    for (const Bind *Each : Expansion)
      Earliest = std::min(Earliest, Each->When.Run->Order.value_or(Earliest));
    if (Earliest > Latest)
      return;
    StringSet<> Done;
    auto Check = [&](StringRef Name, const Argument &At) {
      auto Use = firstUse(Name, Expansion);
      if (!Use || !Done.insert(Name).second)
        return;
      auto [Order, When] = *Use;
      if (auto Late = findLate(Name, Macro.Names, Order, When))
        explain(C.Out.add(CheckId::RegistrationOrder, At.At,
                          describeUse(Name, Order, When, *Late)),
                Name, Order, When, *Late);
    };
    for (const ScriptArgument &Script : Macro.ScriptTypes)
      forEachType(Script.Parsed, [&](const script::Type &Each) {
        if (Each.Builtin == script::Primitive::None)
          Check(Each.Name, Script);
      });
    if (Macro.needsHandle())
      Check(HandleTypeName, Macro.Name);
  }

  CheckContext &C;
  StringMap<const WrapperBind *> MacrosByType;
  DenseMap<const BindRun *, uint32_t> FirstNameless;
  /// No type is registered after this order, so later binds need no look.
  int64_t Latest = script::LastEngineOrder;
};

} // namespace

void checkRegistrationOrder(CheckContext &C) { OrderCheck(C).run(); }

} // namespace bindcheck
