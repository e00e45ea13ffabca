// RUN: %check %s --option macro-name=SCRIPT_EVENT --option dynamic-suffix=Dyn --option wrapper-suffix=Proxy --fix --unfixed 3
// RUN: %check %s --prefix DEFAULT

#include "AliasWrappers.h"

#define SCRIPT_EVENT(Name) struct Name##Proxy {};
#define MULTICAST_SCRIPT_EVENT(Name) struct Name##Proxy {};
#define SCRIPT_EVENT_OneParam(Name, Type, Parameter) struct Name##Proxy {};
#define SCRIPT_EVENT_BIND(Name)
#define SCRIPT_EVENT_BIND_OneParam(Name, Type, Parameter, Script)

DECLARE_DELEGATE_OneParam(FOnAim, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAimDyn, float, Angle);
SCRIPT_EVENT_OneParam(FOnAim, float, Angle)
SCRIPT_EVENT_BIND_OneParam(FOnAim, float, Angle, float)
// CHECK: :[[@LINE-1]]:50: warning: {{.*}} [bindcheck-float32]
// FIXED: (FOnAim, float, Angle, float32)

DECLARE_MULTICAST_DELEGATE(FOnJump);
DECLARE_DYNAMIC_DELEGATE(FOnJumpDyn);
SCRIPT_EVENT(FOnJump)
// CHECK: :[[@LINE-1]]:14: warning: {{.*}}use 'MULTICAST_SCRIPT_EVENT' [bindcheck-wrapper-kind]
// FIXED: {{^}}MULTICAST_SCRIPT_EVENT(FOnJump)

DECLARE_DELEGATE(FOnLand);
DECLARE_DYNAMIC_DELEGATE(FOnLand_Dynamic);
SCRIPT_EVENT(FOnLand)
// CHECK: :[[@LINE-1]]:14: warning: {{.*}}named 'FOnLandDyn'{{.*}} [bindcheck-missing-dynamic]
// CHECK: note: {{.*}}DECLARE_DYNAMIC_DELEGATE(FOnLandDyn);

DECLARE_DELEGATE(FOnReload);
SCRIPT_EVENT(FOnReload)
// CHECK: :[[@LINE-1]]:14: warning: {{.*}} [bindcheck-missing-dynamic]
DECLARE_DELEGATE(FOnCrouch);
SCRIPT_EVENT_BIND(FOnCrouch)
// CHECK: :[[@LINE-1]]:19: warning: {{.*}} [bindcheck-declaration-order]
// CHECK: note: {{.*}}'FOnCrouchProxy'

// The usual names count only by default.
DELEGATE_WRAPPER(FOnCrouch)
// DEFAULT: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-missing-dynamic]
