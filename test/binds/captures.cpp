// A copy keeps the class that its binder had, and a reference follows it.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using B = FAngelscriptBinds;

struct FA {
  int32 Get() const;
};
struct FB {
  int32 Get() const;
};
extern bool GEditor;
void runLater(TFunction<void()> Step);
void addMore(B &Type);
template <typename T> void overwrite(T &Out, T In);

const B::FBind Types(B::EOrder::Early, [] {
  B::ValueClass<FA>("FA");
  B::ValueClass<FB>("FB");
});

const B::FBind Captures([] {
  auto T = B::ExistingClass("FA");
  auto Copied = [T]() mutable {
    T.Method("int A() const", &FA::Get);
    T.Method("int B() const", &FB::Get);
    // CHECK: :[[@LINE-1]]:19: warning: 'B' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
  };
  auto Shared = [&T] {
    T.Method("int C() const", &FB::Get);
    T.Method("int D() const", &FA::Get);
    // CHECK: :[[@LINE-1]]:19: warning: 'D' is bound to 'FB', but 'Get' is a member of 'FA', an unrelated type [bindcheck-signature-mismatch]
  };
  T = B::ExistingClass("FB");
  Copied();
  Shared();
});

const B::FBind References([] {
  auto T = B::ExistingClass("FA");
  auto &R = T;
  T = B::ExistingClass("FB");
  R.Method("int E() const", &FB::Get);
  R = B::ExistingClass("FA");
  T.Method("int F() const", &FA::Get);
  T.Method("int G() const", &FB::Get);
  // CHECK: :[[@LINE-1]]:17: warning: 'G' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
});

// Code that cannot be read may run a lambda at any time.
const B::FBind Exposed([] {
  auto Kept = B::ExistingClass("FA");
  auto Changed = B::ExistingClass("FA");
  auto Assigned = B::ExistingClass("FA");
  runLater([&] {
    Kept.Method("int H() const", &FB::Get);
    // CHECK: :[[@LINE-1]]:22: warning: 'H' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
    Changed.Method("int I() const", &FB::Get);
    Assigned = B::ExistingClass("FB");
  });
  Changed = B::ExistingClass("FB");
  Assigned.Method("int J() const", &FB::Get);
});

// It is taken to add to a binder that it asks for, and to leave its class.
const B::FBind Handed([] {
  auto T = B::ExistingClass("FA");
  addMore(T);
  T.Method("int K() const", &FB::Get);
  // CHECK: :[[@LINE-1]]:17: warning: 'K' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
  overwrite(T, B::ExistingClass("FB"));
  T.Method("int L() const", &FB::Get);

  auto First = B::ExistingClass("FA");
  auto Second = B::ExistingClass("FA");
  (GEditor ? First : Second) = B::ExistingClass("FB");
  First.Method("int M() const", &FB::Get);
});
