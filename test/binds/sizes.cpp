// Script and C++ must agree on how much room a value takes.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FBase {
  int32 A;
};
struct FLarger : FBase {
  int32 B;
  int32 Sum() const;
};
struct FSame : FBase {};
struct FPair {
  int64 A, B;
};
struct FWide : FBase {
  int64 C;
};

Binds::FBind Values([] {
  Binds::BindGlobalFunction("FBase A()", [] { return FLarger(); });
  // CHECK: :[[@LINE-1]]:30: warning: the result of 'A' is 'FBase' in script, but 'FLarger' in C++; 'FBase' has 4 bytes, and 'FLarger' has 8 [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the result overwrites the script's variables next to it (severity: high)
  Binds::BindGlobalFunction("FLarger B()", [] { return FBase(); });
  // CHECK: :[[@LINE-1]]:30: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the rest of the script's value is never constructed (severity: high)
  Binds::BindGlobalFunction("void C(const TArray<FLarger>& V)", [](const TArray<FBase> &) {});
  // CHECK: :[[@LINE-1]]:50: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)

  Binds::BindGlobalFunction("FBase D()", [] { return FSame(); });
  Binds::BindGlobalFunction("void E(const TArray<FSame>& V)", [](const TArray<FBase> &) {});
  Binds::BindGlobalFunction("FBase& F(FLarger& V)", [](FLarger &V) -> FLarger & { return V; });
  Binds::BindGlobalFunction("void G(FLarger V)", [](FBase) {});
});

FString compute();
template <typename T> void bindSized(const FString &Name) {
  Binds::ValueClass(Name, 8, {}).Constructor("void f()", [](void *At) { new (At) T(); });
  // CHECK: :[[@LINE-1]]:21: warning: the type is registered with 8 bytes, but its constructor builds 'FPair', which has 16 [bindcheck-value-class]
  // CHECK-NEXT: note: {{.*}} (severity: high)
}

Binds::FBind Registrations(-100, [] {
  Binds::ValueClass("FShort", 4, {}).Method("int Sum() const", &FLarger::Sum);
  // CHECK: :[[@LINE-1]]:22: warning: 'FShort' is registered with 4 bytes, but stands for 'FLarger', which has 8 [bindcheck-value-class]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Binds::ValueClass("FPair", 8, {});
  // CHECK: :[[@LINE-1]]:22: warning: 'FPair' is registered with 8 bytes, but stands for 'FPair', which has 16 [bindcheck-value-class]
  Binds::ValueClass<FBase>("FWide").Property("int64 C", &FWide::C);
  // CHECK: :[[@LINE-1]]:29: warning: 'FWide' is registered with 4 bytes, but stands for 'FWide', which has 16 [bindcheck-value-class]
  Binds::ValueClass("TBox<class T>", 8, {}).Constructor("void f()", [](FPair *) {});
  // CHECK: :[[@LINE-1]]:22: warning: {{.*}} with 8 bytes, but its constructor builds 'FPair', which has 16 [bindcheck-value-class]
  bindSized<FBase>(compute());
  bindSized<FPair>(compute());
});
