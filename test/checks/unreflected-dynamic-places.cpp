// RUN: %project
// RUN: touch Twins.generated.h
// RUN: %check %s --source %t/Main.cpp -- -DWITH_EDITOR=1 -DWITH_SERVER_CODE=1

//--- Twins.h
#include "OwnWrappers.h"
#include "UObject/ObjectMacros.h"
#include "Twins.generated.h"

#if !UE_BUILD_SHIPPING
DECLARE_DYNAMIC_DELEGATE(FDebug_Dynamic);
#endif
#if WITH_SERVER_CODE && WITH_EDITOR
DECLARE_DYNAMIC_DELEGATE(FServer_Dynamic);
#endif
#if WITH_EDITOR && WITH_SERVER_CODE
DECLARE_DYNAMIC_DELEGATE(FEditor_Dynamic);
#endif
extern "C++" {
DECLARE_DYNAMIC_DELEGATE(FExtern_Dynamic);
}
USTRUCT()
struct FHolder {
  DECLARE_DYNAMIC_DELEGATE(FStruct_Dynamic);
};
DECLARE_DYNAMIC_DELEGATE(FFirst_Dynamic); DECLARE_DYNAMIC_DELEGATE(FSecond_Dynamic);

//--- Main.cpp
#include "Twins.h"
typedef TDelegate<void()> FDebug, FServer, FEditor, FExtern, FStruct, FFirst, FSecond;
using FStruct_Dynamic = FHolder::FStruct_Dynamic;

DELEGATE_WRAPPER(FEditor);
DELEGATE_WRAPPER(FFirst);
DELEGATE_WRAPPER(FDebug);
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}under an #if that the tool does not know [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FServer);
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}under an #if that the tool does not know [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FExtern);
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}inside an 'extern' block [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FStruct);
// CHECK: :[[@LINE-1]]:18: warning: UnrealHeaderTool cannot reflect 'FStruct_Dynamic', because it is inside a USTRUCT [bindcheck-unreflected-dynamic]
DELEGATE_WRAPPER(FSecond);
// CHECK: :[[@LINE-1]]:18: warning: {{.*}}the second dynamic delegate on its line [bindcheck-unreflected-dynamic]
