// RUN: rm -rf %t && split-file --leading-lines %s %t
// RUN: %check %s --source %t/Fixable.cpp --fix -- -include OwnWrappers.h
// RUN: %check %s --source %t/Unfit.cpp --prefix UNFIT -- -include OwnWrappers.h
// RUN: %check %s --source %t/Fine.cpp --silent -- -include OwnWrappers.h

//--- Wrap.h
#define WRAP(Name, Type)                                                       \
  DECLARE_DELEGATE_OneParam(Name, Type);                                       \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Type, Value);              \
  DELEGATE_WRAPPER_OneParam(Name, Type, Value)
#define CASE(Name, Type, Script)                                               \
  WRAP(Name, Type) DELEGATE_WRAPPER_BIND_OneParam(Name, Type, Value, Script)

enum class EByte : uint8 { A };
enum class EWide { A };
namespace EOld { enum Type { A }; }
class UForward;

//--- Fixable.cpp
#include "Wrap.h"

WRAP(FPointer, AActor*)
DELEGATE_WRAPPER_BIND_OneParam(FPointer, AActor*, Value, AActor*)
// CHECK: :[[@LINE-1]]:58: warning: the script type 'AActor*' of parameter 'Value' is refused: script types have no '*'{{.*}} [bindcheck-script-type]
// CHECK: note: at start-up the script engine refuses the declaration
// CHECK: :[[@LINE-3]]:42: note: its C++ type is 'AActor*'
// FIXED: (FPointer, AActor*, Value, AActor)

WRAP(FConst, const UForward*)
DELEGATE_WRAPPER_BIND_OneParam(FConst, const UForward*, Value, const UForward*)
// CHECK: :[[@LINE-1]]:64: warning: {{.*}} [bindcheck-script-type]
// FIXED: (FConst, const UForward*, Value, const UForward)

WRAP(FArray, const TArray<AActor*>&)
DELEGATE_WRAPPER_BIND_OneParam(FArray, const TArray<AActor*>&, Value, const TArray<AActor*>&)
// CHECK: :[[@LINE-1]]:71: warning: {{.*}} [bindcheck-script-type]
// FIXED: (FArray, const TArray<AActor*>&, Value, const TArray<AActor>&)

WRAP(FReference, AActor*)
DELEGATE_WRAPPER_BIND_OneParam(FReference, AActor*, Value, AActor&)
// CHECK: :[[@LINE-1]]:60: warning: parameter 'Value' is 'AActor&' in script, a reference to a pointer variable, but 'AActor*' in C++{{.*}} [bindcheck-script-type]
// FIXED: (FReference, AActor*, Value, AActor)

WRAP(FEast, const FVector&)
DELEGATE_WRAPPER_BIND_OneParam(FEast, const FVector&, Value, FVector const&)
// CHECK: :[[@LINE-1]]:62: warning: {{.*}}'const' must come before the type{{.*}} [bindcheck-script-type]
// FIXED: (FEast, const FVector&, Value, const FVector&)

WRAP(FUnsigned, uint32)
DELEGATE_WRAPPER_BIND_OneParam(FUnsigned, uint32, Value, unsigned int)
// CHECK: :[[@LINE-1]]:58: warning: {{.*}}'unsigned int' is written 'uint' in script{{.*}} [bindcheck-script-type]
// FIXED: (FUnsigned, uint32, Value, uint)

//--- Unfit.cpp
#include "Wrap.h"

// Refused by the script engine.
CASE(FHandle, AActor*, AActor@)
// UNFIT: :[[@LINE-1]]:24: warning: {{.*}}no '@'{{.*}} [bindcheck-script-type]
CASE(FVoid, int32, void)
// UNFIT: :[[@LINE-1]]:20: warning: {{.*}}cannot be 'void'{{.*}} [bindcheck-script-type]
CASE(FNested, TArray<TArray<int32>>, TArray<TArray<int>>)
// UNFIT: :[[@LINE-1]]:38: warning: {{.*}}cannot nest{{.*}} [bindcheck-script-type]
CASE(FNamed, int32, int Count)
// UNFIT: :[[@LINE-1]]:21: warning: {{.*}}unexpected 'Count'{{.*}} [bindcheck-script-type]
CASE(FCharacter, TCHAR, TCHAR)
// UNFIT: :[[@LINE-1]]:25: warning: {{.*}} [bindcheck-script-type]
CASE(FEmpty, int32, )
// UNFIT: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}} [bindcheck-script-type]

// Accepted, but harmful.
CASE(FWide, int32, int64)
// UNFIT: :[[@LINE-1]]:20: warning: parameter 'Value' is 'int64' in script, but 'int32' in C++{{.*}} [bindcheck-script-type]
CASE(FFlag, bool, int)
// UNFIT: :[[@LINE-1]]:19: warning: parameter 'Value' is 'int' in script, but 'bool' in C++{{.*}} [bindcheck-script-type]
CASE(FLost, int32&, int)
// UNFIT: :[[@LINE-1]]:21: warning: parameter 'Value' is passed by value in script, but C++ takes 'int32&'{{.*}} [bindcheck-script-type]
CASE(FCopy, int32, int&)
// UNFIT: :[[@LINE-1]]:20: warning: parameter 'Value' is a reference in script, but C++ takes 'int32' by value{{.*}} [bindcheck-script-type]
CASE(FMath, const FVector&, const FVector3f&)
// UNFIT: :[[@LINE-1]]:29: warning: {{.*}}'const FVector3f&' in script, but 'const FVector&' in C++{{.*}} [bindcheck-script-type]
CASE(FSibling, AActor*, UActorComponent)
// UNFIT: :[[@LINE-1]]:25: warning: {{.*}}'UActorComponent' in script, but 'AActor*' in C++{{.*}} [bindcheck-script-type]
CASE(FSmart, TObjectPtr<AActor>, AActor)
// UNFIT: :[[@LINE-1]]:34: warning: {{.*}}holds a pointer to it{{.*}} [bindcheck-script-type]
CASE(FEnum, EWide&, EWide&)
// UNFIT: :[[@LINE-1]]:21: warning: parameter 'Value' refers to a 1-byte enum in script, but 'EWide' has 4 bytes in C++ [bindcheck-script-type]
CASE(FScoped, EOld::Type, EOld::Type)
// UNFIT: :[[@LINE-1]]:27: warning: {{.*}}which script calls 'EOld'{{.*}} [bindcheck-script-type]

//--- Fine.cpp
#include "Wrap.h"

CASE(FSigned, int32, uint)
CASE(FByValue, const int32&, int)
CASE(FByReference, FVector, const FVector&)
CASE(FOut, int32&, int& out)
CASE(FStruct, FHitResult*, FHitResult&)
CASE(FObject, AActor&, AActor)
CASE(FVariable, AActor*&, AActor&)
CASE(FBase, UObject*, AActor)
CASE(FForward, UForward*, UForward)
CASE(FClass, TSubclassOf<AActor>, TSubclassOf<AActor>)
CASE(FByte, EByte&, EByte&)
CASE(FWide, EWide, EWide)
CASE(FAsByte, TEnumAsByte<EOld::Type>, EOld)
CASE(FCharacter, TCHAR, int16)
// Another file may register the type under this name.
CASE(FRenamed, const FHitResult&, const FTraceHit&)
