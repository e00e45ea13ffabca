// What a helper does, beyond its binds, counts each time that it is called.
//
// RUN: %check %s

#include "AngelscriptBinds.h"
#include "Inputs/InlineHelpers.h"

using Binds = FAngelscriptBinds;

struct FKey {
  float Size();
};
extern bool GEditor;
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

// A call may ask what is registered, and a variable may hold the answer.
static bool hasA() { return IsRegistered("A"); }
bool hasAElsewhere();
Binds::FBind Probes([] {
  GLOBAL("void A()");
  if (!hasA())
    GLOBAL("void A()");
  if (!hasA())
    GLOBAL("void A()");
  if (!hasAElsewhere())
    GLOBAL("void A()");
  if (!HasAInHeader())
    GLOBAL("void A()");
  bool Has = hasA();
  if (!Has)
    GLOBAL("void A()");
});

// Code that cannot be read may flag the last bind.
static void flag() { FlagLastBind(); }
Binds::FBind Flags([] {
  Binds::BindGlobalFunction("void B()", [](asCScriptFunction *) {});
  flag();
  Binds::BindGlobalFunction("void C()", [](asCScriptFunction *) {});
  flag();
  Binds::BindGlobalFunction("void D()", [](asCScriptFunction *) {});
  FlagInHeader();
});

// Binders and strings come back from helpers, and from default arguments.
static Binds &pass(Binds &Type) { return Type; }
static void bindSize(Binds &Type, const char *Text = "float64 Size()") {
  // CHECK: :[[@LINE-1]]:55: warning: the result of 'Size' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  Type.Method(Text, &FKey::Size);
}
Binds::FBind Results([] {
  auto Key = Binds::ValueClass<FKey>("FKey");
  pass(Key).GenericMethod("void E()", Erased);
  pass(Key).GenericMethod("void E()", Erased);
  // CHECK: :[[@LINE-1]]:33: warning: 'E' of 'FKey' is registered twice with the same parameters [bindcheck-duplicate-bind]
  bindSize(Key);
});

// A parameter that is changed no longer holds its argument.
static void inverted(bool Wanted) {
  Wanted = !Wanted;
  if (Wanted)
    GLOBAL("void F()");
}
static void raised(bool Wanted) {
  if (GEditor)
    Wanted = true;
  if (Wanted)
    GLOBAL("void G(float V)");
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' has a bare 'float'; {{.*}} [bindcheck-float32]
}
static void kept(bool Wanted, int32 Unused, int32 Changed) {
  (void)Unused;
  ++Changed;
  if (Wanted && Unused)
    GLOBAL("void N(float V)");
}
Binds::FBind Parameters([] {
  kept(false, 0, 0);
  GLOBAL("void F()");
  inverted(true);
  raised(false);
});

// Nor does a variable keep its value into a loop that changes it.
extern int32 GRounds;
Binds::FBind Loops(1, [] {
  auto Type = Binds::ExistingClass("FRotator");
  const char *Text = "float64 H()";
  for (int32 Round = 0; Round < GRounds; ++Round) {
    if (Round)
      Type.Method(Text, &FKey::Size);
    if (Round)
      Type.Method("float32 I()", &FKey::Size);
    Text = "float32 H()";
    Type = Binds::ExistingClass("FKey");
  }
});

// A virtual call goes to the object's own class, if that is known.
struct FBase {
  virtual void bind() { GLOBAL("void J()"); }
  // CHECK: :[[@LINE-1]]:38: warning: 'J' is registered twice with the same parameters [bindcheck-duplicate-bind]
  virtual void other() { GLOBAL("void K()"); }
  virtual void alone(bool Wanted) {
    if (Wanted)
      GLOBAL("void O(float V)");
  }
};
struct FDerived : FBase {
  void bind() override { FBase::bind(); }
  void other() override {}
};
static void bindOther(FBase &Any) {
  Any.other();
  Any.alone(false);
}
Binds::FBind Virtuals([] {
  FBase Base;
  FDerived Derived;
  bindOther(Base);
  bindOther(Derived);
  Base.bind();
  Derived.bind();
});

// A namespace outlives the helper that opens it, or is held indirectly.
void SetDefaultNamespace(const char *);
static void open(const char *Name) { SetDefaultNamespace(Name); }
Binds::FBind Opened([] {
  open("Keys");
  GLOBAL("void L()");
  open("Locks");
  GLOBAL("void L()");
});
Binds::FNamespace *makeScope(const char *Name);
Binds::FBind Held([] {
  GLOBAL("void M()");
  {
    const auto &Scope = Binds::FNamespace("Keys");
    GLOBAL("void M()");
  }
  auto *Scope = makeScope("Locks");
  GLOBAL("void M()");
});
