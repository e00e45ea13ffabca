// RUN: %check %s

#include "AngelscriptBinds.h"

enum class EHover : uint8 { None };
enum class EFocus : uint8 { None };

FAngelscriptBinds::FBind Enums([] {
  FAngelscriptBinds::BindGlobalFunction("void E1(EHover H = EFocus::None)", [](EHover) {});
  // CHECK: :[[@LINE-1]]:61: warning: the default 'EFocus::None' of parameter 'H' cannot compile: script does not convert it to 'EHover' [bindcheck-default-argument]
  // CHECK-NEXT: note: {{.*}} (severity: medium)
  FAngelscriptBinds::BindGlobalFunction("void E2(EHover H = 0)", [](EHover) {});
  // CHECK: :[[@LINE-1]]:61: warning: {{.*}} [bindcheck-default-argument]
  FAngelscriptBinds::BindGlobalFunction("void E3(int H = EFocus::None)", [](int32) {});
  // CHECK: :[[@LINE-1]]:58: warning: {{.*}} [bindcheck-default-argument]
  FAngelscriptBinds::BindGlobalFunction("void E4(EHover H = EHover::None)", [](EHover) {});
  FAngelscriptBinds::BindGlobalFunction("void E5(EHover H = Defaults::Hover)", [](EHover) {});
});
