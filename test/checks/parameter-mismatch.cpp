// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0

// The wrapper differs from both delegates, and the BIND follows the wrapper.
DECLARE_DELEGATE_TwoParams(FOnHit, int32, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHit_Dynamic, int32, Count, float, Force);
DELEGATE_WRAPPER_TwoParams(FOnHit, int32, Count, double, Force)
// CHECK: :[[@LINE-1]]:50: warning: parameter 'Force' is 'double' in the wrapper, but 'float' in 'FOnHit' [bindcheck-parameter-mismatch]
// CHECK: note: the number is converted on the way, which may change its value
// CHECK: :[[@LINE-5]]:28: note: 'FOnHit' takes (int32, float)
DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, int32, Count, double, Force, int, float64)

// Only the twin differs.
DECLARE_DELEGATE_OneParam(FOnSay, const FString&);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnSay_Dynamic, FString, Text);
DELEGATE_WRAPPER_OneParam(FOnSay, const FString&, Text)
// CHECK: :[[@LINE-1]]:35: warning: parameter 'Text' is 'const FString&' in the wrapper, but 'FString' in 'FOnSay_Dynamic' [bindcheck-parameter-mismatch]
// CHECK: :[[@LINE-3]]:51: note: 'FOnSay_Dynamic' takes (FString)

// Only the native delegate differs.
DECLARE_DELEGATE_OneParam(FOnDamage, int32&);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnDamage_Dynamic, int32, Damage);
DELEGATE_WRAPPER_OneParam(FOnDamage, int32, Damage)
// CHECK: :[[@LINE-1]]:38: warning: parameter 'Damage' is 'int32' in the wrapper, but 'int32&' in 'FOnDamage' [bindcheck-parameter-mismatch]
// CHECK: note: only one side has a writable reference, so what is written to it cannot reach the caller

// The count. The BIND follows the delegates.
DECLARE_DELEGATE_TwoParams(FOnMove, int32, bool);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnMove_Dynamic, int32, Steps, bool, bFast);
DELEGATE_WRAPPER_OneParam(FOnMove, int32, Steps)
// CHECK: :[[@LINE-1]]:27: warning: the wrapper lists 1 parameter, but 'FOnMove' has 2 [bindcheck-parameter-mismatch]
DELEGATE_WRAPPER_BIND_TwoParams(FOnMove, int32, Steps, bool, bFast, int, bool)

// The order: one finding, and none for the names.
DECLARE_DELEGATE_TwoParams(FOnHeal, int32, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHeal_Dynamic, int32, Count, float, Rate);
DELEGATE_WRAPPER_TwoParams(FOnHeal, float, Rate, int32, Count)
// CHECK: :[[@LINE-1]]:37: warning: the wrapper lists its parameters as (float, int32), but 'FOnHeal' has them in the order (int32, float) [bindcheck-parameter-mismatch]

// A BIND against its wrapper, whichever side its script type follows.
DECLARE_DELEGATE_OneParam(FOnAim, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAim_Dynamic, float, Angle);
DELEGATE_WRAPPER_OneParam(FOnAim, float, Angle)
DELEGATE_WRAPPER_BIND_OneParam(FOnAim, double, Angle, float32)
// CHECK: :[[@LINE-1]]:40: warning: parameter 'Angle' is 'double' in the BIND, but 'float' in the wrapper [bindcheck-parameter-mismatch]
// CHECK: :[[@LINE-3]]:35: note: the wrapper takes (float)

DECLARE_DELEGATE_OneParam(FOnZoom, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnZoom_Dynamic, float, Scale);
DELEGATE_WRAPPER_OneParam(FOnZoom, float, Scale)
DELEGATE_WRAPPER_BIND_OneParam(FOnZoom, double, Scale, float64)
// CHECK: :[[@LINE-1]]:41: warning: parameter 'Scale' is 'double' in the BIND, but 'float' in the wrapper [bindcheck-parameter-mismatch]

DECLARE_DELEGATE_OneParam(FOnDrop, AActor*);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnDrop_Dynamic, AActor*, Item);
DELEGATE_WRAPPER_OneParam(FOnDrop, AActor*, Item)
DELEGATE_WRAPPER_BIND(FOnDrop)
// CHECK: :[[@LINE-1]]:23: warning: the BIND lists no parameters, but the wrapper has 1 [bindcheck-parameter-mismatch]

// Silent: four spellings of one list.
DECLARE_DELEGATE_TwoParams(FOnPick, int, const FString&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnPick_Dynamic, int32, Slot, FString const&, Label);
DELEGATE_WRAPPER_TwoParams(FOnPick, const int32, Slot, const class FString&, Label)
DELEGATE_WRAPPER_BIND_TwoParams(FOnPick, signed, Slot, const ::FString &, Label, int, const FString&)
