// RUN: %check %s --fix -- -include OwnWrappers.h

#define WRAP(Name, A, B, C)                                                    \
  DECLARE_DELEGATE_ThreeParams(Name, A, B, C);                                 \
  DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name##_Dynamic, A, X, B, Y, C, Z);      \
  DELEGATE_WRAPPER_ThreeParams(Name, A, X, B, Y, C, Z)

// A swap is one finding, on the first misplaced type.
WRAP(FSwapped, int32, float, AActor*)
DELEGATE_WRAPPER_BIND_ThreeParams(FSwapped, int32, X, float, Y, AActor*, Z, int, AActor, float32)
// CHECK: :[[@LINE-1]]:82: warning: the script types are in the wrong order: parameter 'Y' is 'float' but gets 'AActor'; write 'int, float32, AActor' [bindcheck-script-type-order]
// CHECK: :[[@LINE-2]]:55: note: the script types must follow this list's order
// FIXED: Z, int, float32, AActor)

// So is a rotation. The fix keeps the layout.
WRAP(FRotated, bool, const FString&, int32&)
DELEGATE_WRAPPER_BIND_ThreeParams(FRotated, bool, X, const FString&, Y, int32&, Z,
                                  int&, // first
                                  bool, /* second */ const FString&)
// CHECK: :[[@LINE-2]]:35: warning: {{.*}}write 'bool, const FString&, int&' [bindcheck-script-type-order]
// FIXED: {{^ +}}bool, // first
// FIXED-NEXT: {{^ +}}const FString&, /* second */ int&)

// Two widths swapped are this fault, not two of float32's.
WRAP(FWidths, float, double, bool)
DELEGATE_WRAPPER_BIND_ThreeParams(FWidths, float, X, double, Y, bool, Z, float64, float32, bool)
// CHECK: :[[@LINE-1]]:74: warning: {{.*}} [bindcheck-script-type-order]
// FIXED: Z, float32, float64, bool)

// A repeated type.
WRAP(FRepeated, int32, int32, FName)
DELEGATE_WRAPPER_BIND_ThreeParams(FRepeated, int32, X, int32, Y, FName, Z, FName, int, int)
// CHECK: :[[@LINE-1]]:76: warning: {{.*}} [bindcheck-script-type-order]
// FIXED: Z, int, int, FName)

// Classes that are only declared, and a class swapped with its base.
class UItem;
class USlot;
WRAP(FDeclared, UItem*, USlot*, bool)
DELEGATE_WRAPPER_BIND_ThreeParams(FDeclared, UItem*, X, USlot*, Y, bool, Z, USlot, UItem, bool)
// CHECK: :[[@LINE-1]]:77: warning: {{.*}} [bindcheck-script-type-order]
// FIXED: Z, UItem, USlot, bool)

WRAP(FRelated, AActor*, UObject*, bool)
DELEGATE_WRAPPER_BIND_ThreeParams(FRelated, AActor*, X, UObject*, Y, bool, Z, UObject, AActor, bool)
// CHECK: :[[@LINE-1]]:79: warning: {{.*}} [bindcheck-script-type-order]
// FIXED: Z, AActor, UObject, bool)

// No order makes these right.
WRAP(FWrong, int32, float, bool)
DELEGATE_WRAPPER_BIND_ThreeParams(FWrong, int32, X, float, Y, bool, Z, int, float64, bool)
// CHECK: :[[@LINE-1]]:77: warning: {{.*}} [bindcheck-float32]
// FIXED: Z, int, float32, bool)

// Silent: each type fits where it is.
WRAP(FFits, int32, uint32, bool)
DELEGATE_WRAPPER_BIND_ThreeParams(FFits, int32, X, uint32, Y, bool, Z, uint, int, bool)
