// A wrapper that no BIND registers, or a multicast BIND in a project that never
// registers FDelegateHandle. Only the whole project can show either.

#include "engine/Delegates.h"
#include "support/CheckContext.h"
#include "support/PathFilter.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {

static bool isNameRegistered(const CheckContext &C, StringRef Name) {
  return !C.Types.registrations(Name).empty() ||
         C.Opts.RegisteredTypes.count(Name) != 0;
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
        BoundNames.contains(Name) || C.Opts.RegisteredTypes.count(Name) != 0)
      continue;
    engine::MacroShape Shape{
        TheWrapper.IsMulticast, /*IsBind=*/true,
        static_cast<unsigned>(TheWrapper.Parameters.size())};
    C.Reports
        .add(CheckId::UnboundType, Site::argument(TheWrapper, TheWrapper.Name),
             "nothing in the project registers " + quote(Name) + "; add a " +
                 quote(Shape.name(C.Opts.MacroName)) + " to a .cpp file")
        .effect("scripts do not know the type, and each bind that names it "
                "fails at start-up");
  }
}

static void checkHandle(CheckContext &C) {
  if (isNameRegistered(C, engine::HandleTypeName) ||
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
        .effect("the methods that add and remove a callback fail at start-up, "
                "in every multicast wrapper");
}

void checkUnboundType(CheckContext &C) {
  if (!C.IsWholeProject ||
      any_of(C.Model.Registrations, std::mem_fn(&Registration::mayBeAnyType)))
    return;
  checkWrappers(C);
  checkHandle(C);
}

} // namespace bindcheck
