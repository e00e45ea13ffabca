// A declaration string that the engine accepts, but that does not describe the
// C++ which it calls:
//
//   Door.Method("void Open(int Speed)", [](UDoor *Self) { ... });
//
// This file compares the call as a whole. Whether one script type fits one C++
// type is decided in rules/TypeRules.cpp, which script-type shares.

#include "engine/Binder.h"
#include "engine/Layout.h"
#include "support/CheckContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck {

namespace {

/// A way in which a call as a whole does not fit its C++.
struct CallFault {
  StringRef Token;
  std::string Message;
  StringRef Effect;
  Location CppAt;
  std::string CppNote;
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
    if (Syntax.IsCutShort || (IsCountWrong && Syntax.HasGapInParameters))
      return;
    if (IsCountWrong)
      return addWrongCount(Layout);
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

  void addSelfLast() {
    Faults.push_back(
        {Name,
         describe(Target) + " takes the self of " + quote(Name) +
             " last, but the engine passes it first",
         "at run time each argument is read as its neighbour's type",
         Target.Parameters.back().At, "self is taken here"});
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
         Message,
         HasTooMany ? "at run time the extra arguments are dropped"
                    : "at run time the missing arguments are read from invalid "
                      "pointers",
         Target.At,
         Layout.TakesMetadata && !Layout.HasMetadata
             ? ("its metadata parameter is passed only if a " +
                (Call.When.Run->HasPhase ? engine::MetadataModifierPattern
                                         : engine::MetadataFunctionPattern) +
                " call follows the bind")
                   .str()
             : describe(Target) + " is here"});
  }

  void addWrongMetadata(CppParameter Cpp) {
    Faults.push_back({Name,
                      "the engine passes " + quote(Name) +
                          " a function or type object first, but C++ takes " +
                          describe(*Cpp.Type) + " there",
                      ConfusionEffect, Cpp.At, "the C++ parameter is here"});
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
         ConfusionEffect, Address.At, "the C++ parameters are here"});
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
                      ConfusionEffect, At == Location::None ? Target.At : At,
                      "the C++ side is here"});
    return false;
  }

  void compareSelf(CppParameter Self) {
    const CppType &Type = *Self.Type;
    if (engine::isErased(Type) || !compareClass(Type.referent(), Self.At) ||
        Type.isIndirect() || Syntax.IsConst ||
        script::hasGap(Call.Text.Value.substr(Syntax.Close.begin() -
                                              Call.Text.Value.begin())))
      return;
    Faults.push_back(
        {Name,
         quote(Name) + " is not 'const', but C++ takes its self, " +
             describe(Type) + ", by value",
         "at run time the C++ changes a copy, and the changes are lost",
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
          "at run time each of the two is read as the other's type",
          First.Counterpart.At, describe(Target) + " takes them here"};
}

/// If the string fits the function behind a cast, only the cast can be wrong,
/// and that is for method-cast to report.
bool fitsRealFunction(const Bind &Call, const TypeCatalog &Types) {
  return Call.Cast && calledTarget(Call) &&
         CallComparison(Call, Call.Cast->RealFunction, Types).run().empty() &&
         compareTypes(Call, &Call.Cast->RealFunction, Types).empty();
}

} // namespace

void checkSignatureMismatch(CheckContext &C) {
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
          .effect(Fault.Effect)
          .note(Fault.CppAt, Fault.CppNote);
    for (const SlotMisfit &Fault : InTypes.Misfits)
      if (!Fault.isAboutFloat() && !Fault.isBadSyntax())
        reportMisfit(C, CheckId::SignatureMismatch, Call, Fault,
                     explain(Fault));
  }
}

} // namespace bindcheck
