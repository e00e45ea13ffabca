#include "support/NameUses.h"
#include "engine/Delegates.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "rules/Signatures.h"

using namespace llvm;

namespace bindcheck {

Site NameUse::site() const {
  switch (UseKind) {
  case InDeclaration:
    return Site::token(*Call, Name);
  case AsClass:
    return Site::className(*Call->Class, Call);
  case InMacro:
    return Site::argument(*Macro, Macro->ScriptTypes[Index]).about(Name);
  case InDelegate:
    break;
  }
  Site Result = Site::other(Delegate->At, "direct delegate type " +
                                              Delegate->Type->Id + ": " + Name);
  const BoundClass *Owner = Delegate->Delegate;
  Result.Text = Owner ? Owner->Name : Delegate->GivenName;
  Result.Token = Owner ? Owner->Name.Value : Name;
  return Result;
}

Location NameUse::owner() const {
  return Call ? Call->At : Macro ? Macro->Name.At : Delegate->At;
}

namespace {

/// The type that a script type with no arguments would have to stand for.
const CppType *innermost(const CppType *Cpp, bool HasArguments) {
  if (!Cpp || engine::isErased(*Cpp))
    return nullptr;
  while (Cpp->Pointee)
    Cpp = Cpp->Pointee;
  if (HasArguments)
    return Cpp;
  if (const CppType *Class = engine::objectPtrTarget(*Cpp))
    return Class;
  const CppType *Enum = engine::enumIn(*Cpp);
  return Enum ? Enum : Cpp;
}

/// Whether the BIND has put the name into a declaration of its expansion.
bool isFromArguments(StringRef Name, const WrapperBind &Macro) {
  bool IsFound = Name == engine::HandleTypeName || Name == Macro.TypeName ||
                 Name.contains(unqualifiedName(Macro.Name.Text));
  for (const ScriptArgument &Script : Macro.ScriptTypes)
    IsFound |= Script.Text.contains(Name);
  return IsFound;
}

class UseFinder {
public:
  explicit UseFinder(const TypeCatalog &Types) : Types(Types) {}

  void addBind(const Bind &Call) {
    const NameContext Context = NameContext::of(Types, Call);
    NameUse Use;
    Use.Call = &Call;
    // A member also sees the namespace of its class.
    if (Call.When.Run->IsCertain && Call.HasKnownNamespace &&
        (Call.isGlobal() ||
         (Call.Class && Call.Class->Name &&
          !Types.isInSomeNamespace(unqualifiedName(Call.Class->baseName())))))
      Use.Namespace = Call.Namespace;

    if (Call.Class && Call.Class->IsExisting && Call.Class->Name) {
      Use.UseKind = NameUse::AsClass;
      script::Type Class;
      Class.Name = Call.Class->baseName();
      if (!Call.Class->isTemplate())
        add(Use, Class, Call.self(), {Types, Call.Names});
    }
    if (!Call.Text || Call.Syntax->Error)
      return;
    Use.UseKind = NameUse::InDeclaration;
    const CppEntity *Target = Call.Target;
    add(Use, Call.Syntax->Result.DataType, Target ? Target->Type : nullptr,
        Context);
    SmallDenseMap<const script::Slot *, const CppType *, 8> Counterparts;
    if (Target && !Call.isVariable())
      for (auto [Script, Cpp] : CallLayout(Call, *Target).pairs(Call))
        Counterparts[Script] = Cpp->Type;
    for (const script::Slot &Script : Call.Syntax->Parameters)
      add(Use, Script.DataType, Counterparts.lookup(&Script), Context);
  }

  void addMacro(const WrapperBind &Macro) {
    NameUse Use;
    Use.UseKind = NameUse::InMacro;
    Use.Macro = &Macro;
    Use.Namespace = "";
    for (; Use.Index < Macro.ScriptTypes.size(); ++Use.Index)
      if (const script::Declaration &Syntax =
              Macro.ScriptTypes[Use.Index].Syntax;
          !Syntax.Error)
        add(Use, Syntax.Result.DataType, Macro.Parameters[Use.Index].Type,
            {Types, Macro.Names});
  }

  void addDelegateType(const DelegateType &Entry) {
    NameUse Use;
    Use.UseKind = NameUse::InDelegate;
    Use.Delegate = &Entry;
    Use.Namespace = "";
    const script::Declaration Syntax = engine::parseDeclaration(
        Entry.name(), script::Form::ParameterType, Scratch);
    if (!Syntax.Error)
      add(Use, Syntax.Result.DataType, Entry.Type, {Types, Entry.Names});
  }

  std::vector<NameUse> Uses;

private:
  void add(const NameUse &Where, const script::Type &Script, const CppType *Cpp,
           const NameContext &Context) {
    if (Script.Builtin != script::Primitive::None || Script.Name.empty())
      return;
    const WrapperBind *Macro =
        Where.Call ? Where.Call->When.Run->Macro : nullptr;
    Cpp = innermost(Cpp, !Script.Arguments.empty());
    if (!script::hasGap(Script.Name) && !Context.isWildcard(Script.Name) &&
        !(Macro && isFromArguments(Script.Name, *Macro))) {
      NameUse &Use = Uses.emplace_back(Where);
      Use.Name = Script.Name;
      Use.HasArguments = !Script.Arguments.empty();
      Use.Namesake = Context.Names->lookup(Script.Name);
      Use.Counterpart = Cpp;
    }
    const bool AreParallel =
        Cpp && Cpp->Arguments.size() == Script.Arguments.size();
    for (size_t I = 0; I < Script.Arguments.size(); ++I)
      add(Where, Script.Arguments[I], AreParallel ? Cpp->Arguments[I] : nullptr,
          Context);
  }

  const TypeCatalog &Types;
  BumpPtrAllocator Scratch;
};

} // namespace

std::vector<NameUse> findNameUses(const Facts &Model,
                                  const TypeCatalog &Types) {
  UseFinder Finder(Types);
  for (const Bind &Call : Model.Binds)
    Finder.addBind(Call);
  for (const WrapperBind &Macro : Model.WrapperBinds)
    Finder.addMacro(Macro);
  for (const DelegateType &Entry : Model.DelegateTypes)
    Finder.addDelegateType(Entry);
  return std::move(Finder.Uses);
}

} // namespace bindcheck
