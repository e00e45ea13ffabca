// A declaration string that the engine accepts, but that does not describe the
// C++ which it calls:
//
//   Door.Method("void Open(int Speed)", [](UDoor *Self) { ... });
//
// This file compares the call as a whole. Whether one script type fits one C++
// type is decided in rules/TypeRules.cpp, which script-type shares.

#include "engine/Binder.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "support/CheckContext.h"
#include "support/NameUses.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

namespace {

constexpr StringLiteral ShiftedArgumentsEffect =
    "at run time the arguments arrive in the wrong parameters";
constexpr StringLiteral NeverBuiltEffect =
    "at run time the script's value is never constructed";

/// A way in which a call as a whole does not fit its C++.
struct CallFault {
  StringRef Token;
  std::string Message;
  Effect Result;
  Location CppAt;
  std::string CppNote;
  /// The type that the bound class is taken for, if that is the fault.
  const CppType *OtherClass = nullptr;
};

/// Compares all but the declared types: the class, self, the hidden parameters
/// and the number of parameters.
class CallComparison {
public:
  CallComparison(const Bind &Call, const CppEntity &Target,
                 const TypeCatalog &Types)
      : Call(Call), Target(Target), Types(Types) {}

  std::vector<CallFault> run() {
    if (Target.Class)
      compareClass(*Target.Class, Target.At);
    if (!Call.isVariable())
      compareParameters();
    return std::move(Faults);
  }

private:
  void compareParameters() {
    const CallLayout Layout(Call, Target);
    const bool IsCountWrong = Layout.ArgumentCount != Target.Parameters.size();
    if (Layout.TakesMetadata && Call.TakesMetadata == Bind::Metadata::No &&
        (Syntax.IsCutShort || Syntax.HasGapInParameters))
      return addMissingMetadata(Target.Parameters[Layout.HasSelf]);
    if (Syntax.IsCutShort || (IsCountWrong && Syntax.HasGapInParameters))
      return;
    if (IsCountWrong)
      return addWrongCount(Layout);
    if (isMemberAsGlobal())
      return addMemberAsGlobal();
    if (takesSelfLast(Call, Target, Types))
      return addSelfLast();
    if (Layout.HasSelf)
      compareSelf(Target.Parameters.front());
    if (!Layout.Parameters)
      return addWrongMetadata(Target.Parameters[Layout.HasSelf]);
    ArrayRef<CppParameter> Rest = *Layout.Parameters;
    for (const script::Slot &Script : Syntax.Parameters) {
      if (takesAnyType(Script))
        compareAnyType(Script, Rest[0], Rest[1]);
      Rest = Rest.drop_front(takesAnyType(Script) ? 2 : 1);
    }
  }

  bool isMemberAsGlobal() const {
    return Call.BindKind == Bind::GlobalFunction && Target.Class;
  }

  void addMemberAsGlobal() {
    Faults.push_back({Name,
                      quote(Name) + " is a global function, but " +
                          describe(Target) + " is a member of " +
                          describe(*Target.Class) + " and needs an object",
                      {Severity::High, RefusedEffect},
                      Target.At,
                      describe(Target) + " is here"});
  }

  std::string describeMetadataRule() const {
    return ("its metadata parameter is passed only if a " +
            (Call.When.Run->HasPhase ? engine::MetadataModifierPattern
                                     : engine::MetadataFunctionPattern) +
            " call follows the bind")
        .str();
  }

  /// Whatever parameters a gap stands for, none can be the metadata.
  void addMissingMetadata(CppParameter Cpp) {
    Faults.push_back({Name,
                      describe(Target) + " takes " + describe(*Cpp.Type) +
                          ", but nothing asks the engine to pass that to " +
                          quote(Name),
                      {Severity::High, ShiftedArgumentsEffect},
                      Cpp.At,
                      describeMetadataRule()});
  }

  /// Whether the arguments that have a C++ parameter get to the right one.
  bool leadingArgumentsFit(const CallLayout &Layout) const {
    ArrayRef<CppParameter> Rest = Target.Parameters;
    auto Take = [&](auto Fits) {
      const bool IsRight = Rest.empty() || Fits(*Rest.front().Type);
      Rest = Rest.drop_front(!Rest.empty());
      return IsRight;
    };
    auto IsSelf = [&](const CppType &Cpp) {
      return engine::isErased(Cpp) || mayBeSelf(Call, Cpp.referent(), Types);
    };
    if ((Layout.HasSelf && !Take(IsSelf)) ||
        (Layout.HasMetadata ? !Take(engine::isErased) : Layout.TakesMetadata))
      return false;
    const NameContext Names = NameContext::of(Types, Call);
    return all_of(Syntax.Parameters, [&](const script::Slot &Script) {
      if (takesAnyType(Script))
        return Take(std::mem_fn(&CppType::isIndirect)) &&
               Take(engine::integerWidth);
      return Take([&](const CppType &Cpp) {
        return findMisfits(Script, &Cpp, Usage::Parameter, Names).empty();
      });
    });
  }

  Effect wrongCountEffect(const CallLayout &Layout) const {
    if (isMemberAsGlobal())
      return {Severity::High, RefusedEffect};
    if (Layout.ArgumentCount < Target.Parameters.size()) {
      // The engine's own code reads a parameter that is passed by value.
      auto IsUntouched = [](const CppParameter &Cpp) {
        return Cpp.IsUnused && Cpp.Type->isIndirect();
      };
      if (leadingArgumentsFit(Layout) &&
          all_of(Target.Parameters.drop_front(Layout.ArgumentCount),
                 IsUntouched))
        return {Severity::Low, "at run time the call works, but only because "
                               "the C++ never reads what is missing"};
      return {Severity::High, "at run time the missing arguments are read from "
                              "invalid pointers"};
    }
    if (!leadingArgumentsFit(Layout))
      return {Severity::High, ShiftedArgumentsEffect};
    if (Call.BindKind == Bind::Constructor && Target.Parameters.empty())
      return {Severity::High, NeverBuiltEffect};
    if (Syntax.Parameters.empty())
      return {Severity::Low, "at run time the call works, since the C++ has no "
                             "use for what it does not take"};
    return {Severity::Medium, DroppedArgumentsEffect};
  }

  void addSelfLast() {
    Faults.push_back(
        {Name,
         describe(Target) + " takes the self of " + quote(Name) +
             " last, but the engine passes it first",
         {Severity::High,
          "at run time each argument is read as its neighbour's type"},
         Target.Parameters.back().At,
         "self is taken here"});
  }

  void addWrongCount(const CallLayout &Layout) {
    size_t ScriptCount = Syntax.Parameters.size();
    size_t CppCount = Target.Parameters.size();
    std::string Message =
        quote(Name) + " declares " + countOf(ScriptCount, "parameter");
    SmallVector<StringRef, 3> Extras;
    if (Layout.HasSelf)
      Extras.push_back("self");
    if (Layout.HasMetadata)
      Extras.push_back("the metadata");
    if (any_of(Syntax.Parameters, takesAnyType))
      Extras.push_back("a type id for each '?&'");
    if (!Extras.empty())
      Message += ", so the engine passes " + utostr(Layout.ArgumentCount) +
                 " with " + join(Extras, " and ");
    Message += ", but " + describe(Target) + " takes " + utostr(CppCount);

    bool HasTooMany = Layout.ArgumentCount > CppCount;
    Faults.push_back(
        {HasTooMany && ScriptCount > 0
             ? Syntax.Parameters.take_back(Layout.ArgumentCount - CppCount)
                   .front()
                   .Text
             : Syntax.Close,
         Message, wrongCountEffect(Layout), Target.At,
         Layout.TakesMetadata && !Layout.HasMetadata
             ? describeMetadataRule()
             : describe(Target) + " is here"});
  }

  void addWrongMetadata(CppParameter Cpp) {
    Faults.push_back({Name,
                      "the engine passes " + quote(Name) +
                          " a function or type object first, but C++ takes " +
                          describe(*Cpp.Type) + " there",
                      {Severity::High, ConfusionEffect},
                      Cpp.At,
                      "the C++ parameter is here"});
  }

  void compareAnyType(const script::Slot &Script, CppParameter Address,
                      CppParameter TypeId) {
    bool IsTypeId = engine::integerWidth(*TypeId.Type) == 4 ||
                    TypeId.Type->is(CppType::Opaque);
    if (IsTypeId &&
        (Address.Type->isIndirect() || engine::isErased(*Address.Type)))
      return;
    Faults.push_back(
        {Script.DataType.Name,
         "parameter " + quote(Script.Name) +
             " is '?&', which arrives as a pointer and an 'int', but C++ "
             "takes " +
             describe(*Address.Type) + " and " + describe(*TypeId.Type),
         {Severity::High, ConfusionEffect},
         Address.At,
         "the C++ parameters are here"});
  }

  /// Returns whether an object of the bound class may be a \p Self.
  bool compareClass(const CppType &Self, Location At) {
    if (mayBeSelf(Call, Self, Types))
      return true;
    StringRef ClassName = Call.Class->baseName();
    CppType WithoutConst = Self;
    WithoutConst.IsConst = false;
    bool IsConstructor = Call.BindKind == Bind::Constructor;
    Faults.push_back({Name,
                      (IsConstructor ? "a constructor" : quote(Name)) +
                          " is bound to " + quote(ClassName) + ", but " +
                          (Target.Class ? describe(Target) + " is a member of "
                           : IsConstructor ? "its C++ address is that of "
                                           : "its C++ self is ") +
                          describe(WithoutConst) + ", an unrelated type",
                      otherClassEffect(), At == Location::None ? Target.At : At,
                      "the C++ side is here", &Self});
    return false;
  }

  Effect otherClassEffect() const {
    if (Call.FindsOwnMethod)
      return {Severity::Low, OwnMethodEffect};
    if (!Call.Built)
      return {Severity::High, ConfusionEffect};
    if (buildsAnotherClass())
      return otherBuiltEffect();
    if (!Call.OnlyBuilds)
      return {Severity::High, ConfusionEffect};
    return {Severity::Low, "at run time the right value is made, since the C++ "
                           "only builds " +
                               describe(*Call.Built) + " at the address"};
  }

  bool buildsAnotherClass() const {
    const CppType &Built = *Call.Built;
    if (!mayBeSelf(Call, Built, Types))
      return true;
    // A base leaves a part out, and a derived class does not fit. Where the
    // registration gives a size, that is for value-class to compare.
    const CppType *Class = NameContext::of(Types, Call).self().Cpp;
    return Class && Class->Size && Built.Size && Class->Size != Built.Size &&
           (Built.derivesFrom(*Class) ||
            (Class->derivesFrom(Built) && Call.OnlyBuilds)) &&
           none_of(Types.registrations(Call.Class->baseName()),
                   [](const Registration *Entry) {
                     return Entry->GivenSize.has_value();
                   });
  }

  Effect otherBuiltEffect() const {
    return {Severity::High, "at run time scripts take the bytes of " +
                                describe(*Call.Built) + " for their value"};
  }

  void addOtherBuilt() {
    const bool IsRelated = mayBeSelf(Call, *Call.Built, Types);
    Faults.push_back(
        {Name,
         "a constructor is bound to " + quote(Call.Class->baseName()) +
             ", but its C++ builds " + describe(*Call.Built) +
             (IsRelated ? ", which has another size" : ", an unrelated type"),
         otherBuiltEffect(), Target.At, "the C++ side is here", Call.Built});
  }

  void compareSelf(CppParameter Self) {
    const CppType &Type = *Self.Type;
    if (!engine::isErased(Type) && !compareClass(Type.referent(), Self.At))
      return;
    if (Call.Built && buildsAnotherClass())
      return addOtherBuilt();
    if (engine::isErased(Type) || Type.isIndirect() || Syntax.IsConst ||
        script::hasGap(Call.Text.Value.substr(Syntax.Close.begin() -
                                              Call.Text.Value.begin())))
      return;
    Faults.push_back(
        {Name,
         quote(Name) + " is not 'const', but C++ takes its self, " +
             describe(Type) + ", by value",
         Call.BindKind == Bind::Constructor
             ? Effect(Severity::High, NeverBuiltEffect)
             : Effect(Severity::Medium, "at run time the C++ changes a copy, "
                                        "and the changes are lost"),
         Self.At, "self is taken here"});
  }

  const Bind &Call;
  const CppEntity &Target;
  const TypeCatalog &Types;
  const script::Declaration &Syntax = *Call.Syntax;
  const StringRef Name = Syntax.Result.Name;
  std::vector<CallFault> Faults;
};

CallFault describeSwap(const SlotMisfit &First, const SlotMisfit &Second,
                       const CppEntity &Target) {
  return {First.Script->DataType.Name,
          "parameters " + quote(First.Script->Name) + " and " +
              quote(Second.Script->Name) + " are swapped: C++ takes " +
              describe(*First.Cpp) + " before " + describe(*Second.Cpp),
          {Severity::High,
           "at run time each of the two is read as the other's type"},
          First.Counterpart.At,
          describe(Target) + " takes them here"};
}

/// If the string fits the function behind a cast, only the cast can be wrong,
/// and that is for method-cast to report.
bool fitsRealFunction(const Bind &Call, const TypeCatalog &Types) {
  return Call.Cast && calledTarget(Call) &&
         CallComparison(Call, Call.Cast->RealFunction, Types).run().empty() &&
         compareTypes(Call, &Call.Cast->RealFunction, Types).empty();
}

/// `DIRECT_DELEGATE_TYPE("FVector", FOther)`. At start-up the header compares
/// only the kind and the size of the two.
void checkGivenName(CheckContext &C, const DelegateType &Line) {
  BumpPtrAllocator Scratch;
  const script::Declaration Syntax = engine::parseDeclaration(
      Line.GivenName.Value, script::Form::ParameterType, Scratch);
  if (Syntax.Error)
    return;
  for (const Misfit &Fault : findMisfits(
           Syntax.Result, Line.Type, Usage::Parameter, {C.Types, Line.Names})) {
    if (!Fault.is(Misfit::UnrelatedType) || C.WrongTypes.explains(Fault))
      continue;
    const CppType *Named = Fault.Sense.Cpp;
    const uint32_t Size =
        Named && Named->Size ? Named->Size : Line.NamesakeSize;
    const bool IsRefused =
        !Fault.isInElement() &&
        (Fault.Sense.is(Meaning::Enum) != Line.Type->is(CppType::Enum) ||
         Fault.Sense.is(Meaning::Object) != engine::isObjectClass(*Line.Type) ||
         (Fault.Sense.is(Meaning::Value) && Size && Size != Line.Type->Size));
    NameUse Use;
    Use.UseKind = NameUse::InDelegate;
    Use.Name = Fault.token();
    Use.Delegate = &Line;
    C.Reports
        .add(CheckId::SignatureMismatch, Use.site(),
             "a direct delegate's type " + explain(Fault).Problem)
        .effect(IsRefused ? Severity::Medium : Severity::High,
                IsRefused ? UnusableDelegateEffect : ConfusionEffect);
  }
}

} // namespace

void checkSignatureMismatch(CheckContext &C) {
  for (const DelegateType &Line : C.Model.DelegateTypes)
    if (Line.GivenName)
      checkGivenName(C, Line);
  for (const Bind &Call : C.Model.Binds) {
    if (!Call.Text || fitsRealFunction(Call, C.Types))
      continue;
    std::vector<CallFault> Faults;
    if (const CppEntity *Target = calledTarget(Call))
      Faults = CallComparison(Call, *Target, C.Types).run();
    const TypeFaults InTypes = C.BindFaults.lookup(&Call);
    if (!InTypes.Swap.empty())
      Faults.push_back(
          describeSwap(InTypes.Swap[0], InTypes.Swap[1], *Call.Target));

    for (const CallFault &Fault : Faults)
      C.Reports
          .add(CheckId::SignatureMismatch, Site::token(Call, Fault.Token),
               Fault.Message)
          .effect(Fault.Result)
          .followsFromRegistration(
              Fault.OtherClass &&
              C.WrongTypes.explains(Call.Class->baseName(), *Fault.OtherClass))
          .note(Fault.CppAt, Fault.CppNote);
    for (const SlotMisfit &Fault : InTypes.Misfits)
      if (!Fault.isAboutFloat() && !Fault.isBadSyntax())
        reportMisfit(C, CheckId::SignatureMismatch, Call, Fault,
                     explain(Fault, Call.Syntax->IsConst));
  }
}

} // namespace bindcheck
