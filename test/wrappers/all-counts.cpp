// All forty macros. Their expansions in DelegateWrapper.h are clean under every
// check, for either form of FBind.
// RUN: %check %s --silent --option 'checks=bindcheck-*' -- -include OwnWrappers.h -DOWN
// RUN: %check %s --silent --option 'checks=bindcheck-*' -- -include OwnWrappers.h -DOWN -std=c++20 \
// RUN:   -DENGINE_MINOR_VERSION=8 -DSTANDIN_NAMED_BINDS=1 -DDELEGATE_WRAPPER_NAMED_BINDS=1

// Each macro is read to its last argument.
// RUN: %check %s -- -include AliasWrappers.h -DFAULTY

#ifdef OWN
DELEGATE_WRAPPER_REGISTER_HANDLE()
#endif

#ifdef FAULTY
#define LAST Other
#define REAL float
#else
#define LAST Last
#define REAL float32
#endif

DECLARE_DELEGATE(FSingle0);
#ifndef FAULTY
DECLARE_DYNAMIC_DELEGATE(FSingle0_Dynamic);
#endif
DELEGATE_WRAPPER(FSingle0)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-missing-dynamic]
DELEGATE_WRAPPER_BIND(FSingle0)

DECLARE_DELEGATE_OneParam(FSingle1, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FSingle1_Dynamic, float, Last);
DELEGATE_WRAPPER_OneParam(FSingle1, float, LAST)
// CHECK: :[[@LINE-1]]:44: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_OneParam(FSingle1, float, LAST, REAL)
// CHECK: :[[@LINE-1]]:55: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_TwoParams(FSingle2, int32, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FSingle2_Dynamic, int32, A, float, Last);
DELEGATE_WRAPPER_TwoParams(FSingle2, int32, A, float, LAST)
// CHECK: :[[@LINE-1]]:55: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_TwoParams(FSingle2, int32, A, float, LAST, int, REAL)
// CHECK: :[[@LINE-1]]:71: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_ThreeParams(FSingle3, int32, AActor*, float);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FSingle3_Dynamic, int32, A, AActor*, B, float, Last);
DELEGATE_WRAPPER_ThreeParams(FSingle3, int32, A, AActor*, B, float, LAST)
// CHECK: :[[@LINE-1]]:69: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_ThreeParams(FSingle3, int32, A, AActor*, B, float, LAST, int, AActor, REAL)
// CHECK: :[[@LINE-1]]:93: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_FourParams(FSingle4, int32, AActor*, const FString&, float);
DECLARE_DYNAMIC_DELEGATE_FourParams(FSingle4_Dynamic, int32, A, AActor*, B, const FString&, C, float, Last);
DELEGATE_WRAPPER_FourParams(FSingle4, int32, A, AActor*, B, const FString&, C, float, LAST)
// CHECK: :[[@LINE-1]]:87: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_FourParams(FSingle4, int32, A, AActor*, B, const FString&, C, float, LAST, int, AActor, const FString&, REAL)
// CHECK: :[[@LINE-1]]:127: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_FiveParams(FSingle5, int32, AActor*, const FString&, bool, float);
DECLARE_DYNAMIC_DELEGATE_FiveParams(FSingle5_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, float, Last);
DELEGATE_WRAPPER_FiveParams(FSingle5, int32, A, AActor*, B, const FString&, C, bool, D, float, LAST)
// CHECK: :[[@LINE-1]]:96: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_FiveParams(FSingle5, int32, A, AActor*, B, const FString&, C, bool, D, float, LAST, int, AActor, const FString&, bool, REAL)
// CHECK: :[[@LINE-1]]:142: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_SixParams(FSingle6, int32, AActor*, const FString&, bool, FName, float);
DECLARE_DYNAMIC_DELEGATE_SixParams(FSingle6_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, Last);
DELEGATE_WRAPPER_SixParams(FSingle6, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, LAST)
// CHECK: :[[@LINE-1]]:105: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_SixParams(FSingle6, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, LAST, int, AActor, const FString&, bool, FName, REAL)
// CHECK: :[[@LINE-1]]:158: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_SevenParams(FSingle7, int32, AActor*, const FString&, bool, FName, int64&, float);
DECLARE_DYNAMIC_DELEGATE_SevenParams(FSingle7_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, Last);
DELEGATE_WRAPPER_SevenParams(FSingle7, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, LAST)
// CHECK: :[[@LINE-1]]:118: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_SevenParams(FSingle7, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, LAST, int, AActor, const FString&, bool, FName, int64&, REAL)
// CHECK: :[[@LINE-1]]:179: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_EightParams(FSingle8, int32, AActor*, const FString&, bool, FName, int64&, double, float);
DECLARE_DYNAMIC_DELEGATE_EightParams(FSingle8_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, Last);
DELEGATE_WRAPPER_EightParams(FSingle8, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, LAST)
// CHECK: :[[@LINE-1]]:129: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_EightParams(FSingle8, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, LAST, int, AActor, const FString&, bool, FName, int64&, float64, REAL)
// CHECK: :[[@LINE-1]]:199: warning: {{.*}} [bindcheck-float32]

DECLARE_DELEGATE_NineParams(FSingle9, int32, AActor*, const FString&, bool, FName, int64&, double, FVector, float);
DECLARE_DYNAMIC_DELEGATE_NineParams(FSingle9_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, Last);
DELEGATE_WRAPPER_NineParams(FSingle9, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, LAST)
// CHECK: :[[@LINE-1]]:140: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_NineParams(FSingle9, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, LAST, int, AActor, const FString&, bool, FName, int64&, float64, FVector, REAL)
// CHECK: :[[@LINE-1]]:219: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE(FMulti0);
#ifndef FAULTY
DECLARE_DYNAMIC_DELEGATE(FMulti0_Dynamic);
#endif
MULTICAST_DELEGATE_WRAPPER(FMulti0)
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-missing-dynamic]
MULTICAST_DELEGATE_WRAPPER_BIND(FMulti0)

DECLARE_MULTICAST_DELEGATE_OneParam(FMulti1, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FMulti1_Dynamic, float, Last);
MULTICAST_DELEGATE_WRAPPER_OneParam(FMulti1, float, LAST)
// CHECK: :[[@LINE-1]]:53: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FMulti1, float, LAST, REAL)
// CHECK: :[[@LINE-1]]:64: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_TwoParams(FMulti2, int32, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FMulti2_Dynamic, int32, A, float, Last);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FMulti2, int32, A, float, LAST)
// CHECK: :[[@LINE-1]]:64: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FMulti2, int32, A, float, LAST, int, REAL)
// CHECK: :[[@LINE-1]]:80: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_ThreeParams(FMulti3, int32, AActor*, float);
DECLARE_DYNAMIC_DELEGATE_ThreeParams(FMulti3_Dynamic, int32, A, AActor*, B, float, Last);
MULTICAST_DELEGATE_WRAPPER_ThreeParams(FMulti3, int32, A, AActor*, B, float, LAST)
// CHECK: :[[@LINE-1]]:78: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_ThreeParams(FMulti3, int32, A, AActor*, B, float, LAST, int, AActor, REAL)
// CHECK: :[[@LINE-1]]:102: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_FourParams(FMulti4, int32, AActor*, const FString&, float);
DECLARE_DYNAMIC_DELEGATE_FourParams(FMulti4_Dynamic, int32, A, AActor*, B, const FString&, C, float, Last);
MULTICAST_DELEGATE_WRAPPER_FourParams(FMulti4, int32, A, AActor*, B, const FString&, C, float, LAST)
// CHECK: :[[@LINE-1]]:96: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_FourParams(FMulti4, int32, A, AActor*, B, const FString&, C, float, LAST, int, AActor, const FString&, REAL)
// CHECK: :[[@LINE-1]]:136: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_FiveParams(FMulti5, int32, AActor*, const FString&, bool, float);
DECLARE_DYNAMIC_DELEGATE_FiveParams(FMulti5_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, float, Last);
MULTICAST_DELEGATE_WRAPPER_FiveParams(FMulti5, int32, A, AActor*, B, const FString&, C, bool, D, float, LAST)
// CHECK: :[[@LINE-1]]:105: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_FiveParams(FMulti5, int32, A, AActor*, B, const FString&, C, bool, D, float, LAST, int, AActor, const FString&, bool, REAL)
// CHECK: :[[@LINE-1]]:151: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_SixParams(FMulti6, int32, AActor*, const FString&, bool, FName, float);
DECLARE_DYNAMIC_DELEGATE_SixParams(FMulti6_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, Last);
MULTICAST_DELEGATE_WRAPPER_SixParams(FMulti6, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, LAST)
// CHECK: :[[@LINE-1]]:114: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_SixParams(FMulti6, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, float, LAST, int, AActor, const FString&, bool, FName, REAL)
// CHECK: :[[@LINE-1]]:167: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_SevenParams(FMulti7, int32, AActor*, const FString&, bool, FName, int64&, float);
DECLARE_DYNAMIC_DELEGATE_SevenParams(FMulti7_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, Last);
MULTICAST_DELEGATE_WRAPPER_SevenParams(FMulti7, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, LAST)
// CHECK: :[[@LINE-1]]:127: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_SevenParams(FMulti7, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, float, LAST, int, AActor, const FString&, bool, FName, int64&, REAL)
// CHECK: :[[@LINE-1]]:188: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_EightParams(FMulti8, int32, AActor*, const FString&, bool, FName, int64&, double, float);
DECLARE_DYNAMIC_DELEGATE_EightParams(FMulti8_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, Last);
MULTICAST_DELEGATE_WRAPPER_EightParams(FMulti8, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, LAST)
// CHECK: :[[@LINE-1]]:138: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_EightParams(FMulti8, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, float, LAST, int, AActor, const FString&, bool, FName, int64&, float64, REAL)
// CHECK: :[[@LINE-1]]:208: warning: {{.*}} [bindcheck-float32]

DECLARE_MULTICAST_DELEGATE_NineParams(FMulti9, int32, AActor*, const FString&, bool, FName, int64&, double, FVector, float);
DECLARE_DYNAMIC_DELEGATE_NineParams(FMulti9_Dynamic, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, Last);
MULTICAST_DELEGATE_WRAPPER_NineParams(FMulti9, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, LAST)
// CHECK: :[[@LINE-1]]:149: warning: {{.*}} [bindcheck-parameter-name]
MULTICAST_DELEGATE_WRAPPER_BIND_NineParams(FMulti9, int32, A, AActor*, B, const FString&, C, bool, D, FName, E, int64&, F, double, G, FVector, H, float, LAST, int, AActor, const FString&, bool, FName, int64&, float64, FVector, REAL)
// CHECK: :[[@LINE-1]]:228: warning: {{.*}} [bindcheck-float32]
