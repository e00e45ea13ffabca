// One case for each row of the table in docs/checks/signature-mismatch.md.
// The table is about the editor, so the static JIT is left out.
// RUN: %check %s --option=checks=-bindcheck-jit-call

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

enum class EWide { A };
enum class EByte : uint8 { A };
struct FCrate {
  int32 Count;
  void Open();
};
struct FBarrel {
  int32 Litres;
  void Tap();
};
class UDoor : public UObject {};

Binds::FBind Types(Binds::EOrder::Early, [] {
  Binds::ValueClass<FCrate>("FCrate");
  Binds::ValueClass<FBarrel>("FBarrel");
});

Binds::FBind Harmless(Binds::EOrder::Late, [] {
  auto C = Binds::ExistingClass("FCrate");

  // A value and a const reference, in any pairing.
  C.Method("void A1(FBarrel V)", [](FCrate *, FBarrel) {});
  C.Method("void A2(FBarrel V)", [](FCrate *, const FBarrel &) {});
  C.Method("void A3(const FBarrel& V)", [](FCrate *, FBarrel) {});
  C.Method("void A4(const FBarrel& V)", [](FCrate *, const FBarrel &) {});
  C.Method("void A5(int V, const int& W)", [](FCrate *, const int &, int) {});
  C.Method("void A6(const int&in V)", [](FCrate *, int) {});

  // A reference received as a pointer.
  C.Method("void B1(FBarrel& V, int&out W)", [](FCrate *, FBarrel *, int *) {});
  C.Method("void B2(const FBarrel& V)", [](FCrate *, const FBarrel *) {});

  // A const reference received as a mutable one.
  C.Method("void C1(const FBarrel& V)", [](FCrate *, FBarrel &) {});

  // The other signedness.
  C.Method("uint D1(int V, uint8 W)", [](FCrate *, uint32, int8) { return 0; });
  C.Method("void D2(int64& V)", [](FCrate *, uint64 &) {});

  // A 4-byte enum by value or returned, and a 1-byte enum anywhere.
  C.Method("EWide E1(EWide V)", [](FCrate *, EWide V) { return V; });
  C.Method("void E2(EByte& V)", [](FCrate *, EByte &) {});
  C.Method("void E3(TArray<EByte> V)", [](FCrate *, TArray<EByte>) {});
  C.Method("void E4(EWide& V)", [](FCrate *, TEnumAsByte<EWide> &) {});

  // A returned reference.
  C.Method("int& F1()", [](FCrate *S) -> int & { return S->Count; });
  C.Method("int& F2()", [](FCrate *S) { return &S->Count; });

  // A returned object.
  C.Method("UDoor G1(UDoor V)", [](FCrate *, UDoor *V) { return V; });
  C.Method("UDoor G2(UDoor V)", [](FCrate *, UDoor &V) -> UDoor & { return V; });
  C.Method("UDoor G3()", [](FCrate *) { return TObjectPtr<UDoor>(); });
  C.Method("UClass G4()", [](FCrate *) { return TSubclassOf<UDoor>(); });

  // The address of an object variable.
  C.Method("void G5(UDoor& V, UDoor& W)", [](FCrate *, UDoor *&, UDoor **) {});

  // A const method on a non-const callable, or on a copy of self.
  C.Method("void H1() const", &FCrate::Open);
  C.Method("void H2() const", [](FCrate &) {});
  C.Method("void H3() const", [](FCrate) {});
});

Binds::FBind Harmful(Binds::EOrder::Late, [] {
  auto C = Binds::ExistingClass("FCrate");

  // A reference received by value.
  C.Method("void I1(int& V)", [](FCrate *, int V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is a reference in script, but C++ takes 'int32' by value [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the C++ writes to a copy, and the script never sees the change
  // CHECK-NEXT: :[[@LINE-3]]:48: note: the C++ function takes 'int32'
  C.Method("void I2(FBarrel& V)", [](FCrate *, FBarrel V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is a reference in script, but C++ takes 'FBarrel' by value [bindcheck-signature-mismatch]

  // A value received as a mutable reference.
  C.Method("void J1(int V)", [](FCrate *, int &V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is passed by value in script, but C++ takes 'int32&' [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time what the C++ writes to it is lost
  // CHECK-NEXT: :[[@LINE-3]]:48: note: the C++ function takes 'int32&'
  C.Method("void J2(FBarrel V)", [](FCrate *, FBarrel &V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is passed by value in script, but C++ takes 'FBarrel&' [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the C++ changes a variable that the script passed as a copy
  // CHECK-NEXT: :[[@LINE-3]]:56: note: the C++ function takes 'FBarrel&'

  // An object declared with an ampersand.
  C.Method("void K1(UDoor& V)", [](FCrate *, UDoor &V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'UDoor&' in script, a reference to a pointer variable, but 'UDoor&' in C++; drop the '&' [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the C++ gets the address of the script's variable, and takes it for the object
  // CHECK-NEXT: :[[@LINE-3]]:53: note: the C++ function takes 'UDoor&'
  C.Method("void K2(UDoor& V)", [](FCrate *, UDoor *V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'UDoor&' in script, a reference to a pointer variable, but 'UDoor*' in C++; drop the '&' [bindcheck-signature-mismatch]
  C.Method("void K3(const UDoor& V)", [](FCrate *, const UDoor *V) {});
  // CHECK: :[[@LINE-1]]:27: warning: parameter 'V' is 'const UDoor&' in script, a reference to a pointer variable, but 'const UDoor*' in C++; drop the '&' [bindcheck-signature-mismatch]

  // An object received as the variable that holds it.
  C.Method("void L1(UDoor V)", [](FCrate *, UDoor *const &V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is the object itself in script, but C++ takes 'UDoor* const&', which holds a pointer to it [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the object's first bytes are taken for a pointer
  // CHECK-NEXT: :[[@LINE-3]]:59: note: the C++ function takes 'UDoor* const&'
  C.Method("void L2(UDoor V)", [](FCrate *, TObjectPtr<UDoor> V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is the object itself in script, but C++ takes 'TObjectPtr<UDoor>', which holds a pointer to it [bindcheck-signature-mismatch]

  // Another width.
  C.Method("void M1(int V)", [](FCrate *, int64 V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'int' in script, but 'int64' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the number is passed as 4 bytes and read as 8, so it is filled up with garbage
  // CHECK-NEXT: :[[@LINE-3]]:49: note: the C++ function takes 'int64'
  C.Method("void M2(bool V)", [](FCrate *, int32 V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'bool' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  C.Method("int M3()", [](FCrate *) { return true; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'M3' is 'int' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
  C.Method("void M4(TArray<int> V)", [](FCrate *, TArray<uint8> V) {});
  // CHECK: :[[@LINE-1]]:28: warning: parameter 'V' is 'TArray<int>' in script, but 'TArray<uint8>' in C++ [bindcheck-signature-mismatch]

  // A 4-byte enum by reference or in a container.
  C.Method("void N1(EWide& V)", [](FCrate *, EWide &V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' refers to a 1-byte enum in script, but 'EWide' has 4 bytes in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the C++ accesses 4 bytes where the variable has 1, so a write overwrites the memory next to it
  // CHECK-NEXT: :[[@LINE-3]]:53: note: the C++ function takes 'EWide&'
  C.Method("void N2(TArray<EWide> V)", [](FCrate *, TArray<EWide> V) {});
  // CHECK: :[[@LINE-1]]:28: warning: parameter 'V' holds 1-byte enums in script, but 'EWide' has 4 bytes in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:28: note: at run time an element takes 1 byte in script and 4 in C++, so each side misreads what the other stores
  // CHECK-NEXT: :[[@LINE-3]]:67: note: the C++ function takes 'TArray<EWide>'

  // A returned reference declared as a value, and the reverse.
  C.Method("FCrate O1()", [](FCrate *S) -> FCrate & { return *S; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'O1' is a value in script, but C++ returns 'FCrate&' [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:13: note: at run time the script gets garbage in place of the value
  // CHECK-NEXT: :[[@LINE-3]]:27: note: the C++ function returns 'FCrate&'
  C.Method("int O2()", [](FCrate *S) -> const int & { return S->Count; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'O2' is a value in script, but C++ returns 'const int32&' [bindcheck-signature-mismatch]
  C.Method("FCrate& P1()", [](FCrate *S) { return *S; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'P1' is a reference in script, but C++ returns 'FCrate' by value [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:13: note: at run time the value is taken for an address, and the call crashes
  // CHECK-NEXT: :[[@LINE-3]]:28: note: the C++ function returns 'FCrate'

  // A result declared void, and the reverse.
  C.Method("void Q1() const", [](FCrate *) { return 1; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'Q1' is 'void' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:13: note: at run time the result is thrown away
  // CHECK-NEXT: :[[@LINE-3]]:31: note: the C++ function returns 'int32'
  C.Method("void Q2()", [](FCrate *) { return FVector(); });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'Q2' is 'void' in script, but 'FVector' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:13: note: at run time the returned 'FVector' overwrites the script engine's own memory
  // CHECK-NEXT: :[[@LINE-3]]:25: note: the C++ function returns 'FVector'
  C.Method("int R1()", &FCrate::Open);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'R1' is 'int' in script, but 'void' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:13: note: at run time the script gets whatever value an earlier call left behind
  // CHECK-NEXT: note: 'Open' returns 'void'

  // More or fewer parameters.
  C.Method("void S1(int V, int W)", [](FCrate *, int V) {});
  // CHECK: :[[@LINE-1]]:28: warning: 'S1' declares 2 parameters, so the engine passes 3 with self, but the C++ function takes 2 [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:28: note: at run time the extra arguments are dropped
  // CHECK-NEXT: :[[@LINE-3]]:37: note: the C++ function is here
  C.Method("void S2(int V)", [](FCrate *, int V, int W) {});
  // CHECK: :[[@LINE-1]]:26: warning: 'S2' declares 1 parameter, so the engine passes 2 with self, but the C++ function takes 3 [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:26: note: at run time the missing arguments are read from invalid pointers
  // CHECK-NEXT: :[[@LINE-3]]:30: note: the C++ function is here

  // An unrelated type or class.
  C.Method("void T1(FBarrel V)", [](FCrate *, FCrate V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'FBarrel' in script, but 'FCrate' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:21: note: at run time the memory of one type is used as another
  // CHECK-NEXT: :[[@LINE-3]]:54: note: the C++ function takes 'FCrate'
  C.Method("void T2(AActor V)", [](FCrate *, UDoor *V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'AActor' in script, but 'UDoor*' in C++ [bindcheck-signature-mismatch]
  C.Method("FVector T3()", [](FCrate *) { return FVector3f(); });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'T3' is 'FVector' in script, but 'FVector3f' in C++ [bindcheck-signature-mismatch]
  C.Method("void T4(int V)", [](FCrate *, FName V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 'V' is 'int' in script, but 'FName' in C++ [bindcheck-signature-mismatch]
  C.Method("void T5()", &FBarrel::Tap);
  // CHECK: :[[@LINE-1]]:18: warning: 'T5' is bound to 'FCrate', but 'Tap' is a member of 'FBarrel', an unrelated type [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:18: note: at run time the memory of one type is used as another
  // CHECK-NEXT: note: the C++ side is here
  C.Method("void T6()", [](FBarrel &Self) {});
  // CHECK: :[[@LINE-1]]:18: warning: 'T6' is bound to 'FCrate', but its C++ self is 'FBarrel', an unrelated type [bindcheck-signature-mismatch]

  // Two parameters that changed places are one fault.
  C.Method("void T7(int V, FBarrel W)", [](FCrate *, FBarrel W, int V) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameters 'V' and 'W' are swapped: C++ takes 'FBarrel' before 'int32' [bindcheck-signature-mismatch]

  // A copy of self in a method that is not const.
  C.Method("void U1()", [](FCrate Self) {});
  // CHECK: :[[@LINE-1]]:18: warning: 'U1' is not 'const', but C++ takes its self, 'FCrate', by value [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:18: note: at run time the C++ changes a copy, and the changes are lost
  // CHECK-NEXT: :[[@LINE-3]]:35: note: self is taken here
});
