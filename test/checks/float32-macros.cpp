// RUN: %check %s --fix -- -include OwnWrappers.h
// RUN: %check %s -- -include AliasWrappers.h

#define WRAP(Name, Type)                                                       \
  DECLARE_DELEGATE_OneParam(Name, Type);                                       \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Type, Ratio);              \
  DELEGATE_WRAPPER_OneParam(Name, Type, Ratio)

WRAP(FBare, float)
DELEGATE_WRAPPER_BIND_OneParam(FBare, float, Ratio, float)
// CHECK: :[[@LINE-1]]:53: warning: parameter 'Ratio' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
// CHECK: note: at start-up the script engine refuses the declaration
// CHECK: :[[@LINE-3]]:39: note: its C++ type is 'float'
// FIXED: (FBare, float, Ratio, float32)

WRAP(FWide, float&)
DELEGATE_WRAPPER_BIND_OneParam(FWide, float&, Ratio, double&)
// CHECK: :[[@LINE-1]]:54: warning: parameter 'Ratio' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
// CHECK: note: at run time the C++ accesses 4 bytes where the variable has 8, so a write changes only part of it
// FIXED: (FWide, float&, Ratio, float32&)

WRAP(FNarrow, double)
DELEGATE_WRAPPER_BIND_OneParam(FNarrow, double, Ratio, float32)
// CHECK: :[[@LINE-1]]:56: warning: parameter 'Ratio' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
// FIXED: (FNarrow, double, Ratio, float64)

WRAP(FBareDouble, double)
DELEGATE_WRAPPER_BIND_OneParam(FBareDouble, double, Ratio, float)
// CHECK: :[[@LINE-1]]:60: warning: parameter 'Ratio' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
// FIXED: (FBareDouble, double, Ratio, float64)

using FSeconds = float;
WRAP(FAlias, FSeconds)
DELEGATE_WRAPPER_BIND_OneParam(FAlias, FSeconds, Ratio, FSeconds)
// CHECK: :[[@LINE-1]]:57: warning: parameter 'Ratio' is a C++ 'FSeconds' (aka 'float') and must be bound as 'float32' [bindcheck-float32]
// FIXED: (FAlias, FSeconds, Ratio, float32)

WRAP(FArray, const TArray<float>&)
DELEGATE_WRAPPER_BIND_OneParam(FArray, const TArray<float>&, Ratio, const TArray<float>&)
// CHECK: :[[@LINE-1]]:69: warning: parameter 'Ratio' holds a C++ 'float', which must be bound as 'float32' [bindcheck-float32]
// FIXED: (FArray, const TArray<float>&, Ratio, const TArray<float32>&)

// Two faults are two findings.
DECLARE_MULTICAST_DELEGATE_TwoParams(FTwo, float, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FTwo_Dynamic, float, X, float, Y);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FTwo, float, X, float, Y)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FTwo, float, X, float, Y, float, float)
// CHECK: :[[@LINE-1]]:69: warning: parameter 'X' {{.*}} [bindcheck-float32]
// CHECK: :[[@LINE-2]]:76: warning: parameter 'Y' {{.*}} [bindcheck-float32]
// FIXED: Y, float32, float32)

// Silent.
WRAP(FRight, const FSeconds&)
DELEGATE_WRAPPER_BIND_OneParam(FRight, const FSeconds&, Ratio, float32)
WRAP(FDouble, double)
DELEGATE_WRAPPER_BIND_OneParam(FDouble, double, Ratio, double)
WRAP(FMath, FVector3f)
DELEGATE_WRAPPER_BIND_OneParam(FMath, FVector3f, Ratio, FVector3f)
