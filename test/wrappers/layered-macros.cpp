// A team's macros may be built from one another. Only the outermost counts.
// RUN: %check %s

#include "AngelscriptBinds.h"

template <typename Wrapper> void bindCall(const char *Name, const char *Text) {
  FAngelscriptBinds::ExistingClass(Name).Method(Text, &Wrapper::Call);
}

#define DELEGATE_WRAPPER(Name)                                                 \
  struct Name##Base { Name *Native; };
#define DELEGATE_WRAPPER_OneParam(Name, Type, Parameter)                       \
  DELEGATE_WRAPPER(Name)                                                       \
  namespace Name##Detail {                                                     \
  struct FImpl : Name##Base { void Call(Type Parameter) const; };              \
  }                                                                            \
  using Name##Wrapper = Name##Detail::FImpl;
#define DELEGATE_WRAPPER_BIND_OneParam(Name, Type, Parameter, Script)          \
  namespace {                                                                  \
  FAngelscriptBinds::FBind Bind##Name(10100, [] {                              \
    bindCall<Name##Wrapper>(#Name "Wrapper",                                   \
                            "void Call(" #Script " " #Parameter ") const");    \
  });                                                                          \
  }
#define MULTICAST_DELEGATE_WRAPPER_OneParam(...)                               \
  DELEGATE_WRAPPER_OneParam(__VA_ARGS__)
#define MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(...)                          \
  DELEGATE_WRAPPER_BIND_OneParam(__VA_ARGS__)

DECLARE_MULTICAST_DELEGATE_OneParam(FRight, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FRight_Dynamic, float, Level);
MULTICAST_DELEGATE_WRAPPER_OneParam(FRight, float, Level)
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FRight, float, Level, float32)

DECLARE_MULTICAST_DELEGATE_OneParam(FWrong, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FWrong_Dynamic, float, Level);
MULTICAST_DELEGATE_WRAPPER_OneParam(FWrong, float, Level)
MULTICAST_DELEGATE_WRAPPER_BIND_OneParam(FWrong, float, Level, float)
// CHECK: :[[@LINE-1]]:64: warning: {{.*}} [bindcheck-float32]

// This body does nothing about a name that the script engine reserves.
DECLARE_DELEGATE_OneParam(FReserved, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FReserved_Dynamic, int32, out);
DELEGATE_WRAPPER_OneParam(FReserved, int32, out)
DELEGATE_WRAPPER_BIND_OneParam(FReserved, int32, out, int)
// CHECK: :[[@LINE-1]]:50: warning: {{.*}} [bindcheck-declaration-syntax]
