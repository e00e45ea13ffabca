// A callback that holds an object, on a delegate or timer that can outlive it:
//
//   Game->OnRoundEnd.AddLambda([this] { Ammo = 0; });

#include "engine/Delegates.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string describeRisk(const Callback &Added, StringRef Object,
                                StringRef WeakName) {
  if (Added.CallbackKind == Callback::Raw)
    return quote(Added.Function.Text) +
           " gives 'this' to a global delegate, and the class never removes it";
  const bool IsTimer = Added.CallbackKind == Callback::Timer;
  return "the lambda captures " + quote(Object) +
         ", a UObject that can die before the " +
         (IsTimer ? "timer fires" : "delegate does") + "; use " +
         quote(IsTimer ? StringRef(engine::WeakTimerFunction) : WeakName);
}

void checkDanglingCallback(CheckContext &C) {
  for (const Callback &Lambda : C.Model.Callbacks) {
    SmallVector<const Callback::Capture *, 2> RiskyCaptures;
    for (const Callback::Capture &Capture : Lambda.Captures)
      if (!Capture.OwnsDelegate)
        RiskyCaptures.push_back(&Capture);
    if (Lambda.DelegateIsLocal || RiskyCaptures.empty())
      continue;

    const Callback::Capture &First = *RiskyCaptures.front();
    StringRef Verb = Lambda.Function.Text;
    Verb.consume_back(engine::LambdaSuffix);
    std::string WeakName = (Verb + engine::WeakLambdaSuffix).str();
    Report &Draft =
        C.Reports
            .add(CheckId::DanglingCallback,
                 Site::other(Lambda.Function.At,
                             Lambda.Context + "." + Lambda.Function.Text),
                 describeRisk(Lambda, First.Name, WeakName))
            .about(First.Name)
            .effect(Severity::High,
                    Twine("once the object is ") +
                        (Lambda.CallbackKind == Callback::Raw ? "destroyed"
                                                              : "collected") +
                        ", the callback runs on freed memory");
    if (Lambda.CallbackKind == Callback::Raw)
      continue;
    for (const Callback::Capture *Capture : RiskyCaptures)
      Draft.note(Capture->At, quote(Capture->Name) + " is captured here");
    // A weak lambda guards one object. With two captures, there is no single
    // right fix.
    if (RiskyCaptures.size() == 1 && First.IsNameable &&
        Lambda.CallbackKind == Callback::Lambda)
      Draft.replace(Lambda.Function, WeakName)
          .insert(Lambda.LambdaAt, (First.Name + ", ").str());
  }
}

} // namespace bindcheck
