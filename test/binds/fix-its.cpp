// Fix-its inside the string, where the C++ side settles the answer.
//
// RUN: %check %s --fix --unfixed 7

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;
#define GLOBAL Binds::BindGlobalFunction
enum class EWide { A };

Binds::FBind Fixes([] {
  GLOBAL("void A(const UObject& V)", [](const UObject *) {});
  // CHECK: :[[@LINE-1]]:24: warning: parameter 'V' is 'const UObject&' in script, a reference to a pointer variable, but 'const UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  // FIXED: "void A(const UObject V)"
  GLOBAL("void A2(UObject &in V)", [](const UObject *) {});
  // CHECK: :[[@LINE-1]]:19: warning: parameter 'V' is 'UObject &in' in script, a reference to a pointer variable, but 'const UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  // FIXED: "void A2(UObject V)"
  GLOBAL("void A3(UObject&V)", [](UObject *) {});
  // CHECK: :[[@LINE-1]]:19: warning: parameter 'V' is 'UObject&' in script, a reference to a pointer variable, but 'UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  // FIXED: "void A3(UObject V)"
  GLOBAL("void B(int V)", [](int64) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' is 'int' in script, but 'int64' in C++ [bindcheck-signature-mismatch]
  // FIXED: "void B(int64 V)"
  GLOBAL("void B2(TArray<int>& V)", [](TArray<uint8>&) {});
  // CHECK: :[[@LINE-1]]:26: warning: parameter 'V' is 'TArray<int>&' in script, but 'TArray<uint8>&' in C++ [bindcheck-signature-mismatch]
  // FIXED: "void B2(TArray<uint8>& V)"
  FAngelscriptBinds::ExistingClass("FVector").Method("void C() const", [](FVector &) { return true; });
  // CHECK: :[[@LINE-1]]:55: warning: the result of 'C' is 'void' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
  // FIXED: "bool C() const"
  GLOBAL("const FString& D()", [] {});
  // CHECK: :[[@LINE-1]]:17: warning: the result of 'D' is 'const FString&' in script, but 'void' in C++ [bindcheck-signature-mismatch]
  // FIXED: "void D()"
  GLOBAL("FVector E(FVector& V)", [](FVector &V) -> FVector & { return V; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'E' is a value in script, but C++ returns 'FVector&' [bindcheck-signature-mismatch]
  // FIXED: "FVector& E(FVector& V)"
  GLOBAL("FVector E2(FVector& V)", [](FVector &V) -> const FVector & { return V; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'E2' is a value in script, but C++ returns 'const FVector&' [bindcheck-signature-mismatch]
  // FIXED: "const FVector& E2(FVector& V)"
  GLOBAL("const FVector &F()", [] { return FVector(); });
  // CHECK: :[[@LINE-1]]:17: warning: the result of 'F' is a reference in script, but C++ returns 'FVector' by value [bindcheck-signature-mismatch]
  // FIXED: "const FVector F()"
  GLOBAL("void G(int V)", [](int &) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' is passed by value in script, but C++ takes 'int32&' [bindcheck-signature-mismatch]
  // FIXED: "void G(int& V)"
  GLOBAL("void H(int&out V)", [](int) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' is a reference in script, but C++ takes 'int32' by value [bindcheck-signature-mismatch]
  // FIXED: "void H(int V)"
  GLOBAL("void L(float32 V)", [](int) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' is 'float32' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  // FIXED: "void L(int V)"
  GLOBAL("void M();", [] {});
  // CHECK: :[[@LINE-1]]:19: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  // FIXED: "void M()"
  GLOBAL("void N() const", [] {});
  // CHECK: :[[@LINE-1]]:20: warning: a global function cannot be 'const' [bindcheck-declaration-syntax]
  // FIXED: "void N()"
  GLOBAL("void O(UObject* V)", [](UObject *) {});
  // CHECK: :[[@LINE-1]]:25: warning: script types have no '*' [bindcheck-declaration-syntax]
  // FIXED: "void O(UObject V)"
  GLOBAL("void O3(UObject@V)", [](UObject *) {});
  // CHECK: :[[@LINE-1]]:26: warning: script types have no '@' [bindcheck-declaration-syntax]
  // FIXED: "void O3(UObject V)"
  GLOBAL("void P(unsigned int V)", [](uint32) {});
  // CHECK: :[[@LINE-1]]:18: warning: 'unsigned int' is written 'uint' in script [bindcheck-declaration-syntax]
  // FIXED: "void P(uint V)"
  GLOBAL("void Q(FString const& V)", [](const FString &) {});
  // CHECK: :[[@LINE-1]]:26: warning: 'const' must come before the type [bindcheck-declaration-syntax]
  // FIXED: "void Q(const FString& V)"
  GLOBAL("void T())", [] {});
  // CHECK: :[[@LINE-1]]:19: warning: unexpected ')' after the declaration [bindcheck-declaration-syntax]
  // FIXED: "void T()"
  GLOBAL("void U() override", [] {});
  // CHECK: :[[@LINE-1]]:20: warning: unexpected 'override' after the declaration [bindcheck-declaration-syntax]
  // FIXED: "void U()"
});

// None of these has a single right answer.
Binds::FBind LeftAlone([] {
  GLOBAL("void G2(const FVector V)", [](FVector &) {});
  // CHECK: :[[@LINE-1]]:25: warning: parameter 'V' is passed by value in script, but C++ takes 'FVector&' [bindcheck-signature-mismatch]
  // FIXED: "void G2(const FVector V)"
  GLOBAL("void G3(int V = 3)", [](int &) {});
  // CHECK: :[[@LINE-1]]:19: warning: parameter 'V' is passed by value in script, but C++ takes 'int32&' [bindcheck-signature-mismatch]
  // FIXED: "void G3(int V = 3)"
  GLOBAL("void I(FName V)", [](FString) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' is 'FName' in script, but 'FString' in C++ [bindcheck-signature-mismatch]
  // FIXED: "void I(FName V)"
  GLOBAL("void J(EWide& V)", [](EWide &) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'V' refers to a 1-byte enum in script, but 'EWide' has 4 bytes in C++ [bindcheck-signature-mismatch]
  // FIXED: "void J(EWide& V)"
  GLOBAL("void K(int V)", [](int, int) {});
  // CHECK: :[[@LINE-1]]:23: warning: 'K' declares 1 parameter, but the C++ function takes 2 [bindcheck-signature-mismatch]
  // FIXED: "void K(int V)"
  GLOBAL("void O2(FVector* V)", [](FVector *) {});
  // CHECK: :[[@LINE-1]]:26: warning: script types have no '*' [bindcheck-declaration-syntax]
  // FIXED: "void O2(FVector* V)"
  GLOBAL("void R(int)", [](int Count) {});
  // CHECK: :[[@LINE-1]]:21: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  // FIXED: "void R(int)"
});
