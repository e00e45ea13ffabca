// RUN: %check %s -- --target=x86_64-linux-gnu
#include "JitTypes.h"

#define check(Condition) if (!(Condition)) Fail()
void Fail();

using FBinds = FAngelscriptBinds;

void Right() {
  auto Price = FBinds::ExistingClass("FPrice");
  Price.Constructor("void f()", [](FPrice *Address) { new (Address) FPrice(ForceInit); });
  SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR_CUSTOMFORM(Price, "FPrice", "ForceInit");
  Price.Constructor("void f(int Gold)", [](FPrice *Address, int32 Gold) { new (Address) FPrice(Gold, 5); });
  SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR_CUSTOMFORM(Price, "FPrice", ", 5");
  Price.Constructor("void f(int Gold, int Silver)", [](FPrice *Address, int32 Gold, int32 Silver) {
    check(Gold >= 0);
    new (Address) FPrice(Gold, static_cast<int32>(Silver));
  });
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  // The constructor that the JIT calls may do the same.
  Price.Constructor("void f(uint Gold)", [](FPrice *Address, uint32 Gold) {
    new (Address) FPrice();
    Address->Gold = Gold;
  });
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(FString Text)", [](FPrice *Address, FString) { new (Address) FPrice(0, 1); });
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  // With no native form the lambda is called.
  Price.Constructor("void f(FName Name)", [](FPrice *Address, FName) { new (Address) FPrice(); });
  Price.Destructor("void f()", [](FPrice *) {});
  SCRIPT_TRIVIAL_NATIVE_DESTRUCTOR(Price, "FPrice");
  Price.Method("FPrice& opAssign(const FPrice& Other)", [](FPrice &Self, const FPrice &Other) -> FPrice & { return Self = Other; });
  SCRIPT_TRIVIAL_NATIVE_ASSIGNMENT(Price, "FPrice");
}

void DoNotCompile() {
  auto Price = FBinds::ExistingClass("FPrice");
  Price.Constructor("void f(FName Name, bool bRare)", [](FPrice *Address, FName, bool) { new (Address) FPrice(); });
  // CHECK: :[[@LINE+2]]:36: warning: the static JIT cannot call a constructor of 'FPrice' with '(FName&, bool)' [bindcheck-jit-call]
  // CHECK-NEXT: note: the editor is not affected, but once a script calls this, the C++ that is generated for a packaged game does not compile (severity: high)
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(int16 Gold, int64 Share)", [](FPrice *Address, int16 Gold, int64 Share) { new (Address) FPrice(Gold, double(Share)); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT cannot call a constructor of 'FPrice' with '(int16, int64)', since several overloads fit [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(int8 Gold)", [](FPrice *Address, int8 Gold) { new (Address) FPrice(Gold); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT uses the name 'FCost', which C++ does not have [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FCost");
  Price.Constructor("void f(uint8 Gold)", [](FPrice *Address, uint8 Gold) { new (Address) FPrice(Gold, 5); });
  // CHECK: :[[@LINE+1]]:55: warning: the static JIT writes '5' after the last argument, with no comma [bindcheck-jit-call]
  SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR_CUSTOMFORM(Price, "FPrice", "5");
  Price.Method("FPrice& opAssign(FName Name)", [](FPrice &Self, FName) -> FPrice & { return Self; });
  // CHECK: :[[@LINE+1]]:43: warning: the static JIT cannot call the assignment of 'FPrice' with '(FName&)' [bindcheck-jit-call]
  SCRIPT_TRIVIAL_NATIVE_ASSIGNMENT(Price, "FPrice");
}

void DoOtherwise() {
  auto Price = FBinds::ExistingClass("FPrice");
  Price.Constructor("void f(uint16 Gold)", [](FPrice *Address, uint16 Gold) { new (Address) FPrice(Gold); Address->Silver = 1; });
  // CHECK: :[[@LINE+2]]:36: warning: the static JIT only constructs 'FPrice', but the bound code does more [bindcheck-jit-call]
  // CHECK-NEXT: note: a packaged game that uses the static JIT runs other code than the editor (severity: high)
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(int16 Gold)", [](FPrice *Address, int16 Gold) { new (Address) FPrice(Gold * 100); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT constructs 'FPrice' from other arguments than the bound code does [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(int8 Silver, int8 Gold)", [](FPrice *Address, int8 Silver, int8 Gold) { new (Address) FPrice(Gold, Silver); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT constructs 'FPrice' from other arguments than the bound code does [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(bool bGold)", [](FPrice *Address, bool bGold) { new (Address) FPrice(bGold, 5); });
  // CHECK: :[[@LINE+1]]:55: warning: the static JIT constructs 'FPrice' from other arguments than the bound code does [bindcheck-jit-call]
  SCRIPT_TRIVIAL_NATIVE_CONSTRUCTOR_CUSTOMFORM(Price, "FPrice", ", 6");
  Price.Constructor("void f(const FVector& Size)", [](FPrice *Address, const FVector &Size) { new (Address) FPrice(Size); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT calls 'FPrice::FPrice(FVector&)' in place of 'FPrice::FPrice(const FVector&)' [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");
  Price.Constructor("void f(const FPrice& Other)", [](FPrice *Address, const FPrice &Other) { new (Address) FPrice(Other); });
  // CHECK: :[[@LINE+1]]:36: warning: the static JIT takes the object for 'FVector', but it is 'FPrice' [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FVector");

  Price.Constructor("void f(bool bGold, bool bSilver)", [](FPrice *Address, bool bGold, bool bSilver) { new (Address) FPrice(!!bGold, bSilver); });
  SCRIPT_NATIVE_CONSTRUCTOR(Price, "FPrice");

  auto Vector = FBinds::ExistingClass("FVector");
  Vector.Constructor("void f()", [](FVector *Address) { new (Address) FVector(0, 0, 0); });
  // CHECK: :[[@LINE+1]]:37: warning: the static JIT constructs 'FVector' from other arguments than the bound code does [bindcheck-jit-call]
  SCRIPT_NATIVE_CONSTRUCTOR(Vector, "FVector");
}
