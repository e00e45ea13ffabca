// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FLamp {
  int32 Watts;
  int32 Hours;
};
struct FBulb {};
void Erased(asIScriptGeneric *);
extern int32 GLimit;

Binds::FBind Types(Binds::EOrder::Early, [] {
  Binds::ValueClass<FLamp>("FLamp");
  Binds::ValueClass<FBulb>("FBulb");
  // The engine accepts a type again if the size agrees.
  Binds::ValueClass<FLamp>("FLamp");
});

Binds::FBind Overloads([] {
  auto L = Binds::ExistingClass("FLamp");
  L.GenericMethod("void A(int V)", Erased);
  L.GenericMethod("void A(uint V)", Erased);
  L.GenericMethod("void A(int V) const", Erased);
  L.GenericMethod("void A(int&in V)", Erased);
  L.GenericMethod("void A(int&out V)", Erased);
  L.GenericMethod("void A(int V, int W = 0)", Erased);
  L.GenericMethod("void A(TArray<int> V)", Erased);
  L.GenericMethod("void A(TArray<bool> V)", Erased);
  L.GenericMethod("void A(FString& V)", Erased);
  L.GenericMethod("void A(const FString& V)", Erased);
  L.GenericMethod("void a(int V)", Erased);
  L.GenericMethod("int opConv() const", Erased);
  L.GenericMethod("bool opConv() const", Erased);
  L.GenericMethod("int opImplConv() const", Erased);
  L.GenericMethod("bool opImplConv() const", Erased);
  L.GenericMethod("UObject opCast()", Erased);
  L.GenericMethod("AActor opCast()", Erased);
  L.GenericMethod("UObject opImplCast()", Erased);
  L.GenericMethod("AActor opImplCast()", Erased);
  L.Constructor("void f()", [](FLamp *) {});
  L.Constructor("void f(int V)", [](FLamp *, int) {});
  L.Destructor("void f()", [](FLamp *) {});
  L.GenericMethod("void f()", Erased);

  // Another class, the global scope and a namespace each have their own names.
  Binds::ExistingClass("FBulb").GenericMethod("void A(int V)", Erased);
  Binds::BindGlobalGenericFunction("void A(int V)", Erased);
  Binds::FNamespace Scope("FLamp");
  Binds::BindGlobalGenericFunction("void A(int V)", Erased);
});

Binds::FBind Repeats([] {
  auto L = Binds::ExistingClass("FLamp");
  L.GenericMethod("void B(int V)", Erased);
  L.GenericMethod("void B(int V)", Erased);
  // CHECK: :[[@LINE-1]]:25: warning: 'B' of 'FLamp' is registered twice with the same parameters [bindcheck-duplicate-bind]
  // CHECK-NEXT: :[[@LINE-2]]:25: note: at start-up the script engine refuses the second registration with an error
  // CHECK-NEXT: :[[@LINE-4]]:25: note: the first registration is here

  // Not part of a method's identity: the result, names, defaults, attributes,
  // and how a type is spelled.
  L.GenericMethod("void C(int V, double W)", Erased);
  L.GenericMethod("bool C(int32 X, float64 Y = 1) no_discard", Erased);
  // CHECK: :[[@LINE-1]]:25: warning: 'C' of 'FLamp' is registered twice with the same parameters [bindcheck-duplicate-bind]
  L.GenericMethod("void D(FString& V)", Erased);
  L.GenericMethod("void D(FString&inout V)", Erased);
  // CHECK: :[[@LINE-1]]:25: warning: 'D' of 'FLamp' is registered twice with the same parameters [bindcheck-duplicate-bind]
  L.GenericMethod("uint opConv() const", Erased);
  L.GenericMethod("uint32 opConv() const", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'opConv' of 'FLamp' is registered twice with the same parameters [bindcheck-duplicate-bind]

  // A constructor's name is ignored.
  L.Constructor("void f(bool V)", [](FLamp *, bool) {});
  L.ImplicitConstructor("void Make(bool V)", [](FLamp *, bool) {});
  // CHECK: :[[@LINE-1]]:31: warning: a constructor of 'FLamp' is registered twice with the same parameters [bindcheck-duplicate-bind]

  L.Property("int Watts", &FLamp::Watts);
  L.Property("int Watts", &FLamp::Hours);
  // CHECK: :[[@LINE-1]]:19: warning: 'Watts' of 'FLamp' is registered twice [bindcheck-duplicate-bind]

  // A method and a property may not share a name, whatever its case.
  L.Property("int Hours", &FLamp::Hours);
  L.GenericMethod("int hours() const", Erased);
  // CHECK: :[[@LINE-1]]:24: warning: 'hours' of 'FLamp' is both a method and a property, ignoring case [bindcheck-duplicate-bind]
  // CHECK-NEXT: :[[@LINE-2]]:24: note: at start-up the script engine refuses the second registration with an error
  // CHECK-NEXT: :[[@LINE-4]]:19: note: the first registration is here

  Binds::BindGlobalGenericFunction("void E()", Erased);
  Binds::BindGlobalFunction("void E()", [] {});
  // CHECK: :[[@LINE-1]]:35: warning: 'E' is registered twice with the same parameters [bindcheck-duplicate-bind]
  Binds::BindGlobalVariable("int Limit", &GLimit);
  Binds::BindGlobalVariable("int Limit", &GLimit);
  // CHECK: :[[@LINE-1]]:34: warning: 'Limit' is registered twice [bindcheck-duplicate-bind]
});

// The second is the one that runs later, wherever it stands.
Binds::FBind Second(20, [] {
  Binds::ExistingClass("FBulb").GenericMethod("void F()", Erased);
  // CHECK: :[[@LINE-1]]:53: warning: 'F' of 'FBulb' is registered twice with the same parameters [bindcheck-duplicate-bind]
  // CHECK-NEXT: :[[@LINE-2]]:53: note: at start-up the script engine refuses the second registration with an error
  // CHECK-NEXT: :[[@LINE+3]]:53: note: the first registration is here
});
Binds::FBind First(10, [] {
  Binds::ExistingClass("FBulb").GenericMethod("void F()", Erased);
});

Binds::FBind Others([] {
  // A scope in the string keeps two names apart.
  Binds::BindGlobalGenericFunction("void Audio::Reset()", Erased);
  Binds::BindGlobalGenericFunction("void Video::Reset()", Erased);

  // A type may come again with the same size, but not with another.
  Binds::ValueClass<FLamp>("FLight");
  Binds::ValueClass<int64>("FLight");
  Binds::ValueClass<FBulb>("FLight");
  // CHECK: :[[@LINE-1]]:29: warning: 'FLight' is registered twice, with 1 byte and with 8 [bindcheck-duplicate-bind]
  // CHECK-NEXT: :[[@LINE-2]]:29: note: at start-up the engine stops with a fatal error
  // CHECK-NEXT: :[[@LINE-5]]:29: note: the other registration, of 'FLamp', is here
  if (GLimit)
    Binds::ValueClass<FLamp>("FEither");
  else
    Binds::ValueClass<FBulb>("FEither");
});
