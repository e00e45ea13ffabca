// One finding, whether or not the compiler objects to the second BIND, and
// none for the methods that it registers again.
// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include OwnWrappers.h
// RUN: %check %s --errors -- -include StructWrappers.h

DECLARE_DELEGATE_OneParam(FOnHit, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnHit_Dynamic, int32, Count);
DELEGATE_WRAPPER_OneParam(FOnHit, int32, Count)
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int)
DELEGATE_WRAPPER_BIND_OneParam(FOnHit, int32, Count, int32)
// CHECK: :[[@LINE-1]]:32: warning: the wrapper of 'FOnHit' is bound twice [bindcheck-duplicate-bind]
// CHECK: :[[@LINE-3]]:32: note: the first BIND is here

// A namespace hides the clash from the compiler, but not from the engine.
DECLARE_MULTICAST_DELEGATE(FOnJump);
DECLARE_DYNAMIC_DELEGATE(FOnJump_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnJump)
MULTICAST_DELEGATE_WRAPPER_BIND(FOnJump)
namespace Again {
MULTICAST_DELEGATE_WRAPPER_BIND(FOnJump)
// CHECK: :[[@LINE-1]]:33: warning: the wrapper of 'FOnJump' is bound twice [bindcheck-duplicate-bind]
}

// Silent: another wrapper of the same C++ delegate type, bound once.
DECLARE_MULTICAST_DELEGATE(FOnLand);
DECLARE_DYNAMIC_DELEGATE(FOnLand_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FOnLand)
#if 0
MULTICAST_DELEGATE_WRAPPER_BIND(FOnLand)
#else
MULTICAST_DELEGATE_WRAPPER_BIND(FOnLand)
#endif
