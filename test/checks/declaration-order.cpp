// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0

// A late twin is not also a missing one.
DECLARE_DELEGATE_OneParam(FOnHit, int32);
DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
// CHECK: :[[@LINE-1]]:27: warning: 'FOnHit_Dynamic' is declared after the wrapper that needs it [bindcheck-declaration-order]
// CHECK: :[[@LINE+1]]:35: note: move this declaration above the wrapper
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, int32, Count);
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int)

DECLARE_DELEGATE(FOnReload);
DECLARE_DYNAMIC_DELEGATE(FOnReload_Dynamic);
DELEGATE_WRAPPER_BIND(FOnReload)
// CHECK: :[[@LINE-1]]:23: warning: the BIND of 'FOnReload' comes before its wrapper [bindcheck-declaration-order]
// CHECK: :[[@LINE+1]]:18: note: move this wrapper above the BIND
DELEGATE_WRAPPER(FOnReload)

DECLARE_MULTICAST_DELEGATE(FOnCharge);
DECLARE_DYNAMIC_DELEGATE(FOnCharge_Dynamic);
MULTICAST_DELEGATE_WRAPPER_BIND(FOnCharge)
// CHECK: :[[@LINE-1]]:33: warning: the BIND of 'FOnCharge' has no wrapper before it [bindcheck-declaration-order]
// CHECK: note: include the header that holds the wrapper

// A mention in a comment or in inactive code is no late twin.
DECLARE_DELEGATE(FOnCrouch);
DELEGATE_WRAPPER(FOnCrouch)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-missing-dynamic]
// DECLARE_DYNAMIC_DELEGATE(FOnCrouch_Dynamic);
#if 0
DECLARE_DYNAMIC_DELEGATE(FOnCrouch_Dynamic);
#endif

// Silent: the twin may come before the native delegate.
DECLARE_DYNAMIC_DELEGATE(FOnLand_Dynamic);
DECLARE_DELEGATE(FOnLand);
DELEGATE_WRAPPER(FOnLand)
DELEGATE_WRAPPER_BIND(FOnLand)
