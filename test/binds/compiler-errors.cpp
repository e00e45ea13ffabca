// What the compiler could not make sense of gives no finding, and does not hide
// the findings around it.
//
// RUN: %check %s --errors

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FBroken {
  Missing Field;
  Missing Get() const;
  void Set(Missing V);
};
struct FOrphan : MissingBase {};
using FAlias = Missing;
struct FLate {};

Binds::FBind Late(100, [] { Binds::ValueClass<FLate>("FLate"); });

Binds::FBind Types([] {
  auto B = Binds::ExistingClass("FBroken");
  B.Property("FString Field", &FBroken::Field);
  B.Method("FString Get() const", &FBroken::Get);
  B.Method("void Set(FString V)", &FBroken::Set);
  Binds::BindGlobalFunction("void A(FString V)", [](Missing V) {});
  Binds::BindGlobalFunction("FString B()", [] { return missing(); });
  Binds::BindGlobalFunction("void C(FString V)", [](FAlias V) {});
  Binds::BindGlobalFunction("void D(FAlias V)", [](FString V) {});
  Binds::BindGlobalFunction("void E(TArray<FString> V)", [](TArray<FAlias> V) {});
  Binds::ExistingClass("FOrphan").Method("void F()", [](FVector &) {});
  Binds::BindGlobalFunction("int G()", [] {});
  // CHECK: :[[@LINE-1]]:30: warning: the result of 'G' is 'int' in script, but 'void' in C++ [bindcheck-signature-mismatch]
});

Binds::FBind BrokenOrder(MissingOrder, [] {
  Binds::BindGlobalFunction("void H(FLate V)", [](FLate) {});
});

Binds::FBind BrokenNamespace([] {
  Binds::BindGlobalFunction("void I()", [] {});
  Binds::FNamespace Scope(MissingName);
  Binds::BindGlobalFunction("void I()", [] {});
});

Binds::FBind BrokenRegistration([] {
  Binds::ValueClass<FLate>("FLate", MissingFlags);
  Binds::BindGlobalFunction("void J(FLate V)", [](FLate) {});
});

Binds::FBind BrokenBranch([] {
  if (MissingCondition)
    Binds::BindGlobalFunction("void K()", [] {});
  else
    Binds::BindGlobalFunction("void K()", [] {});
});
