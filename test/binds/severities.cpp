// A severity follows from the effect, so one kind of mistake can have several.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FCrate {
  int32 Count, Weight;
  FCrate &operator+=(int32);
  FCrate &Grow();
  bool Open();
  FVector Place();
  void Fill(uint8);
};
struct FTiny {
  int32 Count;
  FTiny &operator+=(int32);
};
struct FLabel {
  FString Text;
  FLabel &operator+=(int32);
};
void elsewhere(FCrate *, const FName &);

Binds::FBind Counts([] {
  auto C = Binds::ExistingClass("FCrate");
  C.Method("void A()", [](FCrate *, const FName &Unread) {});
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the call works, but only because the C++ never reads what is missing (severity: low)
  C.Method("bool B()", [](FCrate *, const int32 &Read) { return Read > 0; });
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the missing arguments are read from invalid pointers (severity: high)
  C.Method("void C()", [](FCrate *, int32 Copied) {});
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  C.Method("void D()", &elsewhere);
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  C.Method("void E(int A)", [](FCrate *, const FName &, const int32 &) {});
  // CHECK: :[[@LINE-1]]:25: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  C.Method("void F(int A, int B)", [](FCrate *, int32) {});
  // CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the extra arguments are dropped (severity: medium)
  C.Method("void G(int A)", [](int32) {});
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the arguments arrive in the wrong parameters (severity: high)
  C.Method("int H()", [] { return 0; });
  // CHECK: :[[@LINE-1]]:19: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: low)
});

Binds::FBind Widths([] {
  Binds::BindGlobalFunction("void A(int64 V)", [](uint8) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the C++ reads the low byte, so each value that its parameter can hold arrives whole (severity: low)
  Binds::BindGlobalFunction("void B(int64& V)", [](uint8 &) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Binds::BindGlobalFunction("void C(int64 V)", [](uint8 &) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time what the C++ writes to it is lost (severity: medium)
  Binds::BindGlobalFunction("void D(int V)", [](int64) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Binds::BindGlobalFunction("int E()", [] { return int64(); });
  // CHECK: :[[@LINE-1]]:30: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Binds::BindGlobalFunction("void F(bool V)", [](int32) {});
  // CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: the number arrives whole in the editor, but a packaged game may fill it up with garbage (severity: high)
});

Binds::FBind Results([] {
  auto C = Binds::ExistingClass("FCrate");
  C.Method("FCrate opAddAssign(int By)", &FCrate::operator+=);
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the operator works, but a script that uses its result gets garbage (severity: medium)
  C.Method("FCrate& opSubAssign(int By)", [](FCrate &, int32) {});
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: medium)
  C.Method("FCrate Grow()", &FCrate::Grow);
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  // The address does not fit where the value was to go.
  Binds::ExistingClass("FTiny").Method("FTiny opAddAssign(int By)", &FTiny::operator+=);
  // CHECK: :[[@LINE-1]]:41: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  // Script destroys the garbage.
  Binds::ExistingClass("FLabel").Method("FLabel opAddAssign(int By)", &FLabel::operator+=);
  // CHECK: :[[@LINE-1]]:42: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)

  C.Method("void I() const", [](FCrate &) { return true; });
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the result is thrown away (severity: medium)
  C.Method("void J()", [](FCrate &Self) { return Self; });
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: low)
  C.Method("void K()", &FCrate::Place);
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
});

Binds::FBind Casts([] {
  auto C = Binds::ExistingClass("FCrate");
  C.Method("void Open()", METHODPR(void, FCrate, Open, ()));
  // CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-method-cast]
  // CHECK-NEXT: note: at run time the result is thrown away, and the call works (severity: low)
  C.Method("void Place()", METHODPR(void, FCrate, Place, ()));
  // CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-method-cast]
  // CHECK-NEXT: note: at run time nothing makes room for the result, {{.*}} (severity: high)
  C.Method("void Fill(int64 V)", METHODPR(void, FCrate, Fill, (int64)));
  // CHECK: :[[@LINE-1]]:34: warning: {{.*}} [bindcheck-method-cast]
  // CHECK-NEXT: note: {{.*}} (severity: low)
});

Binds::FBind PlainData([] {
  Binds::ValueClass<FLabel>("FLeaked", {true});
  // CHECK: :[[@LINE-1]]:30: warning: {{.*}} [bindcheck-value-class]
  // CHECK-NEXT: note: {{.*}} (severity: medium)
  Binds::ValueClass<FLabel>("FFreed", {true}).Destructor("void f()", [](FLabel &) {});
  // CHECK: :[[@LINE-1]]:30: warning: {{.*}} [bindcheck-value-class]
  // CHECK-NEXT: note: at run time scripts copy its bytes, so what it owns is freed twice (severity: high)
});

// A string that is wrong for several instances has the worst one's severity.
template <typename T> void bindSet(const char *Class) {
  Binds::ExistingClass(Class).Method("void Set(int V)", [](void *, T) {});
  // CHECK: :[[@LINE-1]]:48: warning: parameter 'V' is 'int' in script, but 'int64' in C++ [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
}
Binds::FBind Instances([] {
  bindSet<uint8>("FCrate");
  bindSet<int64>("FTiny");
  bindSet<int16>("FLabel");
});
