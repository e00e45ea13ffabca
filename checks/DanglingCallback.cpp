#include "Check.h"

using namespace llvm;

namespace bindcheck {

void checkDanglingCallback(CheckContext &C) {
  for (const Callback &Each : C.Known.Callbacks) {
    SmallVector<const Callback::Capture *, 2> Mortal;
    for (const Callback::Capture &Capture : Each.Captures)
      if (!Capture.OwnsDelegate)
        Mortal.push_back(&Capture);
    if (Each.DelegateIsLocal || Mortal.empty())
      continue;

    const Callback::Capture &First = *Mortal.front();
    StringRef Verb = Each.Function.Text;
    Verb.consume_back("Lambda");
    std::string Weak = (Verb + "WeakLambda").str();
    Report &Added =
        C.Out
            .add(CheckId::DanglingCallback, Each.Function.At,
                 "the lambda captures " + quote(First.Name) +
                     ", a UObject that can die before the delegate does; use " +
                     quote(Weak))
            .effect("once the object is collected, the callback runs on freed "
                    "memory");
    for (const Callback::Capture *Capture : Mortal)
      Added.note(Capture->At, quote(Capture->Name) + " is captured here");
    // A weak lambda watches one object, so with two there is no one answer.
    if (Mortal.size() == 1 && First.IsNameable)
      Added.replace(Each.Function, Weak)
          .insert(Each.LambdaAt, (First.Name + ", ").str());
  }
}

} // namespace bindcheck
