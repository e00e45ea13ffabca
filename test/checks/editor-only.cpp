// RUN: %check %s -- -DWITH_EDITOR=1 -DWITH_EDITORONLY_DATA=1
// RUN: %check %s --silent -- -DWITH_EDITOR=0 -DWITH_EDITORONLY_DATA=0
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"

#define WITH_TOOLS (WITH_EDITOR && WITH_LOGS)
#define WITH_LOGS 1

using FBinds = FAngelscriptBinds;
void Bake();
void BindStubs();
void MarkElsewhere();
extern int32 GBakeCount;

class UDoor : public UObject {};
struct FBrush {};
#if WITH_EDITOR
class UDoorTool : public UObject {};
#endif

static void BindBakery() {
  // CHECK: :[[@LINE+1]]:36: warning: 'BakeInHelper' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  FBinds::BindGlobalFunction("void BakeInHelper()", &Bake);
}
static void Mark() { FBinds::SetPreviousBindIsEditorOnly(true); }

const FBinds::FBind Unmarked([] {
#if WITH_EDITOR
  // CHECK: :[[@LINE+2]]:36: warning: 'Bake' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  // CHECK-NEXT: note: a script that calls it outside '#if EDITOR' compiles in the editor, and fails to compile in a packaged game (severity: high)
  FBinds::BindGlobalFunction("void Bake()", &Bake);
  SCRIPT_BIND_DOCUMENTATION("This is no mark.")
  // CHECK: :[[@LINE+1]]:47: warning: 'Preview' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  FBinds::ExistingClass("UDoor").Method("void Preview()", [](UDoor *) {});
  // CHECK: :[[@LINE+1]]:36: warning: 'BakeUnmarked' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  FBinds::BindGlobalFunction("void BakeUnmarked()", &Bake);
  FBinds::SetPreviousBindIsEditorOnly(false);
  BindBakery();
#endif

#if defined(WITH_EDITORONLY_DATA) && WITH_EDITORONLY_DATA == 1
  // CHECK: :[[@LINE+1]]:36: warning: 'BakeData' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  FBinds::BindGlobalFunction("void BakeData()", &Bake);
#endif

#if !WITH_TOOLS
  FBinds::BindGlobalFunction("void SomethingElse()", &Bake);
#else
  // CHECK: :[[@LINE+1]]:36: warning: 'BakeWithTools' is bound only in the editor, but is not marked with SetPreviousBindIsEditorOnly(true) [bindcheck-editor-only]
  FBinds::BindGlobalFunction("void BakeWithTools()", &Bake);
#endif
});

const FBinds::FBind Marked([] {
#if WITH_EDITOR
  FBinds::BindGlobalFunction("void BakeMarked()", &Bake);
  SCRIPT_BIND_DOCUMENTATION("The mark may follow this.")
  FBinds::SetPreviousBindIsEditorOnly(true);
  FBinds::BindGlobalFunction("void BakeMarkedByHelper()", &Bake);
  Mark();
  FBinds::BindGlobalFunction("void BakeMarkedElsewhere()", &Bake);
  MarkElsewhere();
#endif
});

const FBinds::FBind NeedNoMark([] {
#if WITH_EDITOR
  FBinds::ExistingClass("UDoorTool").Method("void Apply()", [](UDoorTool *) {});
  FBinds::ValueClass<FBrush>("FBrush").Method("void Paint()", [](FBrush &) {});
  // The engine has no mark for a variable.
  FBinds::BindGlobalVariable("int BakeCount", &GBakeCount);
#endif
});

const FBinds::FBind AlsoPackaged([] {
#if WITH_EDITOR || WITH_LOGS
  FBinds::BindGlobalFunction("void Log()", &Bake);
#endif
#ifdef WITH_EDITOR
  FBinds::BindGlobalFunction("void Defined()", &Bake);
#endif
  /*
#if WITH_EDITOR
  */
  FBinds::BindGlobalFunction("void AfterComment()", [] {
#if WITH_EDITOR
    Bake();
#endif
  });
#if WITH_EDITOR
  FBinds::BindGlobalFunction("void Replaced()", &Bake);
#else
  FBinds::BindGlobalFunction("void Replaced()", [] {});
#endif
#if WITH_EDITOR
  FBinds::BindGlobalFunction("void Stubbed()", &Bake);
#else
  BindStubs();
#endif
});

#if WITH_EDITOR
#define WITH_BAKERY 1
#define WITH_OVENS 1
#define IN_EDITOR(...) __VA_ARGS__
#define TRACED(...) (Bake(), __VA_ARGS__)
#else
#define WITH_BAKERY 0
#define WITH_OVENS 1
#define IN_EDITOR(...)
#define TRACED(...) (__VA_ARGS__)
#endif

const FBinds::FBind ThroughMacros([] {
#if WITH_BAKERY
  // CHECK: :[[@LINE+1]]:36: warning: 'Knead' is bound only in the editor,
  FBinds::BindGlobalFunction("void Knead()", &Bake);
#endif
  // CHECK: :[[@LINE+1]]:46: warning: 'Rise' is bound only in the editor,
  IN_EDITOR(FBinds::BindGlobalFunction("void Rise()", &Bake);)
  const char *const Rows[] = {"void Slice()",
#if WITH_EDITOR
                              // CHECK: :[[@LINE+1]]:37: warning: 'Glaze' is bound only in the editor,
                              "void Glaze()"
#endif
  };
  for (const char *Row : Rows)
    FBinds::BindGlobalFunction(Row, &Bake);
#if WITH_OVENS
  FBinds::BindGlobalFunction("void Heat()", &Bake);
#endif
  TRACED(FBinds::BindGlobalFunction("void Cool()", &Bake));
});

const FBinds::FBind ReplacedOtherwise([] {
#if WITH_EDITOR
  if (GBakeCount > 0)
    FBinds::BindGlobalFunction("void Either()", &Bake);
  else
#endif
    FBinds::BindGlobalFunction("void Either()", [] {});

#if WITH_EDITOR
  FBinds::BindGlobalFunction("void StubbedApart()", &Bake);
#endif
#if !WITH_EDITOR
  BindStubs();
#endif

  GBakeCount = 0;
#if WITH_EDITOR
  FBinds::BindGlobalFunction("void First(int Count)", [](int32) {});
  return;
#endif
  FBinds::BindGlobalFunction("void First(int Unused)", [](int32) {});
});
