// What can be checked of a type that has no C++ class of its name.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

enum class EWide : int32 {};
enum class ESmall : uint8 {};
struct FBox2 {
  int32 Size;
};
class UFwd;
struct FFwd;
struct FUVCoord;
class FJsonObject {};
extern FBox2 GBox;
#define GLOBAL Binds::BindGlobalFunction

// How it is passed shows, whatever the type is.
Binds::FBind Passing(101, [] {
  GLOBAL("FUnknown& A()", [] { return GBox; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'A' is a reference in script, but C++ returns 'FBox2' by value [bindcheck-signature-mismatch]
  GLOBAL("FUnknown B()", []() -> FBox2 & { return GBox; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'B' is a value in script, but C++ returns 'FBox2&' [bindcheck-signature-mismatch]
  GLOBAL("void C(UUnknown& X)", [](UObject *) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'X' is 'UUnknown&' in script, a reference to a pointer variable, but 'UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  GLOBAL("void D(FUnknown& X)", [](FBox2) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'X' is a reference in script, but C++ takes 'FBox2' by value [bindcheck-signature-mismatch]
  GLOBAL("void E(UFwd X)", [](const FFwd &) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'X' is 'UFwd' in script, but 'const FFwd&' in C++ [bindcheck-signature-mismatch]
  GLOBAL("void E2(UUndeclared X)", [](const FFwd &) {});
  // CHECK: :[[@LINE-1]]:19: warning: parameter 'X' is 'UUndeclared' in script, but 'const FFwd&' in C++ [bindcheck-signature-mismatch]
  GLOBAL("void E3(UVCoord X)", [](const FUVCoord &) {});
  GLOBAL("void F(const FJsonObject& J)", [](const FJsonObject &) {});
  // CHECK: :[[@LINE-1]]:24: warning: parameter 'J' is 'const FJsonObject&' in script, but 'const FJsonObject&' in C++; script's 'FJsonObject' is registered for 'FJsonObjectContainer' [bindcheck-signature-mismatch]

  GLOBAL("FUnknown G(const FUnknown& X, FUnknown& Y)", [](FBox2, FBox2 *) { return GBox; });
  GLOBAL("UUnknown H(UUnknown X, UUnknown& Y)", [](UObject &, UObject *&Y) { return Y; });
  GLOBAL("FHandle I()", [] { return &GBox; });
  GLOBAL("void J(UFwd X)", [](UObject *) {});
  GLOBAL("void K(const FJsonObject& J)", [](const TSharedPtr<FJsonObject> &) {});
});

// A number may be registered as a value type, often through a helper.
static void bindFlags(const FString &Name) {
  Binds::ValueClass<int32>(Name).Method(
      FString::Printf(TEXT("%s opOr(%s Other) const"), *Name, *Name), [](int32 A, int32 B) { return A | B; });
}

Binds::FBind Numbers([] {
  bindFlags(TEXT("EFlags"));
  GLOBAL("void L(EFlags Flags)", [](int64) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'Flags' is 'EFlags' in script, but 'int64' in C++; script's 'EFlags' is registered for 'int32' [bindcheck-signature-mismatch]
  GLOBAL("void M(EFlags Flags)", [](float) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'Flags' is 'EFlags' in script, but 'float' in C++; script's 'EFlags' is registered for 'int32' [bindcheck-signature-mismatch]
  GLOBAL("void N(EFlags Flags)", [](const FString &) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'Flags' is 'EFlags' in script, but 'const FString&' in C++; script's 'EFlags' is registered for 'int32' [bindcheck-signature-mismatch]
  GLOBAL("EFlags O()", [] { return ESmall(); });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'O' is 'EFlags' in script, but 'ESmall' in C++; script's 'EFlags' is registered for 'int32' [bindcheck-signature-mismatch]
  GLOBAL("void P(EFlags& Flags)", [](int32) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'Flags' is a reference in script, but C++ takes 'int32' by value [bindcheck-signature-mismatch]

  GLOBAL("EFlags Q(EFlags A, EFlags& B, EFlags C)", [](uint32, EWide &, ESmall) { return EWide(); });
  GLOBAL("void R(EFlags Flags)", [](FBox2) {});
});
