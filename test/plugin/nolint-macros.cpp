// A NOLINT counts on any line of the macros that a finding passes through.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

float Get();
#define GLOBAL FAngelscriptBinds::BindGlobalFunction
#define QUIET(Text) GLOBAL(Text, &Get) /* NOLINT */
#define ONLY_FLOATS(Text) \
  GLOBAL(Text, &Get) /* NOLINT(bindcheck-float32) */
#define NESTED(Text) QUIET(Text)

#define IN_BODY() GLOBAL("float E()", &Get)
#define LOUD(Text) GLOBAL(Text, &Get)

const FAngelscriptBinds::FBind Bind([] {
  QUIET("float A()");
  NESTED("float B()");
  ONLY_FLOATS("float C()");
  ONLY_FLOATS("float32 D();");
  // CHECK: :[[@LINE-1]]:27: warning: unexpected ';' after the declaration [bindcheck-declaration-syntax]
  IN_BODY(); // NOLINT
  LOUD("float F()");
  // CHECK: :[[@LINE-1]]:9: warning: the result of 'F' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
});
