// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: %check %s --source %t/kind/Kind.cpp --errors --fix -- -include OwnWrappers.h -ferror-limit=0
// RUN: %check %s --source %t/other/Other.cpp --prefix OTHER --errors -- -include OwnWrappers.h -ferror-limit=0

//--- kind/Kind.cpp
// A BIND that repeats its wrapper's mistake is fixed with it.
DECLARE_MULTICAST_DELEGATE_OneParam(FOnHit, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, int32, Count);
DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
// CHECK: :[[@LINE-1]]:27: warning: 'FOnHit' is a multicast delegate, but its wrapper is single-cast; use 'MULTICAST_DELEGATE_WRAPPER_OneParam' [bindcheck-wrapper-kind]
// CHECK: :[[@LINE-4]]:37: note: 'FOnHit' is declared here
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int)
// FIXED: {{^}}MULTICAST_DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
// FIXED: {{^}}MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int)

// A BIND that follows the delegate is left alone.
DECLARE_DELEGATE(FOnJump);
DECLARE_DYNAMIC_DELEGATE(FOnJump_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnJump)
// CHECK: :[[@LINE-1]]:28: warning: 'FOnJump' is a single-cast delegate, but its wrapper is multicast; use 'DELEGATE_WRAPPER' [bindcheck-wrapper-kind]
DELEGATE_WRAPPER_BIND(FOnJump)
// FIXED: {{^}}DELEGATE_WRAPPER(FOnJump)
// FIXED: {{^}}DELEGATE_WRAPPER_BIND(FOnJump)

DECLARE_DELEGATE(FOnLand);
DECLARE_DYNAMIC_DELEGATE(FOnLand_Dynamic);
DELEGATE_WRAPPER(FOnLand)
MULTICAST_DELEGATE_WRAPPER_BIND(FOnLand)
// CHECK: :[[@LINE-1]]:33: warning: the wrapper of 'FOnLand' is single-cast, but its BIND is multicast; use 'DELEGATE_WRAPPER_BIND' [bindcheck-wrapper-kind]
// CHECK: note: the wrapper is declared here
// FIXED: {{^}}DELEGATE_WRAPPER_BIND(FOnLand)

//--- other/Other.cpp
// The twin's return value, or its absence, follows from the fault.
DECLARE_DELEGATE_RetVal(bool, FCanFire);
DECLARE_DYNAMIC_DELEGATE_RetVal(bool, FCanFire_Dynamic);
DELEGATE_WRAPPER(FCanFire)
// OTHER: :[[@LINE-1]]:18: warning: 'FCanFire' returns 'bool', and only a delegate that returns void can be wrapped [bindcheck-wrapper-kind]
DELEGATE_WRAPPER_BIND(FCanFire)

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnOverlap);
MULTICAST_DELEGATE_WRAPPER(FOnOverlap)
// OTHER: :[[@LINE-1]]:28: warning: 'FOnOverlap' is a dynamic delegate, and only a native one can be wrapped [bindcheck-wrapper-kind]
// OTHER: note: scripts can use a dynamic delegate as it is

using FCallback = TFunction<void()>;
DECLARE_DYNAMIC_DELEGATE(FCallback_Dynamic);
DELEGATE_WRAPPER(FCallback)
// OTHER: :[[@LINE-1]]:18: warning: 'FCallback' is not {{.*}} [bindcheck-wrapper-kind]
