#include "Check.h"
#include "PathFilter.h"
#include "model/KnownNames.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace bindcheck {

static bool isNameRegistered(const CheckContext &C, StringRef Name) {
  return !C.Types.registrations(Name).empty() ||
         C.Opts.RegisteredTypes.count(Name) != 0;
}

static void checkWrappers(CheckContext &C) {
  StringSet<> BoundIds, BoundNames;
  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    // A BIND that cannot find its wrapper has a finding of its own.
    if (Each.WrapperId.empty())
      BoundNames.insert(Each.TypeName);
    BoundIds.insert(Each.WrapperId);
  }
  // A hand-written registration may give the type any name.
  for (const Registration &Each : C.Known.Registrations) {
    if (Each.When.Run->Macro)
      continue;
    BoundNames.insert(Each.Class->baseName());
    if (const CppType *Type = Each.Class->Type)
      BoundIds.insert(Type->Id);
  }

  for (const Wrapper &Each : C.wrappers()) {
    StringRef Name = lastPart(Each.Id);
    if (!Each.isWrappable() || BoundIds.contains(Each.Id) ||
        (Each.Type && BoundIds.contains(Each.Type->Id)) ||
        BoundNames.contains(Name) || C.Opts.RegisteredTypes.count(Name) != 0)
      continue;
    MacroShape Needed{Each.IsMulticast, /*IsBind=*/true,
                      static_cast<unsigned>(Each.Parameters.size())};
    C.Out
        .add(CheckId::UnboundType, Each.Name.At,
             "nothing in the project registers " + quote(Name) + "; add a " +
                 quote(Needed.name(C.Opts.MacroName)) + " to a .cpp file")
        .effect("scripts do not know the type, and each bind that names it "
                "fails at start-up");
  }
}

static void checkHandle(CheckContext &C) {
  if (isNameRegistered(C, HandleTypeName) ||
      any_of(C.Known.Registrations, [](const Registration &Each) {
        return !Each.Class->Name && Each.Class->Type &&
               Each.Class->Type->Name == HandleTypeName;
      }))
    return;
  // One missing registration is one finding, at the first BIND that can show
  // it.
  PathFilter Paths(C.Opts);
  const WrapperBind *First = nullptr;
  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    Position At = C.Known.position(Each.Name.At);
    if (Each.needsHandle() && Paths.admits(At) &&
        (!First || At < C.Known.position(First->Name.At)))
      First = &Each;
  }
  if (First)
    C.Out
        .add(CheckId::UnboundType, First->Name.At,
             "the BIND of " + quote(First->Name.Text) + " needs " +
                 quote(HandleTypeName) +
                 ", which nothing in the project registers")
        .effect("the methods that add and remove a callback fail at start-up, "
                "in every multicast wrapper");
}

void checkUnboundType(CheckContext &C) {
  if (C.Seen != Extent::WholeProject ||
      any_of(C.Known.Registrations, std::mem_fn(&Registration::mayBeAnyType)))
    return;
  checkWrappers(C);
  checkHandle(C);
}

} // namespace bindcheck
