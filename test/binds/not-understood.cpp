// A call of the binder that is not understood is counted, and a file that
// yields nothing is named.
//
// RUN: %project
// DEFINE: %{summary} = %clangxx -fsyntax-only -fno-caret-diagnostics -fplugin=%plugin -fplugin-arg-bindcheck-summary
// RUN: %{summary} Unknown.cpp 2>&1 | FileCheck %s --implicit-check-not=note:
// RUN: %{summary} Elsewhere.cpp 2>&1 | FileCheck %s --check-prefix=EMPTY
// RUN: %database Unknown.cpp -- -std=c++17
// RUN: %bindcheck --no-cache -p %t 2>&1 | grep '1 with a call that is not understood'

//--- Binder.h
struct FAngelscriptBinds {
  struct FBind {
    FBind(void (*)());
  };
  static void BindFancyFunction(const char *Declaration, void (*)());
  static void DeprecatePreviousBind(const char *Message);
  static void Reset();
};

//--- Unknown.cpp
#include "Binder.h"
FAngelscriptBinds::FBind Bind(+[] {
  FAngelscriptBinds::BindFancyFunction("void A()", [] {});
  // CHECK: Unknown.cpp:[[@LINE-1]]:3: note: not checked in full: 1 with a call that is not understood
  // CHECK: Unknown.cpp:[[@LINE-3]]:26: note: 'Unknown.cpp' seems to bind, but no bind in it could be read
  FAngelscriptBinds::DeprecatePreviousBind("Use B");
  FAngelscriptBinds::Reset();
});

//--- Elsewhere.cpp
#include "Binder.h"
void bindInAnotherFile();
FAngelscriptBinds::FBind Bind(bindInAnotherFile);
// EMPTY: Elsewhere.cpp:[[@LINE-1]]:26: note: 'Elsewhere.cpp' seems to bind, but no bind in it could be read
