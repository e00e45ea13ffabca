// What a constructor builds matters more than the type of its address.
//
// RUN: %check %s
// RUN: %check %s --errors -- -DBROKEN

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FCrate {
  int32 Count;
};
struct FBigCrate : FCrate {
  int64 More;
};
struct FBarrel {
  int64 Litres;
};
struct FLabel {
  FName Text;
};

Binds::FBind Constructors([] {
  auto C = Binds::ExistingClass("FCrate");
  C.Constructor("void f(int8 A)", [](FCrate *At, int8) { new (At) FBarrel(); });
  // CHECK: :[[@LINE-1]]:23: warning: a constructor is bound to 'FCrate', but its C++ builds 'FBarrel', an unrelated type [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time scripts take the bytes of 'FBarrel' for their value (severity: high)
  C.Constructor("void f(int16 A)", [](void *At, int16) { new (At) FBarrel(); });
  // CHECK: :[[@LINE-1]]:23: warning: {{.*}} builds 'FBarrel', an unrelated type [bindcheck-signature-mismatch]
  C.Constructor("void f(int A)", [](FCrate *At, int32) { new (At) FBigCrate(); });
  // CHECK: :[[@LINE-1]]:23: warning: {{.*}} builds 'FBigCrate', which has another size [bindcheck-signature-mismatch]

  C.Constructor("void f(uint8 A)", [](FBarrel *At, uint8) { new (At) FCrate(); });
  // CHECK: :[[@LINE-1]]:23: warning: a constructor is bound to 'FCrate', but its C++ address is that of 'FBarrel', an unrelated type [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the right value is made, since the C++ only builds 'FCrate' at the address (severity: low)
  C.Constructor("void f(uint16 A)", [](FBarrel *At, uint16) { new (At) FCrate(); At->Litres = 1; });
  // CHECK: :[[@LINE-1]]:23: warning: {{.*}} address is that of 'FBarrel', {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  C.Constructor("void f(uint A)", [](FBarrel *At, uint32) { new (At) FLabel(); });
  // CHECK: :[[@LINE-1]]:23: warning: {{.*}} address is that of 'FBarrel', {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)

  C.Constructor("void f()", [](FCrate *At) { new (At) FCrate(); });
  C.Constructor("void f(bool A)", [](void *At, bool) { new (At) FCrate(); });
  auto Big = Binds::ExistingClass("FBigCrate");
  Big.Constructor("void f()", [](FBigCrate *At) { new (At) FCrate(); At->More = 0; });
  Binds::ExistingClass("FLabel").Constructor("void f()", [](FLabel *At) { new (At) FName(); });
});

// An error elsewhere changes nothing.
#ifdef BROKEN
FMissing Missing;
#endif
