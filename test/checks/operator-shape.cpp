// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FCoin {};
void Erased(asIScriptGeneric *);
FString name();

Binds::FBind Coin([] {
  auto C = Binds::ValueClass<FCoin>("FCoin");
  C.GenericMethod("int opEquals(FCoin Other) const", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: 'opEquals' must return 'bool' to be an operator, but returns 'int' [bindcheck-operator-shape]
  C.GenericMethod("int64 opCmp(FCoin Other) const", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: 'opCmp' must return 'int' to be an operator, but returns 'int64' [bindcheck-operator-shape]
  C.GenericMethod("bool opEquals() const", Erased);
  // CHECK: :[[@LINE-1]]:25: warning: 'opEquals' must have 1 parameter to be an operator, but has 0 [bindcheck-operator-shape]
  C.GenericMethod("FCoin opAdd(FCoin A, int B = 0) const", Erased);
  // CHECK: :[[@LINE-1]]:26: warning: 'opAdd' must have 1 parameter to be an operator, but has 2 [bindcheck-operator-shape]
  C.GenericMethod("FCoin opMul_r() const", Erased);
  // CHECK: :[[@LINE-1]]:26: warning: 'opMul_r' must have 1 parameter to be an operator, but has 0 [bindcheck-operator-shape]
  C.GenericMethod("FCoin& opShlAssign(int A, int B)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'opShlAssign' must have 1 parameter to be an operator, but has 2 [bindcheck-operator-shape]
  C.GenericMethod("FCoin opNeg(int A) const", Erased);
  // CHECK: :[[@LINE-1]]:26: warning: 'opNeg' must have no parameters to be an operator, but has 1 [bindcheck-operator-shape]
  C.GenericMethod("FCoin& opAddAssign_r(int A)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'opAddAssign_r' is no operator: an assignment has no reversed form [bindcheck-operator-shape]

  // A result that does not fit the C++ either is one fault.
  C.Method("int opEquals(bool Other) const", [](FCoin &, bool) { return true; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'opEquals' is 'int' in script, but 'bool' in C++ [bindcheck-signature-mismatch]

  C.GenericMethod("bool opEquals(int Other) const", Erased);
  C.GenericMethod("int32 opCmp(int Other) const", Erased);
  C.GenericMethod("void opAssign(FCoin Other)", Erased);
  C.GenericMethod("bool opSub_r(int A) const", Erased);
  C.GenericMethod("FCoin opPostInc()", Erased);
  C.GenericMethod("int opIndex(int A, int B)", Erased);
  C.GenericMethod("void opCall()", Erased);
  C.GenericMethod("int opImplConv() const", Erased);
  C.GenericMethod("void open(int A, int B)", Erased);
  C.GenericMethod(name() + " opEquals(" + name() + ") const", Erased);
  Binds::BindGlobalGenericFunction("FCoin opAdd(FCoin A, FCoin B)", Erased);
});
