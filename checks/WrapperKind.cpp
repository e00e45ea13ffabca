// A single-cast macro on a multicast delegate or the reverse, or a wrapper of
// something that cannot be wrapped.

#include "engine/Delegates.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static StringRef kindName(bool IsMulticast) {
  return IsMulticast ? "multicast" : "single-cast";
}

static std::string otherKind(const Invocation &Macro) {
  if (Macro.IsMulticast)
    return Macro.Macro.Text.drop_front(engine::MulticastPrefix.size()).str();
  return (engine::MulticastPrefix + Macro.Macro.Text).str();
}

static void switchKind(Report &Draft, const Invocation &Macro) {
  Argument Name = Macro.Macro;
  if (!Macro.HasOtherKind)
    Name.EditableLength = 0;
  Draft.replace(Name, otherKind(Macro));
}

static void reportUnwrappable(CheckContext &C, const Wrapper &TheWrapper) {
  const Delegate &Native = TheWrapper.Native;
  std::string Message = quote(Native.Name);
  StringRef Outcome = "the wrapper has no native delegate to forward to";
  if (Native.is(Delegate::NotDelegate)) {
    Message += " is not a native delegate, so it cannot be wrapped";
  } else if (Native.is(Delegate::Dynamic)) {
    Message += " is a dynamic delegate, and only a native one can be wrapped";
    Outcome = "scripts can use a dynamic delegate as it is, with no wrapper";
  } else {
    Message += " returns " + describe(*Native.Result) +
               ", and only a delegate that returns void can be wrapped";
    Outcome = "a script's callback has no way to give the value back";
  }
  C.Reports
      .add(CheckId::WrapperKind, Site::argument(TheWrapper, TheWrapper.Name),
           Message)
      .breaksMacro()
      .effect(Severity::High, Outcome)
      .note(Native.At, quote(Native.Name) + " is declared here");
}

void checkWrapperKind(CheckContext &C) {
  constexpr StringLiteral Outcome =
      "the macro calls methods that this kind of delegate does not have";
  StringMap<SmallVector<const WrapperBind *, 1>> BindsOfWrongKind;
  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    const Wrapper *BoundWrapper = Macro.BoundWrapper;
    if (!BoundWrapper || !BoundWrapper->isWrappable())
      continue;
    if (BoundWrapper->hasWrongKind()) {
      if (Macro.IsMulticast == BoundWrapper->IsMulticast)
        BindsOfWrongKind[BoundWrapper->Id].push_back(&Macro);
    } else if (Macro.IsMulticast != BoundWrapper->IsMulticast) {
      switchKind(
          C.Reports
              .add(CheckId::WrapperKind, Site::argument(Macro, Macro.Name),
                   "the wrapper of " + quote(Macro.Name.Text) + " is " +
                       kindName(BoundWrapper->IsMulticast) +
                       ", but its BIND is " + kindName(Macro.IsMulticast) +
                       "; use " + quote(otherKind(Macro)))
              .breaksMacro()
              .effect(Severity::High, Outcome)
              .note(BoundWrapper->Name.At, "the wrapper is declared here"),
          Macro);
    }
  }

  for (const Wrapper &TheWrapper : C.wrappers()) {
    if (!TheWrapper.isWrappable()) {
      reportUnwrappable(C, TheWrapper);
      continue;
    }
    if (!TheWrapper.hasWrongKind())
      continue;
    Report &Draft =
        C.Reports
            .add(CheckId::WrapperKind,
                 Site::argument(TheWrapper, TheWrapper.Name),
                 quote(TheWrapper.Name.Text) + " is a " +
                     kindName(TheWrapper.Native.IsMulticast) +
                     " delegate, but its wrapper is " +
                     kindName(TheWrapper.IsMulticast) + "; use " +
                     quote(otherKind(TheWrapper)))
            .breaksMacro()
            .effect(Severity::High, Outcome)
            .note(TheWrapper.Native.At,
                  quote(TheWrapper.Native.Name) + " is declared here");
    switchKind(Draft, TheWrapper);
    for (const WrapperBind *Follower : BindsOfWrongKind.lookup(TheWrapper.Id))
      switchKind(Draft, *Follower);
  }
}

} // namespace bindcheck
