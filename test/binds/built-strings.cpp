// Declarations that the code builds. What is literal in them is checked.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FKnob {
  void Set(float Value);
  float Get() const;
};
FString compute();
void later(TFunction<void()>);
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

static FString getter(const FString &Type) { return Type + TEXT(" Read() const"); }
static void addSetter(Binds &Type, const char *Name, const char *Script) {
  Type.Method(FString::Printf(TEXT("void Put%s(%s V)"), *FString(Name), *FString(Script)), &FKnob::Set);
}

Binds::FBind Wrong([] {
  auto K = Binds::ValueClass<FKnob>("FKnob");
  const FString Name = compute();
  K.Method(FString::Printf(TEXT("void Set%s(float V)"), *Name), &FKnob::Set);
  // CHECK: :[[@LINE-1]]:45: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  FString Local = FString::Printf(TEXT("%s Turn%d(") TEXT("float64 V)"), *Name, 2);
  // CHECK: :[[@LINE-1]]:60: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  K.Method(Local, &FKnob::Set);
  K.Method(TEXT("double Get") + Name + TEXT("() const"), &FKnob::Get);
  // CHECK: :[[@LINE-1]]:18: warning: the result of 'Get…' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  K.Method(FString(TEXT("void Whole(bool A, int B)")), [](FKnob &, int32, int32) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'A' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  K.Method("void " + Name + "(float32 V, int Extra)", &FKnob::Set);
  // CHECK: :[[@LINE-1]]:42: warning: '…' declares 2 parameters, but 'Set' takes 1 [bindcheck-signature-mismatch]
  K.Method(Name + "& Peek() const", &FKnob::Get);
  // CHECK: :[[@LINE-1]]:20: warning: the result of 'Peek' is a reference in script, but C++ returns 'float' by value [bindcheck-signature-mismatch]
  K.Method(getter("float64"), &FKnob::Get);
  // CHECK: :[[@LINE-1]]:20: warning: the result of 'Read' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  addSetter(K, "A", "float32");
  addSetter(K, "B", "double");
  // CHECK: :[[@LINE-1]]:22: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]

  GLOBAL(FString::Printf(TEXT("void %s(int)"), *Name));
  // CHECK: :[[@LINE-1]]:43: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  GLOBAL(FString::Printf(TEXT("void A(%s* Who)"), *Name));
  // CHECK: :[[@LINE-1]]:41: warning: script types have no '*' [bindcheck-declaration-syntax]
  GLOBAL(FString::Printf(TEXT("void B(%s);"), *Name));
  // CHECK: :[[@LINE-1]]:42: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  GLOBAL(FString::Printf(TEXT("void C(%s, float Last)"), *Name));
  // CHECK: :[[@LINE-1]]:43: warning: parameter 'Last' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]
  GLOBAL("float " + Name);
  // CHECK: :[[@LINE-1]]:11: warning: the result of '…' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]

  // A string that is known in full can be a duplicate.
  GLOBAL("void Twice()");
  GLOBAL(FString("void ") + "Twice()");
  // CHECK: :[[@LINE-1]]:30: warning: 'Twice' is registered twice with the same parameters [bindcheck-duplicate-bind]
});

// A branch that the string chooses does not run with every string.
static void addEither(Binds &Type, const FString &Script) {
  const bool IsWhole = Script == TEXT("int");
  if (IsWhole)
    Type.Method("void Take(" + Script + " V)", [](FKnob &, int32) {});
  else
    Type.Method("void Take(" + Script + " V)", [](FKnob &, double) {});
}
static void addToKnob(const FString &Name) {
  auto Type = Binds::ExistingClass(Name);
  if (!(Name == TEXT("FKnob")))
    return;
  Type.Method("float32 Value() const", &FKnob::Get);
}
Binds::FBind Chosen(1, [] {
  auto K = Binds::ExistingClass("FKnob");
  addEither(K, "int");
  addEither(K, "float64");
  addToKnob("FVector");
});

// A gap may hold a type, a name, parameters, a qualifier or nothing.
Binds::FBind Right(1, [] {
  auto K = Binds::ExistingClass("FKnob");
  const FString Gap = compute();
  K.Method(Gap + "(float32 V)", &FKnob::Set);
  K.Method(Gap + " void A(float32 V)", &FKnob::Set);
  K.Method("void B(" + Gap + ")", [](FKnob &, int32, bool) {});
  K.Method("void C(" + Gap + ")", [](FKnob &) {});
  K.Method("void D(int A" + Gap + ")", [](FKnob &, int32, bool) {});
  K.Method("void E(" + Gap + "int Last)", [](FKnob &, bool, int32) {});
  K.Method("void F(" + Gap + " FVector V)", [](FKnob &, FVector) {});
  K.Method("void G(" + Gap + " V)", [](FKnob &, int32 &) {});
  K.Method("void H(TMap<" + Gap + "> V)", [](FKnob &, TMap<int32, int32>) {});
  K.Method("void I(int V = " + Gap + ")" + Gap, [](FKnob, int32) {});
  K.Method("void J(int V" + Gap, [](FKnob &, int32, int32) {});
  K.Method(Gap + " K() const", [](FKnob &Self) -> FKnob & { return Self; });
  K.Method(FString::Printf(TEXT("void L(int V = 7 %% %d)"), 2), [](FKnob &, int32) {});
  K.Property("const " + Gap, 0);
  GLOBAL("void " + Gap + "()");
  GLOBAL("void " + Gap + "()");

  FString Open = "void M(";
  later([&] { Open += ")"; });
  GLOBAL(Open);
});
