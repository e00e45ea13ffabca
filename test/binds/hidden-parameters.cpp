// C++ parameters come in the order self, metadata, declared; '?&' is two.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FBag {
  void Put(asCScriptFunction *Function, int32 V);
  void Store(void *Address, int TypeId);
};
void passType() { Binds::PreviousBindPassScriptObjectTypeAsFirstParam(); }

Binds::FBind Metadata([] {
  auto B = Binds::ValueClass<FBag>("FBag");
  B.Method("void A(int V)", METHOD(FBag, Put));
  Binds::PreviousBindPassScriptFunctionAsFirstParam();

  B.Method("void B(int V)", [](FBag &, asCObjectType *, int32) {});
  Binds::SetPreviousBindNoDiscard(false);
  B.PreviousBindPassScriptObjectTypeAsFirstParam();

  B.Constructor("void f()", [](FBag *, asCObjectType *) {});
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();

  Binds::BindGlobalFunction("void C(int V)", [](asCScriptFunction *, int32) {});
  Binds::PreviousBindPassScriptFunctionAsFirstParam();

  B.Method("void D()", [](FBag &, asITypeInfo *) {});
  passType();

  // Parameters after the metadata are still compared.
  B.Method("void E(int8 V)", METHOD(FBag, Put));
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is 'int8' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  Binds::PreviousBindPassScriptFunctionAsFirstParam();

  // The request belongs to the second of these.
  B.Method("void F(int V)", METHOD(FBag, Put));
  // CHECK: :[[@LINE-1]]:25: warning: 'F' declares 1 parameter, but 'Put' takes 2 [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:25: note: at run time the missing arguments are read from invalid pointers
  // CHECK-NEXT: note: its metadata parameter is passed only if a PreviousBindPass...AsFirstParam() call follows the bind
  B.Method("void G(int V)", METHOD(FBag, Put));
  Binds::PreviousBindPassScriptFunctionAsFirstParam();

  // Requested, but not taken.
  B.Method("void H(int V)", [](FBag &, int32) {});
  // CHECK: :[[@LINE-1]]:20: warning: 'H' declares 1 parameter, so the engine passes 3 with self and the metadata, but the C++ function takes 2 [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at run time the arguments arrive in the wrong parameters
  // CHECK-NEXT: :[[@LINE-3]]:29: note: the C++ function is here
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
});

void inBranches(FAngelscriptBinds &B, bool Editor) {
  if (Editor)
    B.Method("void I(int V)", METHOD(FBag, Put));
  else
    B.Method("void I(int V)", [](FBag &, asCScriptFunction *, int32) {});
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
}

void bindPut(FAngelscriptBinds &B) { B.Method("void J(int V)", METHOD(FBag, Put)); }

Binds::FBind AfterHelper(1, [] {
  auto B = Binds::ExistingClass("FBag");
  bindPut(B);
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
});

Binds::FBind AnyType(1, [] {
  auto B = Binds::ExistingClass("FBag");
  B.Method("void K(?& V)", METHOD(FBag, Store));
  B.Method("void L(const ?&in V, bool W, ?&out X)", [](FBag &, const void *, int, bool, void *, int) {});
  B.Method("void M(?& V)", [](FBag &, asCScriptFunction *, void *, int) {});
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
  B.Method("void N(?& V)", [](FBag &, UObject **, int) {});
  B.Method("void O(?& V)", [](FBag &, void *) {});
  // CHECK: :[[@LINE-1]]:20: warning: 'O' declares 1 parameter, so the engine passes 3 with self and a type id for each '?&', but the C++ function takes 2 [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at run time the extra arguments are dropped
  // CHECK-NEXT: :[[@LINE-3]]:28: note: the C++ function is here
  B.Method("void P(?& V, int8 W)", [](FBag &, void *, int, int) {});
  // CHECK: :[[@LINE-1]]:26: warning: parameter 'W' is 'int8' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  B.Method("void Q(?& V)", [](FBag &, int, void *) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is '?&', which arrives as a pointer and an 'int', but C++ takes 'int32' and 'void*' [bindcheck-signature-mismatch]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at run time the memory of one type is used as another
  // CHECK-NEXT: :[[@LINE-3]]:42: note: the C++ parameters are here
});
