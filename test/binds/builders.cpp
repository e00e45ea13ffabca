// Classes of a team's own that hold a binder, a namespace or a request.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using B = FAngelscriptBinds;

struct FA {
  float Get() const;
  void Put(asCScriptFunction *Function, int32 V);
};
struct FB {
  float Get() const;
};
FString compute();
#define GLOBAL(Text) B::BindGlobalGenericFunction(Text, nullptr)

template <typename T> class TBuilder {
public:
  explicit TBuilder(const char *Name) : Type(B::ValueClass<T>(Name)) {}
  template <typename F> TBuilder &Getter(const char *Script, const char *Name, F Function) {
    FString Text = Script;
    Text += FString::Printf(TEXT(" %hs() const"), Name);
    Type.Method(Text, Function);
    return *this;
  }

private:
  B Type;
};

struct FDerived : B {
  explicit FDerived(const char *Name) : B(ExistingClass(Name)) {}
  void AddAll() {
    Method(TEXT("float32 C() const"), &FA::Get);
    Method(TEXT("float32 D() const"), &FB::Get);
    // CHECK: :[[@LINE-1]]:26: warning: 'D' is bound to 'FA', but 'Get' is a member of 'FB', an unrelated type [bindcheck-signature-mismatch]
  }
};

const B::FBind Builders([] {
  TBuilder<FA>("FA")
      .Getter("float32", "A", &FA::Get)
      .Getter("float64", "B", &FA::Get)
      // CHECK: :[[@LINE-1]]:16: warning: the result of 'B' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
      .Getter("float32", "A", &FA::Get);
      // CHECK: :[[@LINE-1]]:27: warning: 'A' of 'FA' is registered twice with the same parameters [bindcheck-duplicate-bind]
  TBuilder<FB>("FB").Getter("float32", "A", &FB::Get);
  FDerived("FA").AddAll();
});

struct FLibrary {
  explicit FLibrary(const char *Name) : Scope(Name) {}
  FLibrary &Add(const char *Text) {
    GLOBAL(Text);
    return *this;
  }
  B::FNamespace Scope;
};

const B::FBind Namespaces([] {
  FLibrary("Audio").Add("void E()");
  FLibrary("Video").Add("void E()");
  GLOBAL("void E()");
  (B::FNamespace("Input"), GLOBAL("void E()"));
  FLibrary("Audio").Add("void E()");
  // CHECK: :[[@LINE-1]]:31: warning: 'E' of 'Audio' is registered twice with the same parameters [bindcheck-duplicate-bind]

  // The inner one takes the place of the outer.
  B::FNamespace Outer("Outer");
  B::FNamespace Inner("Video");
  GLOBAL("void E()");
  // CHECK: :[[@LINE-1]]:16: warning: 'E' of 'Video' is registered twice with the same parameters [bindcheck-duplicate-bind]
});

// These are two types, if the namespaces differ.
const B::FBind Unnamed([] {
  {
    B::FNamespace Scope(compute());
    B::ValueClass<FA>("FItem").Method("float32 F() const", &FA::Get);
  }
  B::FNamespace Scope(compute());
  auto Item = B::ValueClass<FB>("FItem");
  Item.Method("float32 F() const", &FB::Get);
  Item.Method("float32 F() const", &FB::Get);
  // CHECK: :[[@LINE-1]]:24: warning: 'F' of 'FItem' is registered twice with the same parameters [bindcheck-duplicate-bind]
});

struct FAskOnExit {
  ~FAskOnExit() { B::PreviousBindPassScriptFunctionAsFirstParam(); }
};
struct FAskElsewhere {
  ~FAskElsewhere();
};

const B::FBind Guards(1, [] {
  auto T = B::ExistingClass("FA");
  {
    FAskOnExit Guard;
    T.Method("void G(int V)", &FA::Put);
    // CHECK: :[[@LINE-1]]:27: warning: 'G' declares 1 parameter, but 'Put' takes 2 [bindcheck-signature-mismatch]
    T.Method("void H(int V)", &FA::Put);
  }
  {
    FAskElsewhere Guard;
    T.Method("void I(int V)", &FA::Put);
  }
  (FAskOnExit(), T.Method("void J(int V)", &FA::Put));
});

// A computed name may be that of another C++ type.
struct FShown {};
struct FHidden {};
const B::FBind Computed([] {
  B::ValueClass<FHidden>(compute());
  B::BindGlobalFunction("void K(FShown V)", [](FHidden) {});
  B::BindGlobalFunction("void L(FVector V)", [](FHidden) {});
  // CHECK: :[[@LINE-1]]:33: warning: parameter 'V' is 'FVector' in script, but 'FHidden' in C++ [bindcheck-signature-mismatch]
});
