// For MSVC, AS_FORCE_LINK is empty, and so may stand where an attribute cannot.
//
// RUN: %exits 1 %bindcheck --no-cache %s -- --target=x86_64-pc-windows-msvc -fms-compatibility 2>&1 | FileCheck %s

#define AS_FORCE_LINK [[gnu::used, gnu::retain]]
struct FAngelscriptBinds {
  struct FBind {
    FBind(void (*)());
  };
  static void BindGlobalVariable(const char *, const void *);
};
extern float GSpeed;

inline AS_FORCE_LINK const FAngelscriptBinds::FBind Bind(+[] {
  FAngelscriptBinds::BindGlobalVariable("float Speed", &GSpeed);
  // CHECK: :[[@LINE-1]]:42: warning: {{.*}} [bindcheck-float32]
});
