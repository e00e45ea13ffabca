// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

void Erased(asIScriptGeneric *);

void Accepted(Binds &C) {
  C.GenericMethod("void A(void)", Erased);
  C.GenericMethod("void B(int V, int V,)", Erased);
  C.GenericMethod("void C(int /* why */ V) // trailing", Erased);
  C.GenericMethod("void D(int&in U, int&out V, int&inout W, ?& X)", Erased);
  C.GenericMethod("void E(FVector V = FVector(1, 2, 3), int W = {a, ]})", Erased);
  C.GenericMethod("void F(float32 V = float(1))", Erased);
  C.GenericMethod("int GetG() const property no_discard deprecated", Erased);
  C.GenericMethod("void H() allow_discard accept_temporary_this", Erased);
  C.GenericMethod("void I() defaults unsafe_during_construction", Erased);
  C.GenericMethod("void J(const T&in if_handle_then_const V)", Erased);
  C.GenericMethod("::Outer::FInner K(TMap<FName, TSubclassOf<AActor>> V)", Erased);
  C.GenericMethod("void L(int Class, int cast, int property)", Erased);
  C.Property("const UObject unresolved_object M", 0);
}

void Refused(Binds &C) {
  C.GenericMethod("void A(int)", Erased);
  // CHECK: :[[@LINE-1]]:30: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  // CHECK-NEXT: :[[@LINE-2]]:30: note: at start-up the script engine refuses the declaration, and scripts do not see the member
  C.GenericMethod("void B() const)", Erased);
  // CHECK: :[[@LINE-1]]:34: warning: unexpected ')' after the declaration [bindcheck-declaration-syntax]
  C.GenericMethod("void C();", Erased);
  // CHECK: :[[@LINE-1]]:28: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  C.GenericMethod("void D(UObject* V)", Erased);
  // CHECK: :[[@LINE-1]]:34: warning: script types have no '*' [bindcheck-declaration-syntax]
  C.GenericMethod("void E(UObject@ V)", Erased);
  // CHECK: :[[@LINE-1]]:34: warning: script types have no '@' [bindcheck-declaration-syntax]
  C.GenericMethod("void F(FString&& V)", Erased);
  // CHECK: :[[@LINE-1]]:34: warning: script types have no '&&' [bindcheck-declaration-syntax]
  C.GenericMethod("void G(int[] V)", Erased);
  // CHECK: :[[@LINE-1]]:30: warning: script types have no '[]'; use 'TArray' [bindcheck-declaration-syntax]
  C.GenericMethod("void H(FString const& V)", Erased);
  // CHECK: :[[@LINE-1]]:35: warning: 'const' must come before the type [bindcheck-declaration-syntax]
  C.GenericMethod("void I(unsigned int V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'unsigned int' is written 'uint' in script [bindcheck-declaration-syntax]
  C.GenericMethod("static void J()", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: 'static' is C++, and means nothing in script [bindcheck-declaration-syntax]
  C.GenericMethod("auto K()", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: expected a type, but found the reserved word 'auto' [bindcheck-declaration-syntax]
  C.GenericMethod("void L() final", Erased);
  // CHECK: :[[@LINE-1]]:29: warning: unexpected 'final' after the declaration [bindcheck-declaration-syntax]
  C.GenericMethod("void M() const override", Erased);
  // CHECK: :[[@LINE-1]]:35: warning: unexpected 'override' after the declaration [bindcheck-declaration-syntax]
  C.GenericMethod("void N(void V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: a parameter cannot be 'void' [bindcheck-declaration-syntax]
  C.GenericMethod("void O(? V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: '?' must be a reference, '?&' [bindcheck-declaration-syntax]
  C.GenericMethod("?& P()", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: a function cannot return '?' [bindcheck-declaration-syntax]
  C.GenericMethod("void Q(TMap<int> V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'TMap' takes two types in script, not 1 [bindcheck-declaration-syntax]
  C.GenericMethod("void R(TArray<int, int> V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: 'TArray' takes one type in script, not 2 [bindcheck-declaration-syntax]
  C.GenericMethod("void S(int V = 0, int W)", Erased);
  // CHECK: :[[@LINE-1]]:42: warning: parameter 'W' needs a default, since an earlier one has one [bindcheck-declaration-syntax]
  C.GenericMethod("void T(int in)", Erased);
  // CHECK: :[[@LINE-1]]:31: warning: expected the parameter's name, but found the reserved word 'in' [bindcheck-declaration-syntax]
  C.GenericMethod("void Cast()", Erased);
  // CHECK: :[[@LINE-1]]:25: warning: expected the function's name, but found the reserved word 'Cast' [bindcheck-declaration-syntax]
  C.GenericMethod("void U(int V", Erased);
  // CHECK: :[[@LINE-1]]:32: warning: expected ',' or ')' before the end [bindcheck-declaration-syntax]
  C.GenericMethod("V()", Erased);
  // CHECK: :[[@LINE-1]]:21: warning: expected a return type and a name before '(' [bindcheck-declaration-syntax]
  C.GenericMethod("", Erased);
  // CHECK: :[[@LINE-1]]:20: warning: expected a type before the end [bindcheck-declaration-syntax]
  C.GenericMethod("void W(TArray<TArray<int>> V)", Erased);
  // CHECK: :[[@LINE-1]]:34: warning: script containers cannot nest [bindcheck-declaration-syntax]
  Binds::BindGlobalGenericFunction("void X() const", Erased);
  // CHECK: :[[@LINE-1]]:46: warning: a global function cannot be 'const' [bindcheck-declaration-syntax]
  C.Property("int Y()", 0);
  // CHECK: :[[@LINE-1]]:20: warning: unexpected '(' after the variable's name [bindcheck-declaration-syntax]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at start-up the script engine refuses the declaration, and scripts do not see the member
  C.Property("int Z = 0", 0);
  // CHECK: :[[@LINE-1]]:21: warning: unexpected '=' after the variable's name [bindcheck-declaration-syntax]
  C.Property("int", 0);
  // CHECK: :[[@LINE-1]]:18: warning: expected the variable's name before the end [bindcheck-declaration-syntax]
}

// A refused string is compared with nothing, and is nobody's duplicate.
void OneFinding(Binds &C) {
  C.Method("int A(int V);", [](UObject *) {});
  // CHECK: :[[@LINE-1]]:25: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  C.Method("int A(int V)", [](UObject *, int V) { return V; });
}
