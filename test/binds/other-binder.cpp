// A fork may keep the binder's functions in a base class.
//
// RUN: %check %s

struct FMemberBinds {
  template <typename Callable> void Method(const char *, Callable) {}
};
struct FAngelscriptBinds : FMemberBinds {
  static FAngelscriptBinds ExistingClass(const char *);
};
struct FKey {
  void Set(float);
};

void bind() {
  FAngelscriptBinds::ExistingClass("FKey").Method("void Set(float32 V)", &FKey::Set);
  FAngelscriptBinds::ExistingClass("FKey").Method("void Put(float64 V)", &FKey::Set);
  // CHECK: :[[@LINE-1]]:61: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
}
