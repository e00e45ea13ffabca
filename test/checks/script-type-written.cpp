// A BIND that leaves its script types out gets them written.
// RUN: %check %s --errors --fix --unfixed 1 -- -ferror-limit=0
// RUN: %check %s --errors --fix --unfixed 1 -- -ferror-limit=0 -include OwnWrappers.h -DOWN
// RUN: %check %s --errors --prefix CHECK,STUCK -- -ferror-limit=0 -DSTUCK

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#ifndef OWN
#include "DelegateWrapper.h"
#endif

DECLARE_DELEGATE_TwoParams(FOnHit, AActor*, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnHit_Dynamic, AActor*, Target, float, Force);
DELEGATE_WRAPPER_TwoParams(FOnHit, AActor*, Target, float, Force);
// CHECK: :[[@LINE+3]]:50: warning: the script types of 2 parameters are left out; write 'AActor, float32' [bindcheck-script-type]
// CHECK-NEXT: note: the BIND does not compile
// FIXED: DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, AActor*, Target, float, Force, AActor, float32 /* kept */);
DELEGATE_WRAPPER_BIND_TwoParams(FOnHit, AActor*, Target, float, Force /* kept */);

DECLARE_MULTICAST_DELEGATE_TwoParams(FOnMove, int32, const FVector&);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnMove_Dynamic, int32, Step, const FVector&, To);
MULTICAST_DELEGATE_WRAPPER_TwoParams(FOnMove, int32, Step, const FVector&, To);
// CHECK: :[[@LINE+2]]:81: warning: the script type of parameter 'To' is left out; write 'const FVector&'
// FIXED: MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnMove, int32, Step, const FVector&, To, int32, const FVector&);
MULTICAST_DELEGATE_WRAPPER_BIND_TwoParams(FOnMove, int32, Step, const FVector&, To, int32, );

DECLARE_DELEGATE_OneParam(FOnName, FName);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnName_Dynamic, FName, Name);
DELEGATE_WRAPPER_OneParam(FOnName, FName, Name);
// CHECK: :[[@LINE+2]]:48: warning: the script type of parameter 'Name' is left out; write 'FName'
// FIXED: DELEGATE_WRAPPER_BIND_OneParam(FOnName, FName, Name, FName);
DELEGATE_WRAPPER_BIND_OneParam(FOnName, FName, Name, );

DECLARE_DELEGATE_OneParam(FOnDone, bool);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnDone_Dynamic, bool, bWon);
DELEGATE_WRAPPER_OneParam(FOnDone, bool, bWon);
DELEGATE_WRAPPER_BIND_OneParam(FOnDone, bool, bWon, bool);

DECLARE_DELEGATE_OneParam(FOnLost, bool);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnLost_Dynamic, bool, bAll);
DELEGATE_WRAPPER_OneParam(FOnLost, bool, bAll);
// CHECK: :[[@LINE+2]]:47: warning: the script type of parameter 'bAll' is left out; write 'bool'
// FIXED: DELEGATE_WRAPPER_BIND_OneParam(FOnLost, bool, bAll, /* which? */);
DELEGATE_WRAPPER_BIND_OneParam(FOnLost, bool, bAll, /* which? */);

#ifdef STUCK
struct FSecret {};
DECLARE_DELEGATE_OneParam(FOnSecret, FSecret);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnSecret_Dynamic, FSecret, Secret);
DELEGATE_WRAPPER_OneParam(FOnSecret, FSecret, Secret);
// STUCK: :[[@LINE+1]]:52: warning: the script type of parameter 'Secret' is left out, and cannot be written: no script name is known for 'FSecret'
DELEGATE_WRAPPER_BIND_OneParam(FOnSecret, FSecret, Secret);
#endif
