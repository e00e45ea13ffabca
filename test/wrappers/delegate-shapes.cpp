// The three shapes of dynamic delegate, and every way to declare a native one.
// RUN: %check %s -- -DENGINE_MINOR_VERSION=2
// RUN: %check %s -- -DENGINE_MINOR_VERSION=5
// RUN: %check %s -- -DENGINE_MINOR_VERSION=8

#include "AliasWrappers.h"

struct FUserPolicy : FDefaultDelegateUserPolicy {};

DECLARE_EVENT_OneParam(AActor, FEvent, int32);
DECLARE_DERIVED_EVENT(AActor, FEvent, FDerived);
DECLARE_TS_MULTICAST_DELEGATE_OneParam(FThreadSafe, int32);
using FPolicy = TDelegate<void(int32), FUserPolicy>;
using FListener = FThreadSafe::FDelegate;
template <typename T> using TSignal = TMulticastDelegate<void(T)>;
using FSignal = TSignal<int32>;

// Before 5.8 the twin's template arguments keep this top-level const.
DECLARE_DYNAMIC_DELEGATE_OneParam(FTwin, const int32, Count);
typedef FTwin FEvent_Dynamic, FDerived_Dynamic, FThreadSafe_Dynamic,
    FPolicy_Dynamic, FListener_Dynamic, FSignal_Dynamic;

namespace Right {
MULTICAST_DELEGATE_WRAPPER_OneParam(FEvent, int32, Count)
MULTICAST_DELEGATE_WRAPPER_OneParam(FDerived, int32, Count)
MULTICAST_DELEGATE_WRAPPER_OneParam(FThreadSafe, int32, Count)
MULTICAST_DELEGATE_WRAPPER_OneParam(FSignal, int32, Count)
DELEGATE_WRAPPER_OneParam(FPolicy, int32, Count)
DELEGATE_WRAPPER_OneParam(FListener, int32, Count)
}

namespace Wrong {
DELEGATE_WRAPPER_OneParam(FEvent, int32, Count)
// CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-wrapper-kind]
MULTICAST_DELEGATE_WRAPPER_OneParam(FDerived, int64, Count)
// CHECK: :[[@LINE-1]]:47: warning: {{.*}} [bindcheck-parameter-mismatch]
MULTICAST_DELEGATE_WRAPPER(FThreadSafe)
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-parameter-mismatch]
MULTICAST_DELEGATE_WRAPPER_OneParam(FSignal, bool, Count)
// CHECK: :[[@LINE-1]]:46: warning: {{.*}} [bindcheck-parameter-mismatch]
MULTICAST_DELEGATE_WRAPPER_OneParam(FPolicy, int32, Count)
// CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-wrapper-kind]
}

// In 5.8 Execute takes a const reference whatever was declared.
DECLARE_DELEGATE_OneParam(FCopy, const FString&);
DECLARE_DYNAMIC_DELEGATE_OneParam(FCopy_Dynamic, FString, Text);
DELEGATE_WRAPPER_OneParam(FCopy, const FString&, Text)
// CHECK: :[[@LINE-1]]:34: warning: {{.*}}but 'FString' in 'FCopy_Dynamic' [bindcheck-parameter-mismatch]

DECLARE_DELEGATE_OneParam(FNamed, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FNamed_Dynamic, int32, Count);
DELEGATE_WRAPPER_OneParam(FNamed, int32, Total)
// CHECK: :[[@LINE-1]]:42: warning: {{.*}} [bindcheck-parameter-name]

DECLARE_MULTICAST_DELEGATE(FMany);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMany_Dynamic);
MULTICAST_DELEGATE_WRAPPER(FMany)
// CHECK: :[[@LINE-1]]:28: warning: 'FMany_Dynamic' is a multicast delegate{{.*}} [bindcheck-missing-dynamic]

DECLARE_DELEGATE(FResult);
DECLARE_DYNAMIC_DELEGATE_RetVal(int32, FResult_Dynamic);
DELEGATE_WRAPPER(FResult)
// CHECK: :[[@LINE-1]]:18: warning: 'FResult_Dynamic' returns {{.*}} [bindcheck-missing-dynamic]
