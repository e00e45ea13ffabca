// No front end offers a fix that would make another fault.
//
// RUN: %check %s --fix --unfixed 11

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FCoin {
  void Set(float);
};
float narrow();
double wide();
void log(const char *);

Binds::FBind NewFaults([] {
  auto Coin = Binds::ExistingClass("FCoin");
  Coin.Method("void Set(float64 V)", &FCoin::Set);
  // CHECK: :[[@LINE-1]]:25: warning: {{.*}} [bindcheck-float32]
  // FIXED: "void Set(float64 V)"
  Coin.Method("void Set(float32 V)", &FCoin::Set);
  Coin.Method("bool opEquals(FCoin Other) const", [](FCoin &, FCoin) { return 1; });
  // CHECK: :[[@LINE-1]]:16: warning: {{.*}} [bindcheck-signature-mismatch]
  // FIXED: "bool opEquals(
  Coin.Method("void Flip(bool bOn = true)", [](FCoin &, int32) {});
  // CHECK: :[[@LINE-1]]:26: warning: {{.*}} [bindcheck-signature-mismatch]
  // FIXED: "void Flip(bool bOn = true)"
  Coin.Method("void Turn(bool bOn)", [](FCoin &, int32) {});
  // CHECK: :[[@LINE-1]]:26: warning: {{.*}} [bindcheck-signature-mismatch]
  // FIXED: "void Turn(int bOn)"
});

// Each of these texts is right for a bind that is not read.
#define INACTIVE "float32"
// CHECK: :[[@LINE-1]]:19: warning: {{.*}} [bindcheck-float32]
// FIXED: #define INACTIVE "float32"
#define SKIPPED "float32"
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} [bindcheck-float32]
// FIXED: #define SKIPPED "float32"
#define INNER "float32"
// CHECK: :[[@LINE-1]]:16: warning: {{.*}} [bindcheck-float32]
// FIXED: #define INNER "float32"
#define OUTER(Name) INNER " " Name "()"
constexpr const char *Constant = "float32 D()";
// CHECK: :[[@LINE-1]]:35: warning: {{.*}} [bindcheck-float32]
// FIXED: Constant = "float32 D()"
template <typename T> void bindGet(const char *Class) {
  Binds::ExistingClass(Class).Method("float32 Get()", [](void *) { return T(); });
  // CHECK: :[[@LINE-1]]:39: warning: {{.*}} [bindcheck-float32]
  // FIXED: "float32 Get()"
}

// All uses of these are read.
#ifndef ALONE
#define ALONE "float32"
// CHECK: :[[@LINE-1]]:16: warning: {{.*}} [bindcheck-float32]
// FIXED: #define ALONE "float64"
#endif
constexpr const char *Lone = "float32 H()";
// CHECK: :[[@LINE-1]]:31: warning: {{.*}} [bindcheck-float32]
// FIXED: Lone = "float64 H()"

FString hide(const char *);

Binds::FBind SharedTexts([] {
  Binds::BindGlobalFunction(INACTIVE " A()", &wide);
  Binds::BindGlobalFunction(SKIPPED " B()", &wide);
  Binds::BindGlobalFunction(hide(SKIPPED " B2()"), &narrow);
  Binds::BindGlobalFunction(OUTER("C"), &wide);
  Binds::BindGlobalFunction(Constant, &wide);
  bindGet<double>("FCoin");
  Binds::BindGlobalFunction(ALONE " F()", &wide);
  Binds::BindGlobalFunction(ALONE " G()", &wide);
  Binds::BindGlobalFunction(Lone, &wide);
  {
    const char *Local = "float32 I()";
    // CHECK: :[[@LINE-1]]:26: warning: {{.*}} [bindcheck-float32]
    // FIXED: Local = "float32 I()"
#if 1
    Binds::BindGlobalFunction(Local, &wide);
#else
    Binds::BindGlobalFunction(Local, &narrow);
#endif
  }
  {
    const char *Local = "float32 J()";
    // CHECK: :[[@LINE-1]]:26: warning: {{.*}} [bindcheck-float32]
    // FIXED: Local = "float64 J()"
    Binds::BindGlobalFunction(Local, &wide);
  }
#if 0
  Binds::BindGlobalFunction(INACTIVE " A2()", &narrow);
  Binds::BindGlobalFunction(OUTER("C2"), &narrow);
  Binds::BindGlobalFunction(Constant, &narrow);
  bindGet<float>("FGem");
#endif
});

template <typename T> void bindInner() {
  Binds::BindGlobalFunction("void Put(float32 V)", [](T) {});
  // CHECK: :[[@LINE-1]]:39: warning: {{.*}} [bindcheck-float32]
  // FIXED: "void Put(float32 V)"
}
template <typename T> void bindOuter() { bindInner<T>(); }

Binds::FBind OtherBuilds([] {
  bindOuter<double>();
#if 0
  bindOuter<float>();
#endif
  // CHECK: :[[@LINE+2]]:30: warning: {{.*}} [bindcheck-float32]
  // FIXED: "float32 K()"
  Binds::BindGlobalFunction("float32 K()",
#if 0
                            &narrow
#else
                            &wide
#endif
  );
  // CHECK: :[[@LINE+2]]:30: warning: {{.*}} [bindcheck-float32]
  // FIXED: "float64 L()"
  Binds::BindGlobalFunction("float32 L()", /*
#if 0
                            */ &wide);
});
