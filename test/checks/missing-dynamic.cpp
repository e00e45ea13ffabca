// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0

// The note holds the line to paste. The BIND adds no finding.
DECLARE_MULTICAST_DELEGATE_TwoParams(FOnCharge, const FGameplayTag&, float);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnCharge, const FGameplayTag&, Tag, float, Level)
// CHECK: :[[@LINE-1]]:38: warning: the wrapper of 'FOnCharge' needs a dynamic delegate named 'FOnCharge_Dynamic' before it [bindcheck-missing-dynamic]
// CHECK: note: {{.*}}DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnCharge_Dynamic, const FGameplayTag&, Tag, float, Level);
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnCharge, const FGameplayTag&, Tag, float, Level, const FGameplayTag&, float32)

// A near miss is suggested.
DECLARE_DELEGATE(FOnReload);
DECLARE_DYNAMIC_DELEGATE(FOnReloadDynamic);
DELEGATE_WRAPPER(FOnReload)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}; did you mean 'FOnReloadDynamic'? [bindcheck-missing-dynamic]
// CHECK: :[[@LINE-3]]:26: note: 'FOnReloadDynamic' is declared here

// Another delegate's twin is not.
DECLARE_DELEGATE(FOnSlot1);
DECLARE_DELEGATE(FOnSlot2);
DECLARE_DYNAMIC_DELEGATE(FOnSlot1_Dynamic);
DELEGATE_WRAPPER(FOnSlot2)
// CHECK: :[[@LINE-1]]:18: warning: the wrapper of 'FOnSlot2' needs a dynamic delegate named 'FOnSlot2_Dynamic' before it [bindcheck-missing-dynamic]

// The name exists, but is the wrong sort of thing.
DECLARE_MULTICAST_DELEGATE_OneParam(FOnScore, int32);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnScore_Dynamic, int32, Points);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnScore, int32, Points)
// CHECK: :[[@LINE-1]]:37: warning: 'FOnScore_Dynamic' is a multicast delegate, but a wrapper needs a dynamic single-cast delegate that returns void [bindcheck-missing-dynamic]
// CHECK: :[[@LINE-3]]:45: note: {{.*}}DECLARE_DYNAMIC_DELEGATE_OneParam(FOnScore_Dynamic, int32, Points);
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FOnScore, int32, Points, int)

DECLARE_DELEGATE(FOnAsk);
DECLARE_DYNAMIC_DELEGATE_RetVal(bool, FOnAsk_Dynamic);
DELEGATE_WRAPPER(FOnAsk)
// CHECK: :[[@LINE-1]]:18: warning: 'FOnAsk_Dynamic' returns 'bool', but {{.*}} [bindcheck-missing-dynamic]

DECLARE_DELEGATE(FOnJump);
DECLARE_DELEGATE(FOnJump_Dynamic);
DELEGATE_WRAPPER(FOnJump)
// CHECK: :[[@LINE-1]]:18: warning: 'FOnJump_Dynamic' is a native delegate, but {{.*}} [bindcheck-missing-dynamic]

DECLARE_MULTICAST_DELEGATE(FOnTouch);
DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE(FOnTouch_Dynamic, AActor, OnTouch);
MULTICAST_DELEGATE_WRAPPER(FOnTouch)
// CHECK: :[[@LINE-1]]:28: warning: 'FOnTouch_Dynamic' is {{.*}} [bindcheck-missing-dynamic]

DECLARE_DELEGATE(FOnCrouch);
struct FOnCrouch_Dynamic {};
DELEGATE_WRAPPER(FOnCrouch)
// CHECK: :[[@LINE-1]]:18: warning: 'FOnCrouch_Dynamic' is {{.*}} [bindcheck-missing-dynamic]

// Silent: an alias of a dynamic delegate.
DECLARE_DELEGATE(FOnLand);
DECLARE_DYNAMIC_DELEGATE(FSimpleCallback);
using FOnLand_Dynamic = FSimpleCallback;
DELEGATE_WRAPPER(FOnLand)
