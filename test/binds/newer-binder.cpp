// The binder with phases: its calls, modifiers, namespaces and order.
//
// RUN: %check %s -- -iquote%root/test/engine/NewerPort -DANGELSCRIPT_NEWER_BINDER=1

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;
using EPhase = EAngelscriptBindPhase;

struct FCoin {
  void Flip(asCScriptFunction *Function, int32 Times);
  float Weight;
};
extern int32 GCount;
extern bool GEditor;
void flag(FAngelscriptBoundFunction &Function);
#define GLOBAL(Text) Root.BindGlobalGenericFunctionForTarget(Text, nullptr)

const FAngelscriptBind Type(TEXT("FCoin.Type"), EPhase::TypeDeclarations, [](Binds &Root) {
  Root.ValueClassForTarget<FCoin>("FCoin");
  Root.EnumForTarget("ESide")["Edge"] = 256;
  // CHECK: :[[@LINE-1]]:41: warning: 'Edge' is 256, but a script enum has only one byte [bindcheck-enum-value]
});

static void bindMembers(Binds &Root) {
  auto Coin = Root.ExistingClassForTarget("FCoin");
  Coin.Property("float64 Weight", &FCoin::Weight).PureConstant(1);
  // CHECK: :[[@LINE-1]]:18: warning: property 'Weight' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  Root.BindGlobalVariableForTarget("int64 Count", &GCount);
  // CHECK: :[[@LINE-1]]:37: warning: variable 'Count' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  Root.BindGlobalFunctionForTarget("void A(float V)", [](float) {}).NoDiscard();
  // CHECK: :[[@LINE-1]]:44: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  Root.BindMethodDirectForTarget("FCoin", "void B(int)", &FCoin::Flip);
  // CHECK: :[[@LINE-1]]:54: warning: parameter 1 has no name, and script needs one [bindcheck-declaration-syntax]
  Root.RegisterFunctionBindingForTarget(nullptr, TEXT("NoDeclaration"), nullptr);

  Coin.Method("void C(int Times)", &FCoin::Flip).NoDiscard().PassScriptFunctionAsFirstParam().EditorOnly();
  auto Kept = Coin.Method("void D(int Times)", &FCoin::Flip);
  Coin.Method("void E(int Times)", &FCoin::Flip).ImplicitConstructor(true);
  // CHECK: :[[@LINE-1]]:32: warning: 'E' declares 1 parameter, but 'Flip' takes 2 [bindcheck-signature-mismatch]
  Kept.PassScriptObjectTypeAsFirstParam();
  auto Given = Coin.Method("void F(int Times)", &FCoin::Flip);
  flag(Given);
  Coin.Method("void G(int Times)", [](FCoin &, int32) {}).PassScriptFunctionAsFirstParam();
  // CHECK: :[[@LINE-1]]:23: warning: 'G' declares 1 parameter, so the engine passes 3 with self and the metadata, but the C++ function takes 2 [bindcheck-signature-mismatch]

  GLOBAL("void H()");
  Binds::FNamespace Scope(Root.GetTargetEngine(), "Mint");
  GLOBAL("void H()");
  GLOBAL("void H()");
  // CHECK: :[[@LINE-1]]:16: warning: 'H' of 'Mint' is registered twice with the same parameters [bindcheck-duplicate-bind]
}
const FAngelscriptBind Members(TEXT("FCoin.Members"), EPhase::ExplicitBindings, &bindMembers);

// Within a phase, the module and then the name decide. There are no ties.
const FAngelscriptBind Before(TEXT("fcoin.Sooner"), EPhase::TypeDeclarations, [](Binds &Root) {
  GLOBAL("void I(FCoin V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FCoin' is used in phase 'TypeDeclarations' by 'fcoin.Sooner', which runs before 'FCoin.Type' registers it [bindcheck-registration-order]
});
const FAngelscriptBind After(TEXT("FCoin.Use"), EPhase::TypeDeclarations, [](Binds &Root) {
  GLOBAL("void J(FCoin V, FString Text, FJsonObject Json)");
});
const FAngelscriptBind FirstModule(TEXT("Zoo"), EPhase::TypeDeclarations, [](Binds &Root) {
  GLOBAL("void K(FString Text)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FString' is used in phase 'TypeDeclarations' by module 'Abilities', which runs before 'AngelscriptRuntime' registers it [bindcheck-registration-order]
  GLOBAL("void L(FCoin V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FCoin' is used in phase 'TypeDeclarations' by module 'Abilities', which runs before 'Game' registers it [bindcheck-registration-order]
}, "Abilities");
const FAngelscriptBind Late(TEXT("FNote"), EPhase::Finalization, [](auto &Root) {
  Root.ValueClassForTarget("FNote", 4);
});
const FAngelscriptBind Early(TEXT("Zoo"), EPhase::ExplicitBindings, [](Binds &Root) {
  GLOBAL("void M(FNote V)");
  // CHECK: :[[@LINE-1]]:18: warning: 'FNote' is used in phase 'ExplicitBindings', but is not registered until phase 'Finalization' [bindcheck-registration-order]
});

// A name serves once in a module and phase, unless a bind has a condition.
const FAngelscriptBind Again(TEXT("ZOO"), EPhase::ExplicitBindings, [](Binds &) {});
// CHECK: :[[@LINE-1]]:24: warning: module 'Game' has two binds named 'ZOO' in one phase [bindcheck-duplicate-bind]
const FAngelscriptBind InEditor(TEXT("Tools"), EPhase::ExplicitBindings, [](Binds &Root) { GLOBAL("void N()"); }, GEditor);
const FAngelscriptBind InGame(
    TEXT("Tools"), EPhase::ExplicitBindings, [](Binds &Root) { GLOBAL("void N()"); },
    [](const FAngelscriptBindPolicy &Policy) { return !Policy.bUseEditorScripts; });

const FAngelscriptBind Flags(TEXT("Flags"), EPhase::TypeInfrastructure, [](Binds &Root) {
  Root.ValueClassForTarget<FCoin>("FCoin", {true});
  // CHECK: :[[@LINE-1]]:36: warning: 'FCoin' is registered twice, with and without 'bPOD' [bindcheck-duplicate-bind]
});
