// A base class in script where the C++ needs a derived one, or the reverse for
// a result. The engine hands the address on, and casts nothing:
//
//   Weapon.Method("void Give(AActor To)", [](AWeapon *Self, APawn *To) {});

#include "engine/Layout.h"
#include "engine/Types.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

/// Which way a value goes.
enum class Flow : bool { ToCpp, ToScript };

/// Whether code for \p Derived can go wrong on a mere \p Base. A struct that
/// only adds functions, as FVector_NetQuantize does, is as good as its base.
bool needsMoreThan(const CppType &Derived, const CppType &Base) {
  if (!Derived.derivesFrom(Base))
    return false;
  return engine::isObjectClass(Derived) || Derived.AddsData ||
         any_of(Derived.Bases, [&](const CppType *Between) {
           return Between->AddsData && Between->derivesFrom(Base);
         });
}

std::string nameOf(const CppType &Class) {
  CppType WithoutConst = Class;
  WithoutConst.IsConst = false;
  return quote(spell(WithoutConst));
}

struct Downcast {
  StringRef Token;
  /// What Token stands for.
  const CppType *Script;
  const CppType *Cpp;
};

std::optional<Downcast> findDowncast(const script::Type &Script,
                                     const CppType &Whole, Flow Way,
                                     const NameContext &Context) {
  if (Script.Builtin != script::Primitive::None)
    return std::nullopt;
  const CppType *Cpp = &Whole;
  while (Cpp->Pointee)
    Cpp = Cpp->Pointee;
  if (!Script.Arguments.empty()) {
    // TSubclassOf and the soft pointers test the class when they are read.
    const engine::EngineTemplate *Template =
        engine::findEngineTemplate(Script.Name);
    if (Template && Cpp->Name == Script.Name &&
        (Template->HoldsValues || Script.Name == engine::ObjectPtrName ||
         Script.Name == engine::WeakPtrName))
      for (auto [Argument, CppArgument] : zip(Script.Arguments, Cpp->Arguments))
        if (auto Found = findDowncast(Argument, *CppArgument, Way, Context))
          return Found;
    return std::nullopt;
  }
  if (const CppType *Class = engine::objectPtrTarget(*Cpp))
    Cpp = Class;
  if (!Cpp->is(CppType::Record) || Cpp->Name == Script.Name)
    return std::nullopt;
  const Meaning Sense = Context.meaning(Script);
  if (!Sense.Cpp || Sense.is(Meaning::Template) ||
      !(Way == Flow::ToCpp ? needsMoreThan(*Cpp, *Sense.Cpp)
                           : needsMoreThan(*Sense.Cpp, *Cpp)))
    return std::nullopt;
  return Downcast{Script.Name, Sense.Cpp, Cpp};
}

/// Nothing for a reference that either side may write.
std::optional<Flow> flowOf(const script::Slot &Script, const CppType &Cpp) {
  const CppType &Referent = Cpp.referent();
  const bool IsObjectItself = Referent.is(CppType::Record) &&
                              Script.DataType.Arguments.empty() &&
                              !engine::objectPtrTarget(Referent);
  if (IsObjectItself || !Cpp.isIndirect() || Referent.IsConst ||
      !Script.isReference() || Script.Mode == script::Passing::In ||
      (Script.DataType.IsConst && !Script.DataType.Arguments.empty()))
    return Flow::ToCpp;
  return Script.Mode == script::Passing::Out ? std::optional(Flow::ToScript)
                                             : std::nullopt;
}

/// The class that the C++ needs its object to have. A cast of the member
/// pointer changes nothing about that.
const CppType *neededSelf(const Bind &Call) {
  if (Call.OverriddenClass)
    return Call.OverriddenClass;
  return Call.self() && Call.Cast && Call.Cast->RealFunction.Class
             ? Call.Cast->RealFunction.Class
             : Call.self();
}

std::string describeFault(const Downcast &Found, Flow Way) {
  return " is " + quote(Found.Token) + " in script, but C++ " +
         (Way == Flow::ToCpp ? "needs the derived class "
                             : "gives only its base class ") +
         nameOf(*Found.Cpp);
}

std::string describeEffect(const Downcast &Found, Flow Way) {
  return Way == Flow::ToCpp
             ? "at run time a script can give any " + quote(Found.Token) +
                   ", and C++ uses it as " + nameOf(*Found.Cpp) +
                   " with no check"
             : "at run time C++ can give any " + nameOf(*Found.Cpp) +
                   ", and scripts use it as " + quote(Found.Token) +
                   " with no check";
}

class DowncastCheck {
public:
  explicit DowncastCheck(CheckContext &C) : C(C) {}

  void run() {
    for (const Bind &Call : C.Model.Binds) {
      if (!calledTarget(Call) || Call.When.Run->Macro)
        continue;
      noteSelf(Call);
      if (Call.Text)
        checkDeclaration(Call);
    }
    for (const auto &[Class, Members] : Binders)
      checkSelves(*Class, Members);
    for (const WrapperBind &Macro : C.Model.WrapperBinds)
      checkMacro(Macro);
  }

private:
  struct Selves {
    size_t Count = 0;
    /// The binds whose C++ needs more than the bound class has.
    SmallVector<const Bind *, 1> Derived;
  };

  void noteSelf(const Bind &Call) {
    const CppType *Self = neededSelf(Call);
    // What a constructor builds is for value-class to judge.
    if (!Self || !Call.Class || Call.BindKind == Bind::Constructor)
      return;
    Selves &Members = Binders[Call.Class];
    ++Members.Count;
    if (Self->Bases.empty() || Self->Name == Call.Class->Name.Value)
      return;
    const CppType *Class = NameContext::of(C.Types, Call).self().Cpp;
    if (Class && needsMoreThan(*Self, *Class) &&
        !takesSelfLast(Call, *Call.Target, C.Types))
      Members.Derived.push_back(&Call);
  }

  /// Whether scripts can neither make a \p Name nor get one from a bind. Then
  /// C++ hands them each one as an argument, and knows what it is.
  bool isOnlyHandedIn(StringRef Name) const {
    const ArrayRef<const Registration *> Entries = C.Types.registrations(Name);
    if (Entries.empty() || Entries.front()->Flags.IsPod != false ||
        Entries.front()->MayBeBoundStruct)
      return false;
    return none_of(C.Model.Binds, [&](const Bind &Call) {
      const bool Makes =
          Call.BindKind == Bind::Constructor || Call.BindKind == Bind::Factory;
      return Makes ? Call.Class && Call.Class->Name.Value == Name
                   : Call.Syntax->Result.Text.contains(Name);
    });
  }

  /// If most binds on a class need a derived one, the class is what is wrong.
  void checkSelves(const BoundClass &Class, const Selves &Members) {
    if (Members.Derived.empty())
      return;
    const bool IsHarmless = isOnlyHandedIn(Class.Name.Value);
    const bool IsClassWrong =
        Members.Derived.size() > 1 &&
        (IsHarmless || Members.Derived.size() * 2 > Members.Count);
    const std::string Name = quote(Class.Name.Value);
    for (const Bind *Call : Members.Derived) {
      const std::string Needed = nameOf(*neededSelf(*Call));
      const std::string Subject =
          IsClassWrong ? countOf(Members.Derived.size(), "member") + " are"
          : Call->Text ? quote(Call->Syntax->Result.Name) + " is"
                       : "a member is";
      const Effect Result =
          IsHarmless
              ? Effect(Severity::Low,
                       "scripts cannot make a " + Twine(Name) +
                           ", so this works as long as C++ only hands them a " +
                           Needed)
              : Effect(Severity::High, "at run time a script can use any " +
                                           Twine(Name) +
                                           ", and C++ takes it for " + Needed +
                                           " with no check");
      C.Reports
          .add(CheckId::UnsafeDowncast,
               IsClassWrong ? Site::className(Class) : Site::name(*Call),
               Twine(Subject) + " bound to " + Name +
                   ", but C++ needs the derived class " + Needed)
          .effect(Result.Harm, Result.Text)
          .note(Call->Target->At, describe(*Call->Target) + " is here");
      if (IsClassWrong)
        return;
    }
  }

  /// Whether all that is known of \p Object is a base of the script's result.
  bool isLessThanDeclared(const Bind &Call,
                          const ReturnedObject &Object) const {
    const NameContext Context = NameContext::of(C.Types, Call);
    // What the script has handed in has the class that the script says.
    const CppType *Class = Object.Class;
    const CallLayout Layout(Call, *Call.Target);
    if (Object.IsThis || (Layout.HasSelf && Object.ParameterIndex == 0U))
      Class = Context.self().Cpp;
    else if (Object.ParameterIndex)
      for (auto [Script, Cpp] : Layout.pairs(Call))
        if (Cpp == Call.Target->Parameters.begin() + *Object.ParameterIndex)
          Class = Context.meaning(Script->DataType).Cpp;
    if (const CppType *Held = Class ? engine::objectPtrTarget(*Class) : nullptr)
      Class = Held;
    const CppType *Declared = Context.meaning(Call.Syntax->Result.DataType).Cpp;
    return Class && Declared && needsMoreThan(*Declared, *Class);
  }

  void checkDeclaration(const Bind &Call) {
    const CppEntity &Target = *Call.Target;
    const script::Slot &Result = Call.Syntax->Result;
    const CppParameter Cpp{Target.Type, Target.At};
    if (Call.isVariable()) {
      // A struct is there as a whole, but a pointer can be given a new value.
      const bool CanBeAssigned =
          !Result.DataType.IsConst && (Target.Type->is(CppType::Pointer) ||
                                       !Target.Type->Arguments.empty());
      if (!checkSlot(Call, Result, Cpp, Flow::ToScript) && CanBeAssigned)
        checkSlot(Call, Result, Cpp, Flow::ToCpp);
      return;
    }
    if (Call.Returned.empty() ||
        any_of(Call.Returned, [&](const ReturnedObject &Object) {
          return isLessThanDeclared(Call, Object);
        }))
      checkSlot(Call, Result, Cpp, Flow::ToScript);
    for (auto [Script, Parameter] : CallLayout(Call, Target).pairs(Call))
      if (const std::optional<Flow> Way = flowOf(*Script, *Parameter->Type))
        checkSlot(Call, *Script, *Parameter, *Way);
  }

  bool checkSlot(const Bind &Call, const script::Slot &Script, CppParameter Cpp,
                 Flow Way) {
    const std::optional<Downcast> Found = findDowncast(
        Script.DataType, *Cpp.Type, Way, NameContext::of(C.Types, Call));
    if (!Found || Script.IsAdaptive || Script.HasGap ||
        C.hasMisfit(Call, Script) ||
        takesSelfLast(Call, *Call.Target, C.Types) ||
        !C.BindFaults.lookup(&Call).Swap.empty())
      return false;
    // A name that is registered for the wrong class is one mistake.
    if (Found->Token != Found->Script->Name &&
        Found->Token != Found->Script->Alias &&
        !Renamed.insert(Found->Token).second)
      return true;
    const StringRef Noun = &Script != &Call.Syntax->Result   ? "parameter "
                           : Call.BindKind == Bind::Property ? "property "
                           : Call.isVariable()               ? "variable "
                                                             : "the result of ";
    // Few scripts ever assign to a property, and then mostly what it needs.
    const bool IsAssignment = Call.isVariable() && Way == Flow::ToCpp;
    C.Reports
        .add(CheckId::UnsafeDowncast, Site::token(Call, Found->Token),
             Noun + quote(Script.Name) + describeFault(*Found, Way))
        .effect(IsAssignment ? Severity::Medium : Severity::High,
                describeEffect(*Found, Way))
        .note(Cpp.At, "the C++ side is here");
    return true;
  }

  /// A script gives a BIND's parameters when it calls the delegate.
  void checkMacro(const WrapperBind &Macro) {
    auto IsOfMacro = [&](const auto &Fault) { return Fault.Macro == &Macro; };
    const Wrapper *Wrapped = Macro.BoundWrapper;
    if (!Wrapped || Wrapped->Parameters.size() != Macro.Parameters.size())
      return;
    for (auto [Script, Cpp, Original] :
         zip(Macro.ScriptTypes, Macro.Parameters, Wrapped->Parameters)) {
      const script::Slot &Slot = Script.Syntax.Result;
      if (Script.Syntax.Error || !Cpp.Type || !Original.Type ||
          !isSameType(*Cpp.Type, *Original.Type) ||
          flowOf(Slot, *Cpp.Type) != Flow::ToCpp)
        continue;
      const std::optional<Downcast> Found = findDowncast(
          Slot.DataType, *Cpp.Type, Flow::ToCpp, {C.Types, Macro.Names});
      if (Found && none_of(C.MacroFaults.Singles, IsOfMacro) &&
          none_of(C.MacroFaults.Reorderings, IsOfMacro))
        C.Reports
            .add(CheckId::UnsafeDowncast, Site::argument(Macro, Script),
                 "parameter " + quote(Cpp.Name.Text) +
                     describeFault(*Found, Flow::ToCpp))
            .about("parameter " + Cpp.Name.Text)
            .effect(Severity::High, describeEffect(*Found, Flow::ToCpp))
            .note(Cpp.TypeArgument.At,
                  "its C++ type is " + quote(Cpp.TypeArgument.Text));
    }
  }

  CheckContext &C;
  MapVector<const BoundClass *, Selves> Binders;
  StringSet<> Renamed;
};

} // namespace

void checkUnsafeDowncast(CheckContext &C) {
  if (C.Opts.Checks.contains(CheckId::UnsafeDowncast))
    DowncastCheck(C).run();
}

} // namespace bindcheck
