// A mismatch that DelegateWrapper.h asserts is one finding, printed first.
// RUN: not %clangxx -fsyntax-only -std=c++17 %engine -I%S/../Inputs -fplugin=%plugin %s 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ORDER --implicit-check-not=warning: --implicit-check-not=error:
// RUN: %check %s --errors

#include "OwnWrappers.h"

// ORDER-NOT: error:
DECLARE_MULTICAST_DELEGATE_OneParam(FOnCharge, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnCharge, double, Level)
// CHECK: :[[@LINE-1]]:48: warning: {{.*}} [bindcheck-parameter-mismatch]
// ORDER: error: {{.*}}The parameter types of FOnChargeWrapper differ
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, double, Level, float64)
