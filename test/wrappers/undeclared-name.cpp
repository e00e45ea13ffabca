// Where the macro's body never uses the delegate's name, the compiler cannot say
// that there is no such thing.
// RUN: %check %s

#include "CoreMinimal.h"

#define DELEGATE_WRAPPER(Name) struct Name##Wrapper {};

DECLARE_DELEGATE(FOnDone);
DECLARE_DYNAMIC_DELEGATE(FOnDone_Dynamic);
DELEGATE_WRAPPER(FOnDnoe)
// CHECK: :[[@LINE-1]]:18: warning: 'FOnDnoe' is not a native delegate, so it cannot be wrapped [bindcheck-wrapper-kind]
