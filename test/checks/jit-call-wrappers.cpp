// A team's own BIND macro may bind its wrapper's method as it is. The finding
// is then on the script type that the user wrote.
// RUN: %check %s -- --target=x86_64-linux-gnu
#include "AngelscriptBinds.h"

#define DELEGATE_WRAPPER_OneParam(Name, Type, Parameter) \
  struct Name##Wrapper { void Execute(Type) const; void ExecuteIfBound(Type) const; Name *Native; };
#define DELEGATE_WRAPPER_BIND_OneParam(Name, Type, Parameter, Script) \
  const FAngelscriptBinds::FBind Bind##Name([] { \
    auto Binds = FAngelscriptBinds::ValueClass<Name##Wrapper>(#Name "Wrapper"); \
    Binds.Method("void Execute(" #Script " " #Parameter ") const", &Name##Wrapper::Execute); \
    Binds.Method("void ExecuteIfBound(" #Script " " #Parameter ") const", &Name##Wrapper::ExecuteIfBound); \
  });

DECLARE_DELEGATE_OneParam(FOnCount, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCount_Dynamic, int32, Count);
DELEGATE_WRAPPER_OneParam(FOnCount, int32, Count)
// CHECK: :[[@LINE+1]]:56: warning: the static JIT passes parameter 'Count' by address, but the C++ takes 'int32' [bindcheck-jit-call]
DELEGATE_WRAPPER_BIND_OneParam(FOnCount, int32, Count, const int&)
