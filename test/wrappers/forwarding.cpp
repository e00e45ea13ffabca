// Under a user's own macro, a finding sits on the outermost invocation.
// RUN: %check %s --fix --unfixed 9 -- -include AliasWrappers.h
// RUN: %check %s -- -include OwnWrappers.h

#define WRAP(Name, Type)                                                       \
  DECLARE_DELEGATE_OneParam(Name, Type);                                       \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Type, Value);              \
  DELEGATE_WRAPPER_OneParam(Name, Type, Value)
#define EXPOSE(Name, Type, Script)                                             \
  WRAP(Name, Type) DELEGATE_WRAPPER_BIND_OneParam(Name, Type, Value, Script)

EXPOSE(FRight, float, float32)
EXPOSE(FArgument, float, float)
// CHECK: :[[@LINE-1]]:26: warning: {{.*}} [bindcheck-float32]

#define VARIADIC(...) EXPOSE(__VA_ARGS__)
VARIADIC(FVariadic, float, float)
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-float32]

#define RENAMED DELEGATE_WRAPPER_BIND_OneParam
WRAP(FRenamed, float)
RENAMED(FRenamed, float, Value, float)
// CHECK: :[[@LINE-1]]:33: warning: {{.*}} [bindcheck-float32]

// An invocation that the user spelled out in full keeps its fix-it.
#define KEEP(...) __VA_ARGS__
WRAP(FInside, float)
KEEP(DELEGATE_WRAPPER_BIND_OneParam(FInside, float, Value, float))
// CHECK: :[[@LINE-1]]:60: warning: {{.*}} [bindcheck-float32]
// FIXED: (FInside, float, Value, float32))

// No fix-it edits a macro's body, or an argument that is also the C++ type.
#define EXPOSE_FLOAT(Name) EXPOSE(Name, float, float)
EXPOSE_FLOAT(FBody)
// CHECK: :[[@LINE-1]]:1: warning: {{.*}} [bindcheck-float32]
// FIXED: #define EXPOSE_FLOAT(Name) EXPOSE(Name, float, float)

#define EXPOSE_AS_IS(Name, Type) EXPOSE(Name, Type, Type)
EXPOSE_AS_IS(FInt, int32)
EXPOSE_AS_IS(FShared, float)
// CHECK: :[[@LINE-1]]:23: warning: {{.*}} [bindcheck-float32]
// FIXED: EXPOSE_AS_IS(FShared, float)

#define EXPOSE_EVENT(Stem) EXPOSE(FOn##Stem, AActor *, AActor *)
EXPOSE_EVENT(Touch)
// CHECK: :[[@LINE-1]]:1: warning: {{.*}} [bindcheck-script-type]

// Two faults from one invocation.
#define BOTH EXPOSE(FFirst, float, float) EXPOSE(FSecond, double, float)
BOTH
// CHECK: :[[@LINE-1]]:1: warning: {{.*}} [bindcheck-float32]
// CHECK: :[[@LINE-2]]:1: warning: {{.*}} [bindcheck-float32]

// A script type may be a macro, as one with a comma must be.
#define SCRIPT_SCORES const TMap<FName, float32> &
#define SCRIPT_TIMES const TMap<FName, float> &
using FFloats = TMap<FName, float>;
WRAP(FScores, const FFloats&)
DELEGATE_WRAPPER_BIND_OneParam(FScores, const FFloats&, Value, SCRIPT_SCORES)
WRAP(FTimes, const FFloats&)
DELEGATE_WRAPPER_BIND_OneParam(FTimes, const FFloats&, Value, SCRIPT_TIMES)
// CHECK: :[[@LINE-1]]:63: warning: {{.*}} [bindcheck-float32]
