// Every entry point, with a right call and a wrong one, in both forms of the API.
//
// RUN: %check %s
// RUN: %check %s -- -DSTANDIN_NAMED_BINDS=1 -DSTANDIN_THUNKS=1

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

#if STANDIN_NAMED_BINDS
#define BIND(Name, ...) Binds::FBind Name(TEXT(#Name), __VA_ARGS__)
#else
#define BIND(Name, ...) Binds::FBind Name(__VA_ARGS__)
#endif

struct FRope {
  int32 Length;
  const int32 Strands = 3;
  TObjectPtr<AActor> Holder;
  AActor *Anchor;
  TWeakObjectPtr<AActor> Climber;
  TArray<int32> Knots;
  int32 GetLength() const;
  void Cut(int32 At) noexcept;
  static int32 Longest();
};
class UWinch : public UObject {};
int32 Measure(const FRope &Rope);
void Coil(FRope *Address);
void Erased(asIScriptGeneric *);
extern const FVector GOrigin;
extern AActor *GPlayer;
extern int64 GTicks;

BIND(Types, Binds::EOrder::Early, [] {
  Binds::ValueClass<FRope>("FRope");
  Binds::ReferenceClass("UWinch", UWinch::StaticClass());
  Binds::ValueClass("FBlob", 16);
  Binds::ValueClass("FHitResult", FHitResult::StaticStruct());
});

BIND(Methods, [] {
  auto R = Binds::ExistingClass("FRope");
  R.Method("int A1() const", &FRope::GetLength);
  R.Method("int A2() const", METHOD(FRope, GetLength));
  R.Method("void A3(int At)", METHOD_TRIVIAL(FRope, Cut));
  R.Method("int A4() const", Measure);
  R.Method("int A5() const", FUNC(Measure));
  R.Method("int A6() const", FUNCPR_TRIVIAL(int32, Measure, (const FRope &)));
  R.Method("int A7() const", +[](const FRope *S) { return S->Length; }, &GTicks);
  R.Method("int64 B1() const", &FRope::GetLength);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B1' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int64 B2() const", METHOD(FRope, GetLength));
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B2' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("void B3(int8 At)", METHOD_TRIVIAL(FRope, Cut));
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'At' is 'int8' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int64 B4() const", Measure);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B4' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int64 B5() const", FUNC_TRIVIAL(Measure));
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B5' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int64 B6() const", FUNCPR(int32, Measure, (const FRope &)));
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B6' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int64 B7() const", +[](const FRope *S) { return S->Length; }, &GTicks);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'B7' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.Method("int B8() const", &FRope::Longest);
  // CHECK: :[[@LINE-1]]:20: warning: 'B8' declares no parameters, so the engine passes 1 with self, but 'Longest' takes 0 [bindcheck-signature-mismatch]
});

BIND(Lifetime, [] {
  auto R = Binds::ExistingClass("FRope");
  R.Constructor("void f()", FUNC(Coil));
  R.Constructor("void Anything(int V)", [](void *Address, int32 V) {});
  R.ImplicitConstructor("void f(bool V)", [](FRope *Address, bool V) {});
  R.Destructor("void f()", [](FRope &Self) {});
  R.Constructor("void f(int8 V)", [](void *Address, int32 V) {});
  // CHECK: :[[@LINE-1]]:25: warning: parameter 'V' is 'int8' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  R.ImplicitConstructor("void f(int16 V)", [](FRope *Address, bool V) {});
  // CHECK: :[[@LINE-1]]:33: warning: parameter 'V' is 'int16' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
  Binds::ExistingClass("FVector").Destructor("void f()", FUNC(Coil));
  // CHECK: :[[@LINE-1]]:52: warning: 'f' is bound to 'FVector', but its C++ self is 'FRope', an unrelated type [bindcheck-signature-mismatch]

  auto W = Binds::ExistingClass("UWinch");
  W.Factory("UWinch f(int V)", [](int32 V) -> UWinch * { return nullptr; });
  W.Factory("UWinch f(bool V)", [](int32 V) -> UWinch * { return nullptr; });
  // CHECK: :[[@LINE-1]]:23: warning: parameter 'V' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
});

BIND(Data, [] {
  auto R = Binds::ExistingClass("FRope");
  R.Property("int Length", &FRope::Length);
  R.Property("const int Strands", &FRope::Strands);
  R.Property("AActor unresolved_object Holder", &FRope::Holder);
  R.Property("TObjectPtr<AActor> Pointer", &FRope::Holder);
  R.Property("AActor Anchor", &FRope::Anchor);
  R.Property("TArray<int> Knots", &FRope::Knots);
  R.Property("FString AtOffset", 8);
  R.Property("int64 C1", &FRope::Length);
  // CHECK: :[[@LINE-1]]:15: warning: property 'C1' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:15: note: at run time the script accesses 8 bytes where the variable has 4, so a write overwrites the memory next to it
  // CHECK-NEXT: note: 'Length' is declared as 'int32'
  R.Property("UWinch C2", &FRope::Anchor);
  // CHECK: :[[@LINE-1]]:15: warning: property 'C2' is 'UWinch' in script, but 'AActor*' in C++ [bindcheck-signature-mismatch]
  R.Property("bool C3", &FHitResult::bBlockingHit);
  // CHECK: :[[@LINE-1]]:20: warning: 'C3' is bound to 'FRope', but 'bBlockingHit' is a member of 'FHitResult', an unrelated type [bindcheck-signature-mismatch]
  R.Property("AActor C4", &FRope::Climber);
  // CHECK: :[[@LINE-1]]:15: warning: property 'C4' is 'AActor' in script, but 'TWeakObjectPtr<AActor>' in C++ [bindcheck-signature-mismatch]

  Binds::BindGlobalVariable("const FVector Origin", &GOrigin);
  Binds::BindGlobalVariable("AActor Player", &GPlayer);
  const void *Opaque = nullptr;
  Binds::BindGlobalVariable("FString Opaque", Opaque);
  Binds::BindGlobalVariable("const FRotator D1", &GOrigin);
  // CHECK: :[[@LINE-1]]:36: warning: variable 'D1' is 'const FRotator' in script, but 'const FVector' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalVariable("int D2", &GTicks);
  // CHECK: :[[@LINE-1]]:30: warning: variable 'D2' is 'int' in script, but 'int64' in C++ [bindcheck-signature-mismatch]
});

BIND(Globals, [] {
  Binds::BindGlobalFunction("int E1()", &FRope::Longest);
  Binds::BindGlobalFunction("int E2(const FRope& Rope)", FUNC(Measure));
  Binds::BindGlobalFunction("int E3()", FUNC(Measure));
  // CHECK: :[[@LINE-1]]:37: warning: 'E3' declares no parameters, but 'Measure' takes 1 [bindcheck-signature-mismatch]
});

// An erased callable leaves only the string to check. A template callback is
// mismatched on purpose.
BIND(Unchecked, [] {
  auto R = Binds::ExistingClass("FRope");
  R.GenericMethod("int F1(FString V)", Erased);
  R.BindMethodDirect("int F2(FString V)", &FRope::Cut);
  Binds::BindGlobalGenericFunction("int F3(FString V)", Erased);
  Binds::BindGlobalFunctionDirect("int F4(FString V)", &Coil);
  R.TemplateCallback("bool f(int&in Type, int&out Error)", [](asITypeInfo *, FString *) { return true; });
  R.GenericMethod("void G1(int)", Erased);
  // CHECK: :[[@LINE-1]]:31: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  R.BindMethodDirect("void G2(int)", &FRope::Cut);
  // CHECK: :[[@LINE-1]]:34: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  Binds::BindGlobalGenericFunction("void G3(int)", Erased);
  // CHECK: :[[@LINE-1]]:48: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  Binds::BindGlobalFunctionDirect("void G4(int)", &Coil);
  // CHECK: :[[@LINE-1]]:47: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
});

// The order is found by its type, wherever it stands.
BIND(TooSoon, -101, [] {
  Binds::BindGlobalFunction("int H1(const FRope& Rope)", FUNC(Measure));
  // CHECK: :[[@LINE-1]]:43: warning: 'FRope' is used at order -101, but is not registered until order -100 [bindcheck-registration-order]
});
