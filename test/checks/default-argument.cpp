// RUN: %check %s --fix --unfixed 6

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

Binds::FBind Defaults([] {
  GLOBAL("void A(AActor Who = NULL)");
  // CHECK: :[[@LINE-1]]:31: warning: the default 'NULL' of parameter 'Who' cannot compile: script has no 'NULL' [bindcheck-default-argument]
  // FIXED: "void A(AActor Who = nullptr)"
  GLOBAL("void B(bool On = 0, bool Off = 1)");
  // CHECK: :[[@LINE-1]]:28: warning: the default '0' of parameter 'On' cannot compile: script does not convert it to 'bool' [bindcheck-default-argument]
  // CHECK: :[[@LINE-2]]:42: warning: the default '1' of parameter 'Off' cannot compile: script does not convert it to 'bool' [bindcheck-default-argument]
  // FIXED: "void B(bool On = false, bool Off = true)"
  GLOBAL("void C(FVector At = {})");
  // CHECK: :[[@LINE-1]]:31: warning: the default '{}' of parameter 'At' cannot compile: script makes no value from braces [bindcheck-default-argument]
  GLOBAL("void D(int Count = (int)1)");
  // CHECK: :[[@LINE-1]]:30: warning: the default '(int)1' of parameter 'Count' cannot compile: script has no casts in the style of C [bindcheck-default-argument]
  GLOBAL("void E(int Count = true)");
  // CHECK: :[[@LINE-1]]:30: warning: the default 'true' of parameter 'Count' cannot compile: script does not convert it to 'int' [bindcheck-default-argument]
  GLOBAL("void F(int Count = nullptr)");
  // CHECK: :[[@LINE-1]]:30: warning: the default 'nullptr' of parameter 'Count' cannot compile: script does not convert it to 'int' [bindcheck-default-argument]
  GLOBAL("void G(int Count = NULL)");
  // CHECK: :[[@LINE-1]]:30: warning: the default 'NULL' of parameter 'Count' cannot compile: script has no 'NULL' [bindcheck-default-argument]
  GLOBAL("void H(bool On = 2)");
  // CHECK: :[[@LINE-1]]:28: warning: the default '2' of parameter 'On' cannot compile: script does not convert it to 'bool' [bindcheck-default-argument]

  // These compile, some with a warning.
  GLOBAL("void I(int A = 1.5f, uint8 B = 300, bool C = true, bool D = 1 > 0)");
  GLOBAL("void J(AActor A = nullptr, FVector B = FVector(), int C = int(1), int D = (1))");
  GLOBAL("void K(FName A = NAME_None, int B = SomeName, FString C = \"NULL\")");
});
