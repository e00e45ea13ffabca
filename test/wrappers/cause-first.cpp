// A finding is printed before the compiler errors that its fault sets off.
// RUN: not %clangxx -fsyntax-only -std=c++17 %engine -I%S/../Inputs -fplugin=%plugin -include StructWrappers.h -ferror-limit=0 %s > %t.all 2>&1
// RUN: FileCheck %s --check-prefixes=FIRST,CHECK --implicit-check-not=warning: < %t.all

// The error limit swallows no finding.
// RUN: not %clangxx -fsyntax-only -std=c++17 %engine -I%S/../Inputs -fplugin=%plugin -include StructWrappers.h -ferror-limit=1 %s > %t.limit 2>&1
// RUN: FileCheck %s --check-prefixes=FIRST,CHECK --implicit-check-not=warning: < %t.limit
// RUN: %check %s --errors -- -include StructWrappers.h -ferror-limit=1

// FIRST-NOT: error:
DECLARE_DELEGATE_OneParam(FOnHit, int32);
DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
// CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-missing-dynamic]

DECLARE_MULTICAST_DELEGATE(FOnJump);
DECLARE_DYNAMIC_DELEGATE(FOnJump_Dynamic);
DELEGATE_WRAPPER(FOnJump)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-wrapper-kind]

DECLARE_DELEGATE(FOnReload);
DELEGATE_WRAPPER(FOnReload)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-declaration-order]
DECLARE_DYNAMIC_DELEGATE(FOnReload_Dynamic);

DECLARE_DELEGATE_OneParam(FOnAim, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAim_Dynamic, float, Angle);
DELEGATE_WRAPPER_OneParam(FOnAim, float, Angle)
DELEGATE_WRAPPER_BIND_OneParam(FOnAim, float, Angle, float)
// CHECK: :[[@LINE-1]]:54: warning: {{.*}} [bindcheck-float32]
