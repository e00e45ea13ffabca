// A team's own BIND macro expands to hand-written binds. A fault in its body is
// reported once, and a fault in its arguments stays one finding at the BIND.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

#define DELEGATE_WRAPPER_OneParam(Name, Type, Param)                           \
  struct Name##Wrapper {                                                       \
    void Execute(Type Param) const;                                            \
    bool IsBound() const;                                                      \
    bool IsBoundToObject(const UObject *Object) const;                         \
  }

// CHECK: :[[@LINE+12]]:29: warning: unexpected ')' after the declaration [bindcheck-declaration-syntax]
// CHECK: :[[@LINE+12]]:42: warning: parameter 'Object' is 'const UObject&' in script, {{.*}} [bindcheck-signature-mismatch]
#define DELEGATE_WRAPPER_BIND_OneParam(Name, Type, Param, Script)              \
  Binds::FBind Name##Type_(-200, [] {                                          \
    Binds::ValueClass<Name##Wrapper>(#Name "Wrapper");                         \
  });                                                                          \
  Binds::FBind Name##Methods(10100, [] {                                       \
    auto W = Binds::ExistingClass(#Name "Wrapper");                            \
    W.Method("void Execute(" #Script " " #Param ") const",                     \
             &Name##Wrapper::Execute);                                         \
    W.Method("void Take(const " #Name "_Dynamic& Callback)",                   \
             [](Name##Wrapper &, const Name##_Dynamic &) {});                  \
    W.Method("bool IsBound())", &Name##Wrapper::IsBound);                      \
    W.Method("bool IsBoundToObject(const UObject& Object) const",              \
             &Name##Wrapper::IsBoundToObject);                                 \
  })

#define DECLARE_ALL(Name, Type)                                                \
  DECLARE_DELEGATE_OneParam(Name, Type);                                       \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Type, V);                  \
  DELEGATE_WRAPPER_OneParam(Name, Type, V)

DECLARE_ALL(FOnA, int32);
DECLARE_ALL(FOnB, bool);
DECLARE_ALL(FOnC, float);
DECLARE_ALL(FOnD, AActor *);
DECLARE_ALL(FOnE, int32);
DECLARE_ALL(FOnF, int32);

DELEGATE_WRAPPER_BIND_OneParam(FOnA, int32, V, int);
DELEGATE_WRAPPER_BIND_OneParam(FOnB, bool, V, bool);
DELEGATE_WRAPPER_BIND_OneParam(FOnC, float, V, float);
// CHECK: :[[@LINE-1]]:48: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
DELEGATE_WRAPPER_BIND_OneParam(FOnD, AActor *, V, AActor *);
// CHECK: :[[@LINE-1]]:51: warning: {{.*}} [bindcheck-script-type]
DELEGATE_WRAPPER_BIND_OneParam(FOnE, int32, V, int64);
// CHECK: :[[@LINE-1]]:48: warning: {{.*}} [bindcheck-script-type]
DELEGATE_WRAPPER_BIND_OneParam(FOnF, int64, V, int64);
// CHECK: :[[@LINE-1]]:38: warning: {{.*}} [bindcheck-parameter-mismatch]

// Macros that have nothing to do with delegates follow the same rule.
// CHECK: :[[@LINE+2]]:13: warning: the result of 'Reset' is 'bool' in script, but 'void' in C++ [bindcheck-signature-mismatch]
#define BIND_RESET(C, Type)                                                    \
  C.Method("bool Reset()", [](Type &) {})
#define BIND_FIELD(C, Script, Member) C.Property(#Script " " #Member, &FVector::Member)

Binds::FBind Others([] {
  BIND_RESET(Binds::ExistingClass("FVector"), FVector);
  BIND_RESET(Binds::ExistingClass("FRotator"), FRotator);
  auto V = Binds::ExistingClass("FVector");
  BIND_FIELD(V, float64, X);
  BIND_FIELD(V, float32, Y);
  // CHECK: :[[@LINE-1]]:17: warning: property 'Y' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  BIND_FIELD(V, float32, Z);
  // CHECK: :[[@LINE-1]]:17: warning: property 'Z' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
});
