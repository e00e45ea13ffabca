#include "judge/Signatures.h"
#include "Spelling.h"
#include "script/EngineTypes.h"
#include "script/Layout.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {
namespace {

using script::isMetadata;
using script::Misfit;
using script::Role;
using script::Slot;

bool takesAnyType(const Slot &Parameter) {
  return Parameter.Of.Builtin == script::Primitive::Any;
}

class SignatureJudge {
public:
  SignatureJudge(const Bind &Bound, const CppEntity *Target,
                 const script::TypeCatalog &Types,
                 std::vector<SignatureFault> &Faults)
      : Bound(Bound), Parsed(*Bound.Parsed), Target(Target),
        Context(script::NameContext::of(Types, Bound)), Faults(Faults) {}

  void run() {
    CppParameter Result;
    if (Target)
      Result = {Target->Type, Target->At};
    compare(Parsed.Result, Result,
            Bound.isVariable() ? Role::Variable : Role::Result);
    if (Target && Target->Class)
      compareClass(*Target->Class);
    if (Bound.isVariable())
      return;

    std::optional<ArrayRef<CppParameter>> Rest;
    if (Target)
      Rest = declaredParameters();
    size_t Before = Faults.size();
    SmallVector<std::pair<const Slot *, CppParameter>, 2> Misfitting;
    for (const Slot &Parameter : Parsed.Parameters) {
      size_t SoFar = Faults.size();
      compare(Parameter, Rest ? Rest->front() : CppParameter(),
              Role::Parameter);
      if (!Rest)
        continue;
      if (Faults.size() > SoFar)
        Misfitting.emplace_back(&Parameter, Rest->front());
      if (takesAnyType(Parameter))
        compareAnyType(Parameter, (*Rest)[0], (*Rest)[1]);
      Rest = Rest->drop_front(takesAnyType(Parameter) ? 2 : 1);
    }
    if (Misfitting.size() != 2 || Faults.size() != Before + 2)
      return;
    auto [First, FirstCpp] = Misfitting[0];
    auto [Second, SecondCpp] = Misfitting[1];
    if (!belongsTo(*First, SecondCpp) || !belongsTo(*Second, FirstCpp))
      return;
    Faults.resize(Before);
    add(First->Of.Name,
        "parameters " + quote(First->Name) + " and " + quote(Second->Name) +
            " are swapped: C++ takes " + describe(*FirstCpp.Type) + " before " +
            describe(*SecondCpp.Type),
        "at run time each of the two is read as the other's type", FirstCpp.At,
        targetName() + " takes them here");
  }

private:
  /// Whether \p Script, which does not fit where it stands, is meant for \p
  /// Cpp. Two numbers of the wrong widths are as likely to be two faults, so
  /// there the names have to tell.
  bool belongsTo(const Slot &Script, CppParameter Cpp) const {
    auto IsNumber = [](const Slot &Each) {
      return Each.Of.Builtin != script::Primitive::None;
    };
    bool IsNamedElsewhere =
        any_of(Target->Parameters, [&](const CppParameter &Each) {
          return Each.Name == Script.Name && Each.Name != Cpp.Name;
        });
    return findMisfits(Script, Cpp.Type, Role::Parameter, Context).empty() &&
           !IsNamedElsewhere &&
           (Script.Name == Cpp.Name || !all_of(Parsed.Parameters, IsNumber));
  }

  std::string targetName() const {
    return Target->Name.empty() ? "the C++ function" : quote(Target->Name);
  }

  void add(StringRef Token, std::string Message, StringRef Effect, Location At,
           std::string Note) {
    Faults.push_back({&Bound,
                      {Misfit::Harmful, Token, std::move(Message), Effect, {}},
                      At,
                      std::move(Note)});
  }

  void compare(const Slot &Script, CppParameter Cpp, Role As) {
    for (Misfit &Each : findMisfits(Script, Cpp.Type, As, Context)) {
      std::string Subject = As == Role::Result      ? "the result of "
                            : As == Role::Parameter ? "parameter "
                            : Bound.BindKind == Bind::Property ? "property "
                                                               : "variable ";
      Each.Problem = Subject + quote(Script.Name) + " " + Each.Problem;
      std::string Note;
      if (Cpp.Type)
        Note = targetName() +
               (As == Role::Result      ? " returns "
                : As == Role::Parameter ? " takes "
                                        : " is declared as ") +
               describe(*Cpp.Type);
      Faults.push_back({&Bound, std::move(Each), Cpp.At, std::move(Note)});
    }
  }

  /// The C++ parameters after self and metadata, if their number is right.
  std::optional<ArrayRef<CppParameter>> declaredParameters() {
    ArrayRef<CppParameter> All = Target->Parameters;
    size_t Self = Bound.takesSelf() && !Target->Class ? 1 : 0;
    size_t Declared =
        Parsed.Parameters.size() + count_if(Parsed.Parameters, takesAnyType);
    bool LooksLikeMetadata = All.size() > Self && isMetadata(*All[Self].Type);
    bool HasMetadata = Bound.TakesMetadata == Bind::Metadata::Yes ||
                       (Bound.TakesMetadata == Bind::Metadata::Unknown &&
                        LooksLikeMetadata && All.size() > Self + Declared);
    size_t Hidden = Self + (HasMetadata ? 1 : 0);
    if (All.size() != Hidden + Declared) {
      addCountFault(Self != 0, HasMetadata, Declared, LooksLikeMetadata);
      return std::nullopt;
    }
    if (Self)
      compareSelf(All.front());
    if (HasMetadata && !All[Self].Type->isIndirect()) {
      add(Parsed.Result.Name,
          "the engine passes " + quote(Parsed.Result.Name) +
              " a function or type object first, but C++ takes " +
              describe(*All[Self].Type) + " there",
          script::ConfusionEffect, All[Self].At, "the C++ parameter is here");
      return std::nullopt;
    }
    return All.drop_front(Hidden);
  }

  void addCountFault(bool HasSelf, bool HasMetadata, size_t Declared,
                     bool LooksLikeMetadata) {
    size_t Taken = Target->Parameters.size();
    size_t Passed = Declared + HasSelf + HasMetadata;
    std::string Message = quote(Parsed.Result.Name) + " declares " +
                          countOf(Parsed.Parameters.size(), "parameter");
    if (Passed != Parsed.Parameters.size()) {
      Message += ", so the engine passes " + std::to_string(Passed) + " with";
      StringRef Joint = " ";
      for (auto [IsThere, What] :
           {std::pair(HasSelf, "self"), std::pair(HasMetadata, "the metadata"),
            std::pair(Declared != Parsed.Parameters.size(),
                      "a type id for each '?&'")})
        if (IsThere)
          Message += std::exchange(Joint, " and ").str() + What;
    }
    Message += ", but " + targetName() + " takes " + std::to_string(Taken);

    StringRef Token = Parsed.Close;
    if (Passed > Taken && !Parsed.Parameters.empty())
      Token = Parsed.Parameters.take_back(Passed - Taken).front().Text;
    add(Token, Message,
        Passed > Taken
            ? "at run time the extra arguments are dropped"
            : "at run time the missing arguments are read from wild pointers",
        Target->At,
        LooksLikeMetadata && !HasMetadata
            ? "its metadata parameter is passed only if a "
              "PreviousBindPass...AsFirstParam() call follows the bind"
            : targetName() + " is here");
  }

  void compareAnyType(const Slot &Script, CppParameter Address,
                      CppParameter TypeId) {
    bool IsTypeId = script::integerWidth(*TypeId.Type) == 4 ||
                    TypeId.Type->is(CppType::Opaque);
    if (IsTypeId &&
        (Address.Type->isIndirect() || script::isErased(*Address.Type)))
      return;
    add(Script.Of.Name,
        "parameter " + quote(Script.Name) +
            " is '?&', which arrives as a pointer and an 'int', but C++ "
            "takes " +
            describe(*Address.Type) + " and " + describe(*TypeId.Type),
        script::ConfusionEffect, Address.At, "the C++ parameters are here");
  }

  /// Whether the bound class may be the C++ class \p Self.
  bool compareClass(const CppType &Self, Location At = Location::None) {
    if (Bound.Class && Bound.Class->Type &&
        isSameType(Self, *Bound.Class->Type))
      return true;
    script::Meaning Class = Context.self();
    if (!Class.Cpp || !Class.Cpp->is(CppType::Record) ||
        Self.is(CppType::Opaque) || Self.Name == "uint8" ||
        (Self.is(CppType::Record) && !areUnrelated(Self, *Class.Cpp)))
      return true;
    // With no registration in sight, any C++ class of that name may be meant.
    StringRef Name = Bound.Class->baseName();
    if (Self.isA(Name) && Context.Catalog.registrations(Name).empty())
      return true;
    CppType Plain = Self;
    Plain.IsConst = false;
    bool IsConstructor = Bound.BindKind == Bind::Constructor;
    add(Parsed.Result.Name,
        (IsConstructor ? "a constructor" : quote(Parsed.Result.Name)) +
            " is bound to " + quote(Bound.Class->baseName()) + ", but " +
            (Target->Class   ? targetName() + " is a member of "
             : IsConstructor ? "its C++ address is that of "
                             : "its C++ self is ") +
            describe(Plain) + ", an unrelated type",
        script::ConfusionEffect, At == Location::None ? Target->At : At,
        "the C++ side is here");
    return false;
  }

  void compareSelf(CppParameter Self) {
    const CppType &Type = *Self.Type;
    if (script::isErased(Type) ||
        !compareClass(Type.isIndirect() ? *Type.Pointee : Type, Self.At) ||
        Type.isIndirect() || Parsed.IsConst)
      return;
    add(Parsed.Result.Name,
        quote(Parsed.Result.Name) +
            " is not 'const', but C++ takes its self, " + describe(Type) +
            ", by value",
        "at run time the C++ changes a copy, and the changes are lost", Self.At,
        "self is taken here");
  }

  const Bind &Bound;
  const script::Declaration &Parsed;
  const CppEntity *Target;
  script::NameContext Context;
  std::vector<SignatureFault> &Faults;
};

} // namespace

std::vector<SignatureFault>
findSignatureFaults(const Facts &Known, const script::TypeCatalog &Types) {
  std::vector<SignatureFault> Faults;
  for (const Bind &Bound : Known.Binds) {
    if (!Bound.Text)
      continue;
    size_t Before = Faults.size();
    // A declaration that is refused is never called.
    const CppEntity *Target = Bound.Parsed->Error ? nullptr : Bound.Target;
    SignatureJudge(Bound, Target, Types, Faults).run();
    if (Faults.size() == Before || !Target || !Bound.Cast)
      continue;
    // If the string fits the real function, only the cast can be wrong.
    std::vector<SignatureFault> AgainstReal;
    SignatureJudge(Bound, &Bound.Cast->Real, Types, AgainstReal).run();
    if (AgainstReal.empty())
      Faults.resize(Before);
  }
  return Faults;
}

} // namespace bindcheck
