// The engine hands some delegates out as the base that can only be listened to.
//
// RUN: %check %s

#include "CoreMinimal.h"

#define MULTICAST_DELEGATE_WRAPPER_OneParam(Name, Type, Parameter) struct Name##Wrapper {};

using FOnTick = TMulticastDelegateRegistration<void(float), FDefaultDelegateUserPolicy>;
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnTick_Dynamic, float, Seconds);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnTick, float, Seconds)

using FOnFlush = FOnTick;
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnFlush_Dynamic, int32, Seconds);
MULTICAST_DELEGATE_WRAPPER_OneParam(FOnFlush, int32, Seconds)
// CHECK: :[[@LINE-1]]:47: warning: parameter 'Seconds' is 'int32' in the wrapper, but 'float' in 'FOnFlush' [bindcheck-parameter-mismatch]
