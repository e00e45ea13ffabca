// Code that cannot run, for a template's or a helper's arguments, holds no fault.
// RUN: %check %s

#include "AngelscriptBinds.h"

#define GLOBAL FAngelscriptBinds::BindGlobalFunction

template <typename T> void BindByReturn() {
  if (sizeof(T) == 4) {
    GLOBAL("void Take(float32 Value)", [](T) {});
    return;
  }
  GLOBAL("void Take(float64 Value)", [](T) {});
}

template <typename T> void BindBySwitch() {
  switch (sizeof(T)) {
  case 1:
  case 4:
    GLOBAL("void Pick(float32 Value)", [](T) {});
    break;
  default:
    GLOBAL("void Pick(float32 Wide, int Extra)", [](T, int32) {});
    // CHECK: :[[@LINE-1]]:23: warning: parameter 'Wide' is a C++ 'double' {{.*}} [bindcheck-float32]
  }
}

template <typename T> void BindByFlag(bool bWide) {
  if (bWide)
    GLOBAL("void Flag(float64 Value)", [](T) {});
  else
    GLOBAL("void Flag(float32 Value)", [](T) {});
}

const FAngelscriptBinds::FBind Bind([] {
  BindByReturn<float>();
  BindByReturn<double>();
  BindBySwitch<float>();
  BindBySwitch<double>();
  BindByFlag<float>(false);
  BindByFlag<double>(true);
});
