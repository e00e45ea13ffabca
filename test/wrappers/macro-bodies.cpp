// The findings do not depend on what the macros expand to.
// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include StructWrappers.h -ferror-limit=0
// RUN: %check %s --errors -- -include TemplateWrappers.h -ferror-limit=0
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0

#define DECLARE(Name)                                                          \
  DECLARE_MULTICAST_DELEGATE_TwoParams(Name, AActor *, float);                 \
  DECLARE_DYNAMIC_DELEGATE_TwoParams(Name##_Dynamic, AActor *, Who, float, Rate);
#define WRAP(Name)                                                             \
  DECLARE(Name)                                                                \
  MULTICAST_DELEGATE_WRAPPER_TwoParams(Name, AActor *, Who, float, Rate)

WRAP(FRight)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FRight, AActor*, Who, float, Rate, AActor, float32)

DECLARE_DELEGATE(FEmpty);
DECLARE_DYNAMIC_DELEGATE(FEmpty_Dynamic);
DELEGATE_WRAPPER(FEmpty);
DELEGATE_WRAPPER_BIND(FEmpty);

DECLARE_DELEGATE_OneParam(FNoTwin, int32);
DELEGATE_WRAPPER_OneParam(FNoTwin, int32, Count)
// CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-missing-dynamic]
DELEGATE_WRAPPER_BIND_OneParam(FNoTwin, int32, Count, int)

DECLARE(FOtherType)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOtherType, AActor*, Who, double, Rate)
// CHECK: :[[@LINE-1]]:64: warning: {{.*}} [bindcheck-parameter-mismatch]
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOtherType, AActor*, Who, float, Rate, AActor, float32)

DECLARE(FOtherName)
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOtherName, AActor*, Who, float, Speed)
// CHECK: :[[@LINE-1]]:71: warning: {{.*}} [bindcheck-parameter-name]

DECLARE(FSingleCast)
DELEGATE_WRAPPER_TwoParams(FSingleCast, AActor*, Who, float, Rate)
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-wrapper-kind]
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FSingleCast, AActor*, Who, float, Rate, AActor, float32)

DECLARE(FUnwrapped)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FUnwrapped, AActor*, Who, float, Rate, AActor, float32)
// CHECK: :[[@LINE-1]]:43: warning: {{.*}} [bindcheck-declaration-order]

WRAP(FBindKind)
DELEGATE_WRAPPER_BIND_TwoParams(FBindKind, AActor*, Who, float, Rate, AActor, float32)
// CHECK: :[[@LINE-1]]:33: warning: {{.*}} [bindcheck-wrapper-kind]

WRAP(FBindType)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FBindType, AActor*, Who, int32, Rate, AActor, float32)
// CHECK: :[[@LINE-1]]:68: warning: {{.*}} [bindcheck-parameter-mismatch]

// The declaration strings made from these are wrong too, and stay quiet.
WRAP(FBareFloat)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FBareFloat, AActor*, Who, float, Rate, AActor, float)
// CHECK: :[[@LINE-1]]:90: warning: {{.*}} [bindcheck-float32]

WRAP(FPointer)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FPointer, AActor*, Who, float, Rate, AActor*, float32)
// CHECK: :[[@LINE-1]]:80: warning: {{.*}} [bindcheck-script-type]

WRAP(FSwapped)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FSwapped, AActor*, Who, float, Rate, float32, AActor)
// CHECK: :[[@LINE-1]]:80: warning: {{.*}} [bindcheck-script-type-order]
