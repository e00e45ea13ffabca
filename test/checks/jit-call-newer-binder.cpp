// RUN: %check %s -- -iquote%root/test/engine/NewerPort --target=x86_64-linux-gnu
#include "JitTypes.h"

const FAngelscriptBind Bind(TEXT("Lock"), EAngelscriptBindPhase::ExplicitBindings, [](FAngelscriptBinds &Binds) {
  auto Lock = Binds.ExistingClassForTarget("ULock");
  // CHECK: :[[@LINE+1]]:43: warning: the static JIT passes 'bool&' to 'Pick', which takes 'bool*' [bindcheck-jit-call]
  Lock.Method("void Pick(bool& bOpened)", METHOD(ULock, Pick));
  // CHECK: :[[@LINE+1]]:73: warning: the static JIT calls 'Rattle', which is not a member of 'ULock' [bindcheck-jit-call]
  Lock.Method("void Rattle()", [](ULock *) {}).NoDiscard().NativeMethod("Rattle");
  // CHECK: :[[@LINE+1]]:33: warning: the static JIT passes parameter 'Grams' by address, but the C++ takes 'int32' [bindcheck-jit-call]
  Lock.Method("void Weigh(const int& Grams)", &ULock::Weigh);
  Lock.Method("void WeighByName(const int& Grams)", &ULock::Weigh).NativeMethod("Weigh");
});
