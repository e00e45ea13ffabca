// RUN: %check %s --prefix=CHECK,LINUX -- --target=x86_64-linux-gnu
// RUN: %check %s --prefix=CHECK,WINDOWS -- --target=x86_64-pc-windows-msvc
#include "AngelscriptDocs.h"
#include "JitTypes.h"

using FBinds = FAngelscriptBinds;

const FBinds::FBind Scalars([] {
  // CHECK: :[[@LINE+2]]:44: warning: the static JIT passes parameter 'Count' by address, but the C++ takes 'int32' [bindcheck-jit-call]
  // CHECK-NEXT: note: in a packaged game that uses the static JIT, the function gets an address or other bytes in place of the value (severity: high)
  FBinds::BindGlobalFunction("void A(const int& Count)", [](int32 Count) {});
  // CHECK: :[[@LINE+2]]:38: warning: the static JIT passes parameter 'Share' by value, but the C++ takes 'const double&' [bindcheck-jit-call]
  // CHECK-NEXT: note: in a packaged game that uses the static JIT, the function takes the value or other bytes for an address (severity: high)
  FBinds::BindGlobalFunction("void B(float64 Share)", [](const double &Share) {});
  SCRIPT_BIND_DOCUMENTATION("This hides nothing.")
  // CHECK: :[[@LINE+1]]:38: warning: the static JIT passes parameter 'Latch' by value, but the C++ takes 'const ELatch*' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void C(ELatch Latch)", [](const ELatch *Latch) {});

  FBinds::BindGlobalFunction("void D(int A, const int& B, int& C, ULock D, UKey E, ULock& F)",
                             [](int32, const int32 &, int32 *, ULock &, UKey *, ULock *&) {});
});

const FBinds::FBind Structs([] {
  // CHECK: :[[@LINE+1]]:38: warning: the static JIT passes parameter 'Price' by value, but the C++ takes 'const FPrice&' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void E(FPrice Price)", [](const FPrice &Price) {});
  // CHECK: :[[@LINE+1]]:44: warning: the static JIT passes parameter 'Name' by address, but the C++ takes 'FName' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void F(const FName& Name)", [](FName Name) {});
  // CHECK: :[[@LINE+1]]:47: warning: the static JIT passes the object by address, but the C++ takes 'FPrice' [bindcheck-jit-call]
  FBinds::ExistingClass("FPrice").Method("int GetGold() const", [](FPrice Self) { return Self.Gold; });

  // Windows passes these by address.
  // LINUX: :[[@LINE+1]]:38: warning: the static JIT passes parameter 'Place' by value, but the C++ takes 'const FVector&' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void G(FVector Place)", [](const FVector &Place) {});
  // LINUX: :[[@LINE+1]]:44: warning: the static JIT passes parameter 'Place' by address, but the C++ takes 'FVector' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void H(const FVector& Place)", [](FVector Place) {});

  // Both pass these by address, but on Windows the callee destroys them.
  // WINDOWS: :[[@LINE+2]]:38: warning: the static JIT passes parameter 'Text' by value, but the C++ takes 'const FString&' [bindcheck-jit-call]
  // WINDOWS-NEXT: note: in a packaged game that uses the static JIT, each call leaks a copy of the argument, since on Windows it is the function that has to destroy it (severity: medium)
  FBinds::BindGlobalFunction("void I(FString Text)", [](const FString &Text) {});
  // WINDOWS: :[[@LINE+2]]:44: warning: the static JIT passes parameter 'Text' by address, but the C++ takes 'FString' [bindcheck-jit-call]
  // WINDOWS-NEXT: note: in a packaged game that uses the static JIT, the function destroys the script's own object, since on Windows it takes that for its copy (severity: high)
  FBinds::BindGlobalFunction("void J(const FString& Text)", [](FString Text) {});
  // WINDOWS: :[[@LINE+1]]:38: warning: the static JIT passes parameter 'List' by value, but the C++ takes 'const TArray<int16>&' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void K(TArray<int16> List)", [](const TArray<int16> &List) {});
});

void AddNativeFormElsewhere();

const FBinds::FBind OtherRoutes([] {
  // A value with no C++ name makes the JIT call as the editor does.
  FBinds::Enum("EByHand")["First"] = 0;
  FBinds::BindGlobalFunction("void L(const int& Count, EByHand Mode)", [](int32, uint8) {});
  FBinds::BindGlobalFunction("void M(FToken Token)", [](const FToken &) {});
  // A reference needs none.
  // CHECK: :[[@LINE+1]]:44: warning: the static JIT passes parameter 'Token' by address, but the C++ takes 'FToken' [bindcheck-jit-call]
  FBinds::BindGlobalFunction("void N(const FToken& Token)", [](FToken Token) {});

  // These are called by name, or may be.
  FBinds::BindGlobalFunction("int O(const int& Value)", [](int32 Value) { return Value; });
  SCRIPT_NATIVE_FUNCTION("Locks::Clamp", true);
  FBinds::BindGlobalFunction("int P(const int& Value)", [](int32 Value) { return Value; });
  AddNativeFormElsewhere();
  FBinds::ExistingClass("FToken").Method("void Add(const int& Count)", METHOD(FToken, Add));
});

// One mistake gives one finding.
const FBinds::FBind Reported([] {
  // CHECK: :[[@LINE+1]]:44: warning: {{.*}} [bindcheck-float32]
  FBinds::BindGlobalFunction("void Q(const float64& Share)", [](float Share) {});
  // CHECK: :[[@LINE+1]]:68: warning: {{.*}} [bindcheck-default-argument]
  FBinds::BindGlobalFunction("void R(const int& Count, bool bAll = 0)", [](int32, bool) {});
});
