#include "support/KnownTypes.h"
#include "engine/Delegates.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "engine/Values.h"
#include "rules/TypeRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace bindcheck {

bool isInUnreadFile(const Facts &Model, const Options &Opts, StringRef Name,
                    const CppType *Type) {
  // A macro may add the suffix or the prefix.
  StringRef Stem = Name;
  Stem.consume_back(Opts.WrapperSuffix);
  const StringRef Words[] = {Name, Stem, Name.substr(1),
                             Type ? Type->Name : Name};
  return any_of(
      Words, [&](StringRef Word) { return Model.UnreadWords.contains(Word); });
}

KnownTypes::KnownTypes(const Facts &Model, const TypeCatalog &Types,
                       const Options &Opts, bool IsWholeProject)
    : SeesEveryRegistration(IsWholeProject && Model.NotUnderstood.empty() &&
                            Model.PastLimit.empty()),
      Model(Model), Types(Types), Opts(Opts) {
  for (const Wrapper &TheWrapper : Model.Wrappers)
    NamesOfWrappers.insert(unqualifiedName(TheWrapper.Id));
  for (const WrapperBind &Macro : Model.WrapperBinds) {
    NamesOfWrappers.insert(Macro.TypeName);
    if (Macro.needsHandle())
      NamesOfWrappers.insert(engine::HandleTypeName);
  }

  // The fork has one file for each kind of reflected type. A second one may
  // give them other names.
  std::map<Registration::Kind, SmallPtrSet<const SourceFile *, 2>> LoopFiles;
  auto IsLoop = [](const Registration &Entry) {
    return Entry.IsForReflectedTypes && !Entry.Class->Type;
  };
  for (const Registration &Entry : Model.Registrations)
    if (IsLoop(Entry))
      LoopFiles[Entry.RegisteredAs].insert(Model.position(Entry.At).File);
  SeesFork = LoopFiles[Registration::Value].size() == 1 &&
             !Types.registrations(engine::StringClassName).empty();

  for (const Registration &Entry : Model.Registrations) {
    if (!Entry.LocalName.empty())
      InNamespaces[Entry.LocalName].push_back(&Entry);
    else if (!Entry.Class->Name &&
             !(IsLoop(Entry) && LoopFiles[Entry.RegisteredAs].size() == 1) &&
             !(Entry.Class->Type &&
               engine::standsForDynamicDelegates(*Entry.Class->Type)))
      Nameless.push_back(&Entry);
  }
}

/// The name under which the engine would have the type.
static StringRef plainName(StringRef Name) {
  if (StringRef Enum = Name;
      Enum.consume_back(engine::OldEnumName) && Enum.consume_back("::"))
    Name = Enum;
  return unqualifiedName(Name).trim();
}

bool KnownTypes::isRegistered(const NameUse &Use) const {
  // The engine looks for a name in each namespace around the given one too.
  const StringRef Name = plainName(Use.Name);
  if (!Types.registrations(Name).empty() ||
      !Types.registrations(Use.Name).empty() ||
      Opts.RegisteredTypes.count(Name) != 0 ||
      Opts.RegisteredTypes.count(Use.Name) != 0 ||
      NamesOfWrappers.contains(Name) || engine::isAlwaysRegistered(Name))
    return true;
  return any_of(InNamespaces.lookup(Name), [&](const Registration *Entry) {
    return !Use.Namespace || !Entry->When.Run->IsCertain ||
           Use.Namespace->starts_with(Entry->Namespace) ||
           Use.Name.contains(unqualifiedName(Entry->Namespace).str() + "::");
  });
}

bool KnownTypes::cannotBeReflected(const NameUse &Use) const {
  const StringRef Name = plainName(Use.Name);
  const CppType *Cpp = Use.Namesake.Type;
  if (Use.HasArguments && SeesFork)
    return true;
  if (Cpp && Cpp->is(CppType::Enum))
    return false;
  return (Cpp && engine::isDelegate(*Cpp, Delegate::Native)) ||
         !engine::mayBeEngineName(Name, Use.UseKind == NameUse::AsClass);
}

Presence KnownTypes::byReflection(const NameUse &Use) const {
  const StringRef Name = plainName(Use.Name);
  const CppType *Cpp = Use.Namesake.Type;
  const bool IsBare = Use.Namesake.ToScript == Exposure::BareStruct;
  if (const ReflectedType *Type = reflected(Name))
    return IsBare || Type->InScript != ReflectedType::Registered
               ? Presence::Missing
               : Presence::Known;
  if (!SeesEveryRegistration)
    return Presence::Undecided;
  if (!Model.Build || !Model.Build->hasAllReflected()) {
    const bool IsLeftOut =
        SeesFork && Use.Namesake.ToScript >= Exposure::NotReflected &&
        Cpp->is(CppType::Record) && Name != engine::HandleTypeName;
    return IsLeftOut || cannotBeReflected(Use) ? Presence::Missing
                                               : Presence::Undecided;
  }
  // The C++ may be in a header of the engine that is newer than the build.
  if (Use.Namesake.HasReflectionMacro)
    return IsBare ? Presence::Missing : Presence::Known;
  const bool LooksReflected =
      Cpp &&
      ((Cpp->Alias.empty() && Cpp->isA("UObject") && Cpp->HasKnownBases) ||
       (Cpp->Alias.empty() && engine::isDelegate(*Cpp, Delegate::Dynamic)) ||
       (!SeesFork && engine::engineOrder(Name, {})));
  return LooksReflected ? Presence::Undecided : Presence::Missing;
}

/// Whether \p Entry may register a type that fits \p Cpp.
static bool mayFit(const Registration &Entry, const CppType &Cpp) {
  const bool IsNumber =
      engine::integerWidth(Cpp) != 0 || Cpp.is(CppType::Floating);
  if (Entry.RegisteredAs == Registration::Enum)
    return IsNumber;
  const CppType *Type =
      Entry.Class->Type ? &Entry.Class->Type->referent() : nullptr;
  if (!Type || Type->is(CppType::Opaque))
    return Type || Entry.RegisteredAs == Registration::Reference ||
           !engine::isObjectClass(Cpp);
  if (!Type->is(CppType::Record))
    return IsNumber;
  return Cpp.is(CppType::Record) && !areUnrelated(*Type, Cpp) &&
         engine::isObjectClass(*Type) == engine::isObjectClass(Cpp);
}

/// A bind is wrong just as well if a type that cannot fit has its name. So such
/// a registration is no excuse.
bool KnownTypes::mayBeComputed(const NameUse &Use) const {
  const CppType *Namesake = Use.Namesake.Type;
  return any_of(Nameless, [&](const Registration *Entry) {
    return (!Use.Counterpart && !Namesake) ||
           (Use.Counterpart && mayFit(*Entry, *Use.Counterpart)) ||
           (Namesake && mayFit(*Entry, *Namesake));
  });
}

bool KnownTypes::mayBeOutOfSight(StringRef Name, const CppType *Type) const {
  StringRef Stem = Name;
  Stem.consume_back(Opts.WrapperSuffix);
  return isInUnreadFile(Model, Opts, Name, Type) ||
         any_of(Model.UnreadTypes,
                [&](StringRef Text) {
                  return Text.empty() || Text.contains(Name);
                }) ||
         (Model.Build && (Model.Build->mayBeInPrebuiltModule(Name) ||
                          Model.Build->mayBeInPrebuiltModule(Stem)));
}

Presence KnownTypes::presenceOf(const NameUse &Use) const {
  if (isRegistered(Use))
    return Presence::Known;
  const Presence Found = byReflection(Use);
  if (Found != Presence::Missing)
    return Found;
  // A wrapper that is written by hand may be registered in the same way.
  const bool IsWrapper = Use.Namesake.Type &&
                         Use.Name.ends_with(Opts.WrapperSuffix) && !Model.Build;
  return !SeesEveryRegistration || IsWrapper || mayBeComputed(Use) ||
                 mayBeOutOfSight(plainName(Use.Name), Use.Namesake.Type)
             ? Presence::Undecided
             : Presence::Missing;
}

bool KnownTypes::isUnboundStruct(const NameUse &Use) const {
  return SeesFork && Use.UseKind != NameUse::AsClass &&
         !(Use.Call && Use.Call->When.Run->Macro) &&
         Use.Namesake.ToScript >= Exposure::NotReflected &&
         Use.Namesake.Type->is(CppType::Record) &&
         presenceOf(Use) == Presence::Missing;
}

std::string fullNameOf(const Registration &Entry) {
  return Entry.LocalName.empty()
             ? Entry.Class->baseName().str()
             : (Entry.Namespace + "::" + Entry.LocalName).str();
}

std::string KnownTypes::scriptNameOf(const CppType &Cpp) const {
  if (!primitiveFor(Cpp).empty())
    return primitiveFor(Cpp).str();
  for (const std::string &Name : engine::possibleScriptNames(Cpp)) {
    NameUse Use;
    Use.Name = Name;
    Use.Namespace = "";
    if (presenceOf(Use) == Presence::Known)
      return Name;
  }
  for (const Registration &Entry : Model.Registrations)
    if (const CppType *Type = Entry.Class->Type;
        Type && isSameType(*Type, Cpp) && !fullNameOf(Entry).empty())
      return fullNameOf(Entry);
  // With no build to ask, a class is taken to have its own name.
  return !Model.Build && engine::isObjectClass(Cpp) ? Cpp.Name.str() : "";
}

std::vector<std::string> KnownTypes::allNames() const {
  std::vector<std::string> Names;
  for (StringRef Name : engine::alwaysRegisteredNames())
    Names.push_back(Name.str());
  for (const Registration &Entry : Model.Registrations)
    Names.push_back(fullNameOf(Entry));
  for (const auto &Entry : Opts.RegisteredTypes)
    Names.push_back(Entry.first);
  if (Model.Build)
    for (const ReflectedType *Type : Model.Build->allReflected())
      if (Type->InScript == ReflectedType::Registered)
        Names.push_back(Type->Name);
  return Names;
}

} // namespace bindcheck
