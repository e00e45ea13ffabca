// A wrapper that no BIND registers, a multicast BIND in a project that never
// registers FDelegateHandle, or a struct in a declaration that neither the
// project nor the engine registers. Only the whole project can show these.

#include "engine/Delegates.h"
#include "support/CheckContext.h"
#include "support/KnownTypes.h"
#include "support/PathFilter.h"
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

/// One missing registration is one finding, on the first use of the type. A
/// direct delegate's comes last, since it does the least harm.
static void checkStructs(CheckContext &C) {
  const KnownTypes Known(C.Model, C.Types, C.Opts, C.IsWholeProject);
  if (!Known.SeesFork)
    return;
  using Rank = std::pair<bool, Position>;
  std::map<StringRef, std::pair<Rank, NameUse>> FirstUses;
  PathFilter Paths(C.Opts);
  for (const NameUse &Use : findNameUses(C.Model, C.Types)) {
    if (!Known.isUnboundStruct(Use))
      continue;
    const Site Origin = Use.site();
    const Rank Here{Use.Delegate != nullptr,
                    Origin.Text ? C.Reports.find(Origin.Text, Origin.Token)
                                : C.Model.position(Origin.At)};
    const auto Earlier = FirstUses.find(Use.Name);
    if (Paths.admits(Here.second) &&
        (Earlier == FirstUses.end() || Here < Earlier->second.first))
      FirstUses[Use.Name] = {Here, Use};
  }

  for (const auto &[Name, First] : FirstUses) {
    const NameUse &Use = First.second;
    Site Origin = Use.site();
    Origin.Subject = Name.str();
    Report &Draft = C.Reports.add(
        CheckId::UnboundType, Origin,
        "nothing registers " + quote(Name) +
            (Use.Namesake.ToScript == Exposure::BareStruct
                 ? "; the engine leaves out a USTRUCT that is no "
                   "BlueprintType and has no editable or Blueprint property"
                 : ", which is not a reflected type"));
    if (Use.Delegate)
      Draft.effect(Severity::Medium, UnusableDelegateEffect);
    else
      Draft.effect(Severity::High,
                   "each bind that names it fails at start-up" + RefusalHarm);
  }
}

void checkUnboundType(CheckContext &C) {
  if (!C.seesEveryRegistration() ||
      any_of(C.Model.Registrations, std::mem_fn(&Registration::mayBeAnyType)))
    return;
  checkWrappers(C);
  checkHandle(C);
  checkStructs(C);
}

} // namespace bindcheck
