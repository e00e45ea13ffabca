// C++ that the binder's function takes, and the engine cannot use.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

class asCScriptFunction;
struct FCrate {
  int32 Count() const;
};
class UDoor : public UObject {};
extern UDoor *GDoor;
FString compute();

Binds::FBind Entries([] {
  Binds::BindGlobalFunction("int Count()", &FCrate::Count);
  // CHECK: :[[@LINE-1]]:34: warning: 'Count' is a global function, but 'Count' is a member of 'FCrate' and needs an object [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)

  Binds::BindGlobalVariable("UDoor Right", &GDoor);
  Binds::BindGlobalVariable("UDoor Door", GDoor);
  // CHECK: :[[@LINE-1]]:30: warning: variable 'Door' holds a pointer in script, but is given the object itself, 'UDoor'; give the address of a pointer to it [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)

  Binds::BindGlobalFunction(FString::Printf(TEXT("void A(%s V)"), *compute()), [](asCScriptFunction *, void *) {});
  // CHECK: :[[@LINE-1]]:56: warning: the C++ function takes 'asCScriptFunction*', but nothing asks the engine to pass that to 'A' [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Binds::BindGlobalFunction(FString::Printf(TEXT("void B(%s V)"), *compute()), [](asCScriptFunction *, void *) {});
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
});

// The class behind a template is not what one of its instances stands for.
Binds::FBind Templates([] {
  Binds::ValueClass("TBox<class T>", sizeof(bool), {});
  Binds::BindGlobalFunction("void C(TBox<int> V)", [](int32) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'TBox<int>' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
});
