// Carets and fix-its inside literals of every form, and strings that are reached
// through a variable.
//
// RUN: %check %s --fix --unfixed 2

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

void Take(float Value);
void Name(const FString &Text, float Value);

Binds::FBind Literals([] {
  Binds::BindGlobalFunction("void A(const FString& T = \"a\\b\",\tfloat V = 0)", Name);
  // CHECK: :[[@LINE-1]]:67: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void A(const FString& T = \"a\\b\",\tfloat32 V = 0)"
  Binds::BindGlobalFunction("void\x20\102(float V)", Take);
  // CHECK: :[[@LINE-1]]:43: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void\x20\102(float32 V)"
  Binds::BindGlobalFunction(R"x(void C(const FString& T = "\n", float V = 0))x", Name);
  // CHECK: :[[@LINE-1]]:65: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: T = "\n", float32 V = 0))x"
  Binds::BindGlobalFunction("void D(" /* between */
                            "float V)", Take);
                            // CHECK: :[[@LINE-1]]:30: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "float32 V)"
  Binds::BindGlobalFunction("void E(\
  float V)", Take);
  // CHECK: :[[@LINE-1]]:3: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: {{^}}  float32 V)"
  Binds::BindGlobalFunction(u8"void G(/* \u00e9 é */ float V)", Take);
  // CHECK: :[[@LINE-1]]:55: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: */ float32 V)"
  Binds::BindGlobalFunction(R"(void I(
      float V))", Take);
      // CHECK: :[[@LINE-1]]:7: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: {{^}}      float32 V))"

  // A word that is split or escaped is located, but not rewritten.
  Binds::BindGlobalFunction("void J(flo" "at V)", Take);
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void J(flo" "at V)"
  Binds::BindGlobalFunction("void J2(\x66loat V)", Take);
  // CHECK: :[[@LINE-1]]:38: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void J2(\x66loat V)"
});

constexpr const char *Pointer = "void K(float V)";
// CHECK: :[[@LINE-1]]:41: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
// FIXED: "void K(float32 V)"
const char Array[] = "void L(float V)";
// CHECK: :[[@LINE-1]]:30: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
// FIXED: "void L(float32 V)"
const char *Mutable = "void M(float V)";
void change(FString &Text);
void bindAs(const char *Text) { Binds::BindGlobalFunction(Text, Take); }

Binds::FBind Wide([] {
  Binds::BindGlobalFunction(FString::Printf(TEXT("void Set%s(float V)"), TEXT("U")), Take);
  // CHECK: :[[@LINE-1]]:62: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: TEXT("void Set%s(float32 V)")
});

Binds::FBind Variables([] {
  Binds::BindGlobalFunction(Pointer, Take);
  Binds::BindGlobalFunction(Array, Take);
  const char *Unchanged = "void O(float V)";
  // CHECK: :[[@LINE-1]]:35: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void O(float32 V)"
  Binds::BindGlobalFunction(Unchanged, Take);

  // None of these is known to hold what it started with.
  Binds::BindGlobalFunction(Mutable, Take);
  FString Appended = "void Q(";
  Appended += "float32 V)";
  Binds::BindGlobalFunction(Appended, Take);
  FString Passed = "void R(";
  change(Passed);
  Binds::BindGlobalFunction(Passed, Take);
  const char *Assigned = "";
  Assigned = "void S(float32 V)";
  Binds::BindGlobalFunction(Assigned, Take);
  Binds::BindGlobalFunction("--void W(float32 V)" + 2, Take);
  bindAs("void X(float32 V)");
  bindAs("void Y(float32 V)");
});
