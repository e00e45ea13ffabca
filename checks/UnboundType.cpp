// A wrapper that no BIND registers, a multicast BIND in a project that never
// registers FDelegateHandle, or a struct in a declaration that neither the
// project nor the engine registers. Only the whole project can show these.

#include "engine/Delegates.h"
#include "engine/Values.h"
#include "support/CheckContext.h"
#include "support/PathFilter.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {

static bool mayBeRegistered(const CheckContext &C, StringRef Name,
                            const CppType *Type = nullptr) {
  return !C.Types.registrations(Name).empty() ||
         C.Opts.RegisteredTypes.count(Name) != 0 ||
         C.mayBeInUnreadFile(Name, Type);
}

static void checkWrappers(CheckContext &C) {
  StringSet<> BoundIds, BoundNames;
  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    // A BIND that cannot find its wrapper has a finding of its own.
    if (Macro.WrapperId.empty())
      BoundNames.insert(Macro.TypeName);
    BoundIds.insert(Macro.WrapperId);
  }
  // A hand-written registration may give the type any name.
  for (const Registration &Entry : C.Model.Registrations) {
    if (Entry.When.Run->Macro)
      continue;
    BoundNames.insert(Entry.Class->baseName());
    if (const CppType *Type = Entry.Class->Type)
      BoundIds.insert(Type->Id);
  }

  for (const Wrapper &TheWrapper : C.wrappers()) {
    StringRef Name = unqualifiedName(TheWrapper.Id);
    if (!TheWrapper.isWrappable() || BoundIds.contains(TheWrapper.Id) ||
        (TheWrapper.Type && BoundIds.contains(TheWrapper.Type->Id)) ||
        BoundNames.contains(Name) || C.Opts.RegisteredTypes.count(Name) != 0 ||
        C.mayBeInUnreadFile(Name, TheWrapper.Type))
      continue;
    engine::MacroShape Shape{
        TheWrapper.IsMulticast, /*IsBind=*/true,
        static_cast<unsigned>(TheWrapper.Parameters.size())};
    C.Reports
        .add(CheckId::UnboundType, Site::argument(TheWrapper, TheWrapper.Name),
             "nothing in the project registers " + quote(Name) + "; add a " +
                 quote(Shape.name(C.Opts.MacroName)) + " to a .cpp file")
        .effect(Severity::High,
                "scripts do not know the type, and each bind that names it "
                "fails at start-up" +
                    RefusalHarm);
  }
}

static void checkHandle(CheckContext &C) {
  if (mayBeRegistered(C, engine::HandleTypeName) ||
      any_of(C.Model.Registrations, [](const Registration &Entry) {
        return !Entry.Class->Name && Entry.Class->Type &&
               Entry.Class->Type->Name == engine::HandleTypeName;
      }))
    return;
  // One missing registration is one finding. It goes on the first BIND that is
  // not in an excluded file.
  PathFilter Paths(C.Opts);
  const WrapperBind *First = nullptr;
  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    Position At = C.Model.position(Macro.Name.At);
    if (Macro.needsHandle() && Paths.admits(At) &&
        (!First || At < C.Model.position(First->Name.At)))
      First = &Macro;
  }
  if (First)
    C.Reports
        .add(CheckId::UnboundType,
             Site::other(First->Name.At, engine::HandleTypeName),
             "the BIND of " + quote(First->Name.Text) + " needs " +
                 quote(engine::HandleTypeName) +
                 ", which nothing in the project registers")
        .effect(Severity::High,
                "the methods that add and remove a callback fail at start-up, "
                "in every multicast wrapper" +
                    RefusalHarm);
}

/// Whether the fork's own binds are among the facts, and nothing but those
/// registers reflected structs by a computed name. Versions of the fork differ
/// in which structs they register by hand.
static bool knowsEngineStructs(const CheckContext &C) {
  SmallPtrSet<const SourceFile *, 2> Files;
  for (const Registration &Entry : C.Model.Registrations)
    if (Entry.IsForReflectedStructs && !Entry.Class->Type)
      Files.insert(C.Model.position(Entry.At).File);
  return Files.size() == 1 &&
         !C.Types.registrations(engine::StringClassName).empty();
}

/// One missing registration is one finding, on the first use of the type.
static void checkStructs(CheckContext &C) {
  struct Use {
    Position At;
    Site Origin;
    Exposure Why;
  };
  std::map<StringRef, Use> FirstUses;
  PathFilter Paths(C.Opts);
  auto Note = [&](const script::Declaration &Syntax, const NameScope &Names,
                  auto PlaceOf) {
    forEachType(Syntax, [&](const script::Type &ScriptType) {
      const StringRef Name = ScriptType.Name;
      const NamedType Cpp = Names.lookup(Name);
      if (Syntax.Error || Cpp.ToScript < Exposure::NotReflected ||
          !Cpp.Type->is(CppType::Record) ||
          mayBeRegistered(C, Name, Cpp.Type) ||
          C.Types.isInSomeNamespace(Name) ||
          C.Types.hasComputedName(*Cpp.Type) ||
          Name == engine::HandleTypeName ||
          Name.ends_with(C.Opts.WrapperSuffix))
        return;
      auto [At, Origin] = PlaceOf(Name);
      auto Earlier = FirstUses.find(Name);
      if (Paths.admits(At) &&
          (Earlier == FirstUses.end() || At < Earlier->second.At))
        FirstUses[Name] = {At, std::move(Origin), Cpp.ToScript};
    });
  };
  for (const Bind &Call : C.Model.Binds)
    if (Call.Text && !Call.When.Run->Macro)
      Note(*Call.Syntax, *Call.Names, [&](StringRef Name) {
        return std::pair(C.Reports.find(Call.Text, Name),
                         Site::token(Call, Name));
      });
  for (const WrapperBind &Macro : C.Model.WrapperBinds)
    for (const ScriptArgument &Script : Macro.ScriptTypes)
      Note(Script.Syntax, *Macro.Names, [&](StringRef) {
        return std::pair(C.Model.position(Script.At),
                         Site::argument(Macro, Script));
      });

  for (auto &[Name, First] : FirstUses) {
    First.Origin.Subject = Name.str();
    C.Reports
        .add(
            CheckId::UnboundType, First.Origin,
            "nothing registers " + quote(Name) +
                (First.Why == Exposure::BareStruct
                     ? "; the engine leaves out a USTRUCT that is no "
                       "BlueprintType and has no editable or Blueprint property"
                     : ", which is not a reflected type"))
        .effect(Severity::High,
                "each bind that names it fails at start-up" + RefusalHarm);
  }
}

void checkUnboundType(CheckContext &C) {
  if (!C.seesEveryRegistration() ||
      any_of(C.Model.Registrations, std::mem_fn(&Registration::mayBeAnyType)))
    return;
  checkWrappers(C);
  checkHandle(C);
  if (knowsEngineStructs(C))
    checkStructs(C);
}

} // namespace bindcheck
