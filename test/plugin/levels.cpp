// How the compiler's own flags bear on findings.

// DEFINE: %{compile} = %clangxx -c -std=c++17 %engine -fplugin=%plugin %s -o %t.o
// DEFINE: %{cl} = %clang_cl --target=x86_64-pc-windows-msvc /std:c++17 /c %engine /clang:-fplugin=%plugin /Fo%t.o
// DEFINE: %{only} = FileCheck %s --implicit-check-not=warning: --implicit-check-not=error:

// RUN: %{compile} 2>&1 | %{only} -DLEVEL=warning
// RUN: %{compile} -Werror -fplugin-arg-bindcheck-no-werror 2>&1 | %{only} -DLEVEL=warning
// RUN: %{compile} -Werror -Wno-error 2>&1 | %{only} -DLEVEL=warning
// RUN: test -f %t.o && rm %t.o

// RUN: not %{compile} -Werror 2>&1 | %{only} -DLEVEL=error
// RUN: not %{compile} -Werror -fplugin-arg-bindcheck-no-werror=false 2>&1 | %{only} -DLEVEL=error
// RUN: not %{compile} -Werror -ferror-limit=1 -Wfatal-errors 2>&1 | %{only} -DLEVEL=error
// RUN: not %{cl} /WX -- %s 2>&1 | %{only} -DLEVEL=error
// RUN: not test -f %t.o

// RUN: %{compile} -w 2>&1 | count 0
// RUN: %{compile} -w -Werror 2>&1 | count 0
// RUN: %{cl} /w -- %s 2>&1 | count 0

#include "AngelscriptBinds.h"

const FAngelscriptBinds::FBind Bind([] {
  FAngelscriptBinds::BindGlobalFunction("float One()", [] { return 1.0F; });
  // CHECK: levels.cpp{{[:(]}}[[@LINE-1]]{{[:,]}}42{{\)?}}: [[LEVEL]]: the result of 'One' {{.*}} [bindcheck-float32]
  FAngelscriptBinds::BindGlobalFunction("int Two(", [] { return 2; });
  // CHECK: levels.cpp{{[:(]}}[[@LINE-1]]{{[:,]}}50{{\)?}}: [[LEVEL]]: expected a type before the end [bindcheck-declaration-syntax]
});
// CHECK: 2 [[LEVEL]]s generated
