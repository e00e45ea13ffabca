// Macros from a system header are checked where the user's code invokes them.
// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: mkdir %t/system && mv %t/Vendor.h %t/system && cp %S/../Inputs/StructWrappers.h %t/system/Macros.h
// RUN: %check %s --source %t/Main.cpp --fix --unfixed 1 -- -isystem %t/system

//--- Vendor.h
#include <Macros.h>
#define VENDOR_WRAP(Name, Type) DELEGATE_WRAPPER_OneParam(Name, Type, Value)

// Silent: a fault in the system header itself.
DECLARE_DELEGATE_OneParam(FVendor, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FVendor_Dynamic, float, Level);
DELEGATE_WRAPPER_OneParam(FVendor, float, Amount)

DECLARE_DELEGATE_OneParam(FOnHit, float);
DECLARE_DELEGATE_OneParam(FOnAim, float);

//--- Main.cpp
#include <Vendor.h>

DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, float, Force);
DELEGATE_WRAPPER_OneParam(FOnHit, float, Force)
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, float, Force, float)
// CHECK: :[[@LINE-1]]:54: warning: {{.*}} [bindcheck-float32]
// FIXED: (FOnHit, float, Force, float32)

DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAim_Dynamic, float, Angle);
VENDOR_WRAP(FOnAim, float)
// CHECK: :[[@LINE-1]]:1: warning: {{.*}} [bindcheck-parameter-name]
