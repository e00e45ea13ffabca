// Errors that are the compiler's to report give no finding, and hide none.
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0
// RUN: %check %s --errors -- -include StructWrappers.h -ferror-limit=0
// RUN: %check %s --errors -- -include AliasWrappers.h -ferror-limit=0

#define CASE(Name, Native, Twin, Wrapped, Script)                              \
  DECLARE_DELEGATE_OneParam(Name, Native);                                     \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Twin, Value);              \
  DELEGATE_WRAPPER_OneParam(Name, Wrapped, Value)                              \
  DELEGATE_WRAPPER_BIND_OneParam(Name, Wrapped, Value, Script)

int Unrelated = Undeclared;
struct FBroken { Undeclared Member; };
using FBrokenAlias = Undeclared;

// An unknown type, which the compiler often replaces with int.
CASE(FEverywhere, Undeclared, Undeclared, Undeclared, Undeclared)
CASE(FInNative, const Undeclared&, FName, FName, FName)
CASE(FInTwin, FName, const Undeclared&, FName, FName)
CASE(FInWrapper, FName, FName, Undeclared, FName)
CASE(FThroughAlias, float, FBrokenAlias, float, float32)
CASE(FBrokenStruct, FBroken, FBroken, FBroken, FBroken)

// No such native delegate.
DECLARE_DYNAMIC_DELEGATE(FAbsent_Dynamic);
DELEGATE_WRAPPER(FAbsent)

// A twin with too few arguments, and one without its semicolon.
DECLARE_DELEGATE_OneParam(FShort, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FShort_Dynamic, int32);
DELEGATE_WRAPPER_OneParam(FShort, int32, Count)
DECLARE_DELEGATE(FUnended);
DECLARE_DYNAMIC_DELEGATE(FUnended_Dynamic)
DELEGATE_WRAPPER(FUnended)

// True faults: beside an unknown type, and after all of the above.
DECLARE_DELEGATE_TwoParams(FMixed, UUndeclared*, float);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FMixed_Dynamic, UUndeclared*, Who, float, Rate);
DELEGATE_WRAPPER_TwoParams(FMixed, UUndeclared*, Who, float, Rate)
DELEGATE_WRAPPER_BIND_TwoParams(FMixed, UUndeclared*, Who, float, Rate, UUndeclared, float)
// CHECK: :[[@LINE-1]]:86: warning: {{.*}} [bindcheck-float32]

CASE(FAfterwards, float, float, double, float64)
// CHECK: :[[@LINE-1]]:33: warning: {{.*}} [bindcheck-parameter-mismatch]

DECLARE_DELEGATE(FOnReload);
DELEGATE_WRAPPER(FOnReload)
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-missing-dynamic]

// The twin might be in a header that was not found.
#include "NoSuchHeader.h"
DECLARE_DELEGATE(FOnCrouch);
DELEGATE_WRAPPER(FOnCrouch)
