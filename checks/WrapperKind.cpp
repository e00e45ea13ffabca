#include "Check.h"
#include "model/KnownNames.h"

using namespace llvm;

namespace bindcheck {

static StringRef kindName(bool IsMulticast) {
  return IsMulticast ? "multicast" : "single-cast";
}

static std::string otherKind(const Invocation &Macro) {
  if (Macro.IsMulticast)
    return Macro.Macro.Text.drop_front(MulticastPrefix.size()).str();
  return (MulticastPrefix + Macro.Macro.Text).str();
}

static void switchKind(Report &Added, const Invocation &Macro) {
  Argument Name = Macro.Macro;
  if (!Macro.HasOtherKind)
    Name.EditableLength = 0;
  Added.replace(Name, otherKind(Macro));
}

static void reportUnwrappable(CheckContext &C, const Wrapper &Of) {
  const Delegate &Native = Of.Native;
  std::string Message = quote(Native.Name);
  StringRef Effect = "the wrapper has no native delegate to forward to";
  if (Native.is(Delegate::NotDelegate)) {
    Message += " is not a native delegate, so it cannot be wrapped";
  } else if (Native.is(Delegate::Dynamic)) {
    Message += " is a dynamic delegate, and only a native one can be wrapped";
    Effect = "scripts can use a dynamic delegate as it is, with no wrapper";
  } else {
    Message += " returns " + describe(*Native.Result) +
               ", and only a delegate that returns void can be wrapped";
    Effect = "a script's callback has no way to give the value back";
  }
  C.Out.add(CheckId::WrapperKind, Of, Of.Name, Message)
      .effect(Effect)
      .note(Native.At, quote(Native.Name) + " is declared here");
}

void checkWrapperKind(CheckContext &C) {
  constexpr StringLiteral Effect =
      "the macro calls methods that this kind of delegate does not have";
  StringMap<SmallVector<const WrapperBind *, 1>> SharingWrongKind;
  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    const Wrapper *Target = Each.Target;
    if (!Target || !Target->isWrappable())
      continue;
    if (Target->hasWrongKind()) {
      if (Each.IsMulticast == Target->IsMulticast)
        SharingWrongKind[Target->Id].push_back(&Each);
    } else if (Each.IsMulticast != Target->IsMulticast) {
      switchKind(C.Out
                     .add(CheckId::WrapperKind, Each, Each.Name,
                          "the wrapper of " + quote(Each.Name.Text) + " is " +
                              kindName(Target->IsMulticast) +
                              ", but its BIND is " +
                              kindName(Each.IsMulticast) + "; use " +
                              quote(otherKind(Each)))
                     .effect(Effect)
                     .note(Target->Name.At, "the wrapper is declared here"),
                 Each);
    }
  }

  for (const Wrapper &Each : C.wrappers()) {
    if (!Each.isWrappable()) {
      reportUnwrappable(C, Each);
      continue;
    }
    if (!Each.hasWrongKind())
      continue;
    Report &Added = C.Out
                        .add(CheckId::WrapperKind, Each, Each.Name,
                             quote(Each.Name.Text) + " is a " +
                                 kindName(Each.Native.IsMulticast) +
                                 " delegate, but its wrapper is " +
                                 kindName(Each.IsMulticast) + "; use " +
                                 quote(otherKind(Each)))
                        .effect(Effect)
                        .note(Each.Native.At,
                              quote(Each.Native.Name) + " is declared here");
    switchKind(Added, Each);
    for (const WrapperBind *Follower : SharingWrongKind.lookup(Each.Id))
      switchKind(Added, *Follower);
  }
}

} // namespace bindcheck
