// Binds in namespaces, branches, loops and helper functions.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FKey {};
struct FLock {};
extern bool GEditor;
extern int32 GMode;
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

Binds::FBind Namespaces([] {
  GLOBAL("void A()");
  {
    Binds::FNamespace Scope("Keys");
    GLOBAL("void A()");
  }
  {
    Binds::FNamespace Scope("Locks");
    GLOBAL("void A()");
    GLOBAL("void B()");
  }
  GLOBAL("void B()");
  {
    Binds::FNamespace Scope(FString::Printf(TEXT("Mode%d"), GMode));
    GLOBAL("void A()");
  }
  {
    // A temporary ends with its statement.
    (void)Binds::FNamespace("Gone");
    GLOBAL("void B()");
    // CHECK: :[[@LINE-1]]:18: warning: 'B' is registered twice with the same parameters [bindcheck-duplicate-bind]
  }
  Binds::FNamespace Scope("Keys");
  GLOBAL("void A()");
  // CHECK: :[[@LINE-1]]:16: warning: 'A' of 'Keys' is registered twice with the same parameters [bindcheck-duplicate-bind]
});

Binds::FBind Branches([] {
  if (GEditor)
    GLOBAL("void C()");
  else if (GMode)
    GLOBAL("void C()");
  else
    GLOBAL("void C()");

  GEditor ? GLOBAL("void D()") : GLOBAL("void D()");

  switch (GMode) {
  case 0:
    GLOBAL("void E()");
    break;
  default:
    GLOBAL("void E()");
  }

  if (GEditor)
    GLOBAL("void F()");
  if (!GEditor)
    GLOBAL("void F()");

  if (GEditor) {
    GLOBAL("void G()");
    GLOBAL("void G()");
    // CHECK: :[[@LINE-1]]:18: warning: 'G' is registered twice with the same parameters [bindcheck-duplicate-bind]
  }

  GLOBAL("void H()");
  if (GEditor)
    GLOBAL("void H()");
    // CHECK: :[[@LINE-1]]:18: warning: 'H' is registered twice with the same parameters [bindcheck-duplicate-bind]
});

Binds::FBind EarlyReturn([] {
  if (GEditor) {
    GLOBAL("void I()");
    return;
  }
  GLOBAL("void I()");
});

void loops(const TArray<FString> &Names) {
  for (const FString &Name : Names) {
    auto C = Binds::ExistingClass(Name);
    if (GEditor) {
      C.GenericMethod("void J()", Erased);
      continue;
    }
    C.GenericMethod("void J()", Erased);
    C.Method("int K()", [](UObject *) {});
    // CHECK: :[[@LINE-1]]:15: warning: the result of 'K' is 'int' in script, but 'void' in C++ [bindcheck-signature-mismatch]
  }
  for (const FString &Name : Names)
    Binds::ExistingClass(Name).GenericMethod("void J()", Erased);
}

// A binder that is assigned again stands for another class.
Binds::FBind Reassigned([] {
  auto C = Binds::ExistingClass("FVector");
  C.Method("void L()", [](FVector &) {});
  C = Binds::ExistingClass("FRotator");
  C.Method("void L()", [](FRotator &) {});
});

void registerKey() { Binds::ValueClass<FKey>("FKey"); }
void useKeyLate() { GLOBAL("void M(FKey V)"); }
void useKeyEarly() { GLOBAL("void N(FKey V)"); }
// CHECK: :[[@LINE-1]]:37: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
void throughAnother() { useKeyEarly(); }
void neverCalled() { GLOBAL("void O(FKey V)"); }
void addCommon(Binds &C) { C.GenericMethod("void P()", Erased); }
void addScoped() { GLOBAL("void Q()"); }
void addForeign(Binds &C) { C.Method("void R()", [](FLock &) {}); }
// CHECK: :[[@LINE-1]]:44: warning: 'R' is bound to 'FKey', but its C++ self is 'FLock', an unrelated type [bindcheck-signature-mismatch]
void addBroken(Binds &C) { C.Method("int S()", [](void *) {}); }
// CHECK: :[[@LINE-1]]:38: warning: the result of 'S' is 'int' in script, but 'void' in C++ [bindcheck-signature-mismatch]

Binds::FBind Helpers(10, [] {
  registerKey();
  useKeyLate();
  auto Key = Binds::ExistingClass("FKey");
  auto Lock = Binds::ValueClass<FLock>("FLock");
  addCommon(Key);
  addCommon(Lock);
  addForeign(Key);
  addBroken(Key);
  addBroken(Lock);
  addScoped();
  Binds::FNamespace Scope("Keys");
  addScoped();
});
Binds::FBind Sooner(5, [] { throughAnother(); });

// A function may stand in for the lambda.
void bindDirectly() { GLOBAL("void T(FKey V)"); }
// CHECK: :[[@LINE-1]]:38: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
Binds::FBind Direct(5, &bindDirectly);

void recurse(int32 Depth) {
  if (Depth)
    return recurse(Depth - 1);
  GLOBAL("void U()");
}
Binds::FBind Recursive([] { recurse(3); });

// A local lambda runs where it is called, not where it is written.
Binds::FBind Deferred(20, [] {
  auto Use = [] { GLOBAL("void V(FBolt V)"); };
  Binds::ValueClass("FBolt", 4);
  Use();
});

// A registration in either branch serves what follows.
Binds::FBind Either(30, [] {
  if (GEditor) {
    Binds::ValueClass<FKey>("FEither").Method("void W(FEither V)", [](FKey &, FKey) {});
  } else {
    Binds::ValueClass<FLock>("FEither").Method("void W(FEither V)", [](FLock &, FLock) {});
  }
  GLOBAL("void X(FEither V)");
});

// A bind may be a member, and a namespace may live on the heap.
struct FModule {
  Binds::FBind Member{5, [] { GLOBAL("void InMember(FKey V)"); }};
  // CHECK: :[[@LINE-1]]:53: warning: 'FKey' is used at order 5, but is not registered until order 10 [bindcheck-registration-order]
};
Binds::FBind OnHeap([] {
  GLOBAL("void Heap()");
  auto *Scope = new Binds::FNamespace("Keys");
  GLOBAL("void Heap()");
  delete Scope;
});

// Each caller takes its own branch.
void eitherHalf(bool Late) {
  if (Late)
    GLOBAL("void Y(FKey V)");
  else
    GLOBAL("void Z()");
}
Binds::FBind FirstHalf(0, [] { eitherHalf(false); });
Binds::FBind SecondHalf(20, [] { eitherHalf(true); });

// This may be the engine's own registration, under a name that is computed.
void bindRotator(const FString &Name) {
  Binds::ValueClass<FRotator3f>(Name).GenericMethod("FRotator3f Inverse() const", Erased);
}
Binds::FBind Computed(Binds::EOrder::Early, [] { bindRotator(FString("FRotator") + "3f"); });
