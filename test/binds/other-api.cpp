// Calls are recognised by their names and argument types, not by the shape of
// the stand-in's declarations.
//
// RUN: %check %s

#include "Inputs/OtherBinds.h"

using Binds = FAngelscriptBinds;

struct FDial {
  int32 Notch;
  int32 Get() const;
  bool Set(int32 V);
};
int32 Read(const FDial &Dial);
extern FDial GDial;

static const Binds::FBind Right{Binds::Late, [] {
  const char *const Name = "FDial";
  Binds D = Binds::ValueClass<FDial>(Name);
  D.Method("int A() const", &FDial::Get).Method("bool B(int V)", &FDial::Set, "Set", true);
  D.Method("int C() const", &Read, FBindParams{1}, &GDial);
  D.Method("void D()", [](FDial &, asCObjectType *) {}, &GDial);
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  D.Method("int E() const", THUNK(&FDial::Get), "Get");
  D.Constructor("void f(int V)", [](FDial *, int32) {});
  D.Property("int Notch", &FDial::Notch);
  Binds::BindGlobalFunction("int F(FDial V)", Read);
  Binds::FNamespace Scope{"Dials"};
  Binds::BindGlobalFunction("int F(FDial V)", Read);
}};

static const auto Wrong = Binds::FBind(Binds::Late + 1, []() {
  auto &&D = Binds::ExistingClass("FDial");
  D.Method("bool G() const", &FDial::Get);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'G' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Method("bool H(int8 V)", &FDial::Set, "Set", true);
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is 'int8' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Method("bool I() const", &Read, FBindParams{1}, &GDial);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'I' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Method("void J()", [](FVector &) {}, &GDial);
  // CHECK: :[[@LINE-1]]:18: warning: 'J' is bound to 'FDial', but its C++ self is 'FVector', an unrelated type [bindcheck-signature-mismatch]
  D.Method("bool K() const", THUNK(&FDial::Get), "Get");
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'K' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Method("void L(int V)", METHODPR(void, FDial, Set, (int32)));
  // CHECK: :[[@LINE-1]]:29: warning: the cast makes 'Set' return 'void', but it returns 'bool' [bindcheck-method-cast]
  D.Constructor("void f(bool V)", [](FDial *, int32) {});
  // CHECK: :[[@LINE-1]]:25: warning: parameter 'V' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Property("bool M", &FDial::Notch);
  // CHECK: :[[@LINE-1]]:15: warning: property 'M' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  D.Method("int A() const", &FDial::Get);
  // CHECK: :[[@LINE-1]]:17: warning: 'A' of 'FDial' is registered twice with the same parameters [bindcheck-duplicate-bind]
  Binds::BindGlobalVariable("FVector N", &GDial);
  // CHECK: :[[@LINE-1]]:30: warning: variable 'N' is 'FVector' in script, but 'FDial' in C++ [bindcheck-signature-mismatch]
  int32 Id = Binds::BindGlobalFunction({"int O(FVector V)"}, Read);
  // CHECK: :[[@LINE-1]]:48: warning: parameter 'V' is 'FVector' in script, but 'const FDial&' in C++ [bindcheck-signature-mismatch]
});

Binds::FBind Sooner([] {
  Binds::BindGlobalFunction("int P(FDial V)", Read);
  // CHECK: :[[@LINE-1]]:36: warning: 'FDial' is used at order 0, but is not registered until order 100 [bindcheck-registration-order]
});

// Another library's functions of the same names are not binds.
struct FOtherLibrary {
  template <typename T> void Method(const char *Text, T Callable);
  static void BindGlobalFunction(FBindString Text, int32 (*)(const FDial &));
};
void unrelated(FOtherLibrary &Library) {
  Library.Method("not a declaration", Read);
  FOtherLibrary::BindGlobalFunction("nor this", Read);
}
