// RUN: %clang_cl /std:c++17 /Zs %engine -I%S/../Inputs /clang:-fplugin=%plugin -- %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning: --implicit-check-not=error:

// Before C++20 clang-cl parses a template's body only when it is needed.
// RUN: not %clang_cl /std:c++20 /Zs /WX %engine -I%S/../Inputs /clang:-fplugin=%plugin -- %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WX --implicit-check-not=warning: --implicit-check-not=error:

#include "OwnWrappers.h"

DECLARE_DELEGATE_TwoParams(FOnHit, int64, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHit_Dynamic, int64, Id, float, Force);
DELEGATE_WRAPPER_TwoParams(FOnHit, __int64, Id, float, Power)
// CHECK-DAG: ([[@LINE-1]],56): warning: {{.*}} [bindcheck-parameter-name]
// WX-DAG: ([[@LINE-2]],56): error: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, int64, Id, float, Power, int64, float)
// CHECK-DAG: ([[@LINE-1]],73): warning: {{.*}} [bindcheck-float32]
// WX-DAG: ([[@LINE-2]],73): error: {{.*}} [bindcheck-float32]
