// RUN: %check %s

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

DECLARE_DELEGATE_OneParam(FOnCharge, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnCharge_Dynamic, float, Level);
DELEGATE_WRAPPER_OneParam(FOnCharge, float, Level)
// What follows from a silenced fault, inside the macro, is silent too.
DELEGATE_WRAPPER_BIND_OneParam(FOnCharge, float, Level, float) // NOLINT

float Get();
#define BIND(Declaration) FAngelscriptBinds::BindGlobalFunction(Declaration, &Get)

const FAngelscriptBinds::FBind Bind([] {
  BIND("float A()"); // NOLINT(bindcheck-float32)
  BIND("float B()"); // NOLINT(misc-other, bindcheck-*)
  // NOLINTNEXTLINE
  BIND("float C()");
  // NOLINTBEGIN(bindcheck-float32)
  BIND("float D()");
  BIND("bool E(int V)");
  // CHECK: :[[@LINE-1]]:16: warning: {{.*}} [bindcheck-signature-mismatch]
  // NOLINTEND(bindcheck-float32)
  BIND("float F()"); // NOLINT(bindcheck-script-type)
  // CHECK: :[[@LINE-1]]:9: warning: {{.*}} [bindcheck-float32]
});
