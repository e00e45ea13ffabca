// A declaration may have 16384 bytes and 64 levels of template arguments.
// One that is beyond them is not checked, so the run is incomplete.
//
// RUN: %bindcheck --no-cache %s -- -std=c++17 %engine > %t 2>&1 || echo "exit $?" >> %t
// RUN: FileCheck %s --input-file=%t --implicit-check-not=warning:

#include "AngelscriptBinds.h"

#define X4(Text) Text Text Text Text
#define X64(Text) X4(X4(X4(Text)))
#define X16384(Text) X4(X64(X64(Text)))

void limits() {
  FAngelscriptBinds::BindGlobalGenericFunction("void A()" X64(X64("   ")), nullptr);
  FAngelscriptBinds::BindGlobalGenericFunction("void B()" X16384(" "), nullptr);
  // CHECK: :[[@LINE-1]]:49: warning: the declaration is longer than 16384 bytes, so it was not checked [bindcheck-declaration-syntax]
  FAngelscriptBinds::BindGlobalGenericFunction(X4(X4("T<T<T<")) "int" X4(X4(">>>")) " C()", nullptr);
  FAngelscriptBinds::BindGlobalGenericFunction(X64("T<T<") "int" X64(">>") " D()", nullptr);
  // CHECK: :[[@LINE-1]]:54: warning: the declaration nests deeper than 64 levels, so it was not checked [bindcheck-declaration-syntax]
}

// CHECK: exit 2
