// A lambda that captures a UObject, on a delegate that can outlive the object:
//
//   Game->OnRoundEnd.AddLambda([this] { Ammo = 0; });

#include "engine/Delegates.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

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
                 "the lambda captures " + quote(First.Name) +
                     ", a UObject that can die before the delegate does; use " +
                     quote(WeakName))
            .about(First.Name)
            .effect("once the object is collected, the callback runs on freed "
                    "memory");
    for (const Callback::Capture *Capture : RiskyCaptures)
      Draft.note(Capture->At, quote(Capture->Name) + " is captured here");
    // A weak lambda guards one object. With two captures, there is no single
    // right fix.
    if (RiskyCaptures.size() == 1 && First.IsNameable)
      Draft.replace(Lambda.Function, WeakName)
          .insert(Lambda.LambdaAt, (First.Name + ", ").str());
  }
}

} // namespace bindcheck
