// What cannot be checked is skipped, and the summary counts it.
//
// RUN: %clangxx -std=c++17 -fsyntax-only -fno-caret-diagnostics %engine %s \
// RUN:   -fplugin=%plugin -fplugin-arg-bindcheck-summary 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

FString compute();
int32 chooseOrder();
void Erased(asIScriptGeneric *);

// CHECK: remark: bindcheck checked no wrappers, no BINDs and 6 hand-written binds
Binds::FBind Known([] {
  Binds::BindGlobalFunction("void A(int V)", [](int32) {});

  Binds::BindGlobalFunction(compute(), [] {});
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with a computed declaration
  Binds::BindGlobalFunction(compute() + "()", [] {});
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with a declaration that is computed in part

  Binds::BindGlobalFunction("void B(FMystery V)", [](FVector) {});
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with {{.*}}

  Binds::ExistingClass(compute()).Method("void C()", [](FVector &) {});
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with an unknown bound class

  Binds::BindGlobalGenericFunction("void D()", Erased);
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with no C++ signature to compare
});

Binds::FBind Unknown(chooseOrder(), [] {
  Binds::BindGlobalFunction("void E(FString V)", [](FString) {});
  // CHECK-DAG: :[[@LINE-1]]:{{[0-9]+}}: note: not checked in full: 1 with an unknown order
});
