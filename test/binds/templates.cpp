// A fault in a template is reported once, and is fixed only if the fix suits
// every instance.
//
// RUN: %check %s --fix --unfixed 3

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

template <typename VectorType> void bindVector(const char *Name) {
  auto V = Binds::ExistingClass(Name);
  V.Method("bool IsFlat() const", [](const VectorType &S) { return S.Z == 0; });

  V.Method("int IsUp() const", [](const VectorType &S) { return S.Z > 0; });
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'IsUp' is 'int' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
  // FIXED: "bool IsUp() const"
  V.Method("void Clear();", [](VectorType &S) {});
  // CHECK: :[[@LINE-1]]:25: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  // FIXED: "void Clear()"

  // Right for one instance, and wrong for the other.
  V.Method("float64 Size() const", &VectorType::SizeSquared);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'Size' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "float64 Size() const"

  // Wrong for both, each with its own answer.
  V.Property("float X", &VectorType::X);
  // CHECK: :[[@LINE-1]]:15: warning: property 'X' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  // FIXED: "float X"
  V.Property("bool Y", &VectorType::Y);
  // CHECK: :[[@LINE-1]]:15: warning: property 'Y' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "bool Y"

  if constexpr (sizeof(VectorType) == sizeof(FVector))
    V.Property("float64 Z", &VectorType::Z);
  else
    V.Property("float32 Z", &VectorType::Z);

  // So is a plain 'if' whose condition the instance settles.
  if (sizeof(VectorType) == sizeof(FVector))
    V.Property("float64 Height", &VectorType::Z);
  else
    V.Property("float32 Height", &VectorType::Z);
}

template <typename T> struct TBinder {
  static void bind(Binds C) {
    C.Method("bool Reset()", [](T &) {});
    // CHECK: :[[@LINE-1]]:15: warning: the result of 'Reset' is 'bool' in script, but 'void' in C++ [bindcheck-signature-mismatch]
    // FIXED: "void Reset()"
  }
};

template <typename T> void neverInstantiated(Binds &C) {
  C.Method("int Get() const", &T::Get);
}

template <typename T> void registerAs(const char *Name) {
  Binds::ValueClass<T>(Name).Constructor("void f()", [](T *) {});
}
struct FLeft {};
struct FRight {};

Binds::FBind Instances([] {
  bindVector<FVector>("FVector");
  bindVector<FVector3f>("FVector3f");
  TBinder<FVector>::bind(Binds::ExistingClass("FVector"));
  TBinder<FRotator>::bind(Binds::ExistingClass("FRotator"));
  registerAs<FLeft>("FLeft");
  registerAs<FRight>("FRight");

  auto Generic = [](Binds C, auto Member) {
    C.Property("float32 Angle", Member);
    // CHECK: :[[@LINE-1]]:17: warning: property 'Angle' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
    // FIXED: "float64 Angle"
  };
  Generic(Binds::ExistingClass("FVector"), &FVector::X);
  Generic(Binds::ExistingClass("FRotator"), &FRotator::Yaw);
});
