// RUN: %check %s
// RUN: %check %s -- -DSTANDIN_THUNKS=1

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FPart {
  void Repair();
};
struct FWheel : FPart {
  bool Spin();
  void Stop();
  int32 Wear() const;
  void Inflate(float Bar);
  void Rename(const FString &Name);
  void Read(int32 &Out);
  void Step(int32 Count);
  void Turn(int32 Degrees);
  void Turn(double Radians);
  void Attach(const UObject *To);
  FWheel &Self();
  void Quiet() noexcept;
};
struct FSeat : FPart {
  void Fold();
};
bool Roll(int32 Sides);
void Spill(FWheel &Wheel);

Binds::FBind Harmless([] {
  auto W = Binds::ValueClass<FWheel>("FWheel");
  W.Method("bool A()", METHODPR(bool, FWheel, Spin, ()));
  W.Method("void B(int V)", METHODPR(void, FWheel, Turn, (int32)));
  W.Method("void B(float64 V)", METHODPR_TRIVIAL(void, FWheel, Turn, (double)));
  W.Method("void C()", METHODPR(void, FWheel, Repair, ()));
  W.Method("int D() const", METHODPR(int32, FWheel, Wear, ()));
  W.Method("void E() const", METHODPR(void, FWheel, Stop, () const));
  W.Method("void F(uint V)", METHODPR(void, FWheel, Step, (uint32)));
  W.Method("void G(UObject V)", METHODPR(void, FWheel, Attach, (UObject *)));
  W.Method("void H(AActor V)", METHODPR(void, FWheel, Attach, (AActor *)));
  W.Method("void I(int& V)", METHODPR(void, FWheel, Read, (int32 *)));
  W.Method("FWheel& J()", METHODPR(FWheel *, FWheel, Self, ()));
  W.Method("void K()", METHODPR(void, FWheel, Quiet, ()));
  W.Method("void L()", FUNCPR(void, Spill, (FWheel *)));
  Binds::BindGlobalFunction("bool M(int V)", FUNCPR(bool, Roll, (int32)));
});

// In each, the string agrees with the cast.
Binds::FBind Harmful(1, [] {
  auto W = Binds::ExistingClass("FWheel");
  W.Method("void N()", METHODPR(void, FWheel, Spin, ()));
  // CHECK: :[[@LINE-1]]:24: warning: the cast makes 'Spin' return 'void', but it returns 'bool' [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:24: note: at run time the result is thrown away
  // CHECK-NEXT: note: 'Spin' is declared here
  W.Method("bool O()", METHODPR(bool, FWheel, Stop, ()));
  // CHECK: :[[@LINE-1]]:24: warning: the cast makes 'Stop' return 'bool', but it returns 'void' [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:24: note: at run time the script gets whatever value an earlier call left behind
  // CHECK-NEXT: note: 'Stop' is declared here
  W.Method("FWheel P()", METHODPR(FWheel, FWheel, Self, ()));
  // CHECK: :[[@LINE-1]]:26: warning: the cast makes 'Self' return 'FWheel', but it returns 'FWheel&' [bindcheck-method-cast]
  W.Method("void Q(float64 V)", METHODPR(void, FWheel, Inflate, (double)));
  // CHECK: :[[@LINE-1]]:33: warning: the cast passes parameter 1 of 'Inflate' as 'double', but it takes 'float' [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:33: note: at run time the number is passed as 8 bytes and read as 4, so a wrong value arrives
  // CHECK-NEXT: note: 'Inflate' is declared here
  W.Method("void R(int64 V)", METHODPR_TRIVIAL(void, FWheel, Step, (int64)));
  // CHECK: :[[@LINE-1]]:31: warning: the cast passes parameter 1 of 'Step' as 'int64', but it takes 'int32' [bindcheck-method-cast]
  W.Method("void S(FName V)", METHODPR(void, FWheel, Rename, (const FName &)));
  // CHECK: :[[@LINE-1]]:31: warning: the cast passes parameter 1 of 'Rename' as 'const FName&', but it takes 'const FString&' [bindcheck-method-cast]
  W.Method("void T()", METHODPR(void, FWheel, Step, ()));
  // CHECK: :[[@LINE-1]]:24: warning: the cast gives 'Step' no parameters, but it takes 1 [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:24: note: at run time the missing arguments are garbage, since a pointer to a function has no default arguments
  // CHECK-NEXT: note: 'Step' is declared here
  W.Method("void U(int V)", METHODPR(void, FWheel, Stop, (int32)));
  // CHECK: :[[@LINE-1]]:29: warning: the cast gives 'Stop' 1 parameter, but it takes 0 [bindcheck-method-cast]
  W.Method("void V(int V)", METHODPR(void, FWheel, Read, (int32)));
  // CHECK: :[[@LINE-1]]:29: warning: the cast passes parameter 1 of 'Read' as 'int32', but it takes 'int32&' [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:29: note: at run time the value is taken for an address
  // CHECK-NEXT: note: 'Read' is declared here
  W.Method("void W(int V)", METHODPR(void, FWheel, Step, (const int32 &)));
  // CHECK: :[[@LINE-1]]:29: warning: the cast passes parameter 1 of 'Step' as 'const int32&', but it takes 'int32' [bindcheck-method-cast]
  W.Method("void X()", (void (FWheel::*)())&FSeat::Fold);
  // CHECK: :[[@LINE-1]]:24: warning: the cast makes 'Fold' a member of 'FWheel', but it belongs to 'FSeat', an unrelated class [bindcheck-method-cast]
  // CHECK-NEXT: :[[@LINE-2]]:24: note: at run time the method runs on an object of the wrong class
  // CHECK-NEXT: note: 'Fold' is declared here
  Binds::BindGlobalFunction("void Y(int V)", FUNCPR(void, Roll, (int32)));
  // CHECK: :[[@LINE-1]]:46: warning: the cast makes 'Roll' return 'void', but it returns 'bool' [bindcheck-method-cast]
  Binds::BindGlobalFunction("bool Z()", reinterpret_cast<bool (*)()>(&Roll));
  // CHECK: :[[@LINE-1]]:41: warning: the cast gives 'Roll' no parameters, but it takes 1 [bindcheck-method-cast]
});

// The cast is right here, and the string is wrong.
Binds::FBind WrongString(1, [] {
  auto W = Binds::ExistingClass("FWheel");
  W.Method("void Spin() const", METHODPR(bool, FWheel, Spin, ()));
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'Spin' is 'void' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
});

// The string agrees with the real function, so mending the cast mends both.
Binds::FBind WrongCastAlone(1, [] {
  auto W = Binds::ExistingClass("FWheel");
  W.Method("bool Whirl()", METHODPR(void, FWheel, Spin, ()));
  // CHECK: :[[@LINE-1]]:28: warning: the cast makes 'Spin' return 'void', but it returns 'bool' [bindcheck-method-cast]
});
