// RUN: %check %s -- -include OwnWrappers.h

// Swapped names are one finding, whichever side the BIND follows.
DECLARE_DELEGATE_TwoParams(FOnHealth, int32, int32);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHealth_Dynamic, int32, Old, int32, New);
DELEGATE_WRAPPER_TwoParams(FOnHealth, int32, New, int32, Old)
// CHECK: :[[@LINE-1]]:46: warning: the wrapper names its parameters (New, Old), but 'FOnHealth_Dynamic' has them in the order (Old, New) [bindcheck-parameter-name]
// CHECK: note: values go by position
// CHECK: :[[@LINE-4]]:62: note: 'FOnHealth_Dynamic' names it 'Old'
DELEGATE_WRAPPER_BIND_TwoParams(FOnHealth, int32, Old, int32, New, int, int)

DECLARE_DELEGATE_TwoParams(FOnCharge, bool, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnCharge_Dynamic, bool, bFull, float, Level);
DELEGATE_WRAPPER_TwoParams(FOnCharge, bool, bFull, float, level)
// CHECK: :[[@LINE-1]]:59: warning: parameter 2 is named 'level' in the wrapper, but 'Level' in 'FOnCharge_Dynamic' [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_TwoParams(FOnCharge, bool, bFull, float, level, bool, float32)

// A BIND against its wrapper.
DECLARE_MULTICAST_DELEGATE_TwoParams(FOnKill, AActor*, AActor*);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnKill_Dynamic, AActor*, Killer, AActor*, Victim);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnKill, AActor*, Killer, AActor*, Victim)
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnKill, AActor*, Victim, AActor*, Killer, AActor, AActor)
// CHECK: :[[@LINE-1]]:61: warning: the BIND names its parameters (Victim, Killer), but the wrapper has them in the order (Killer, Victim) [bindcheck-parameter-name]
// CHECK: :[[@LINE-3]]:56: note: the wrapper names it 'Killer'

// Silent: names in the native delegate's signature do not count.
using FOnAmmo = TDelegate<void(int32 Rounds)>;
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnAmmo_Dynamic, int32, /* left */ Count);
DELEGATE_WRAPPER_OneParam(FOnAmmo, int32, Count)
DELEGATE_WRAPPER_BIND_OneParam(FOnAmmo, int32, Count, int)
