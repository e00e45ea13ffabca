// A virtual function of the wrong class runs whatever the object has in its slot.
//
// RUN: %check %s
// RUN: %check %s --errors -- -DBROKEN
// RUN: %check %s -- --target=x86_64-pc-windows-msvc

struct FAngelscriptBinds {
  static FAngelscriptBinds ExistingClass(const char *);
  template <typename T> void Method(const char *, T);
};

struct FPress {};
struct FKey {};
struct FOnPress {
  virtual ~FOnPress();
  virtual void Run(const FPress &);
  virtual void Stop();
};
struct FOnKey {
  virtual ~FOnKey();
  virtual void Run(const FKey &);
  virtual void Pause();
  virtual void Stop();
};

void bind() {
  auto Key = FAngelscriptBinds::ExistingClass("FOnKey");
  Key.Method("void Run(const FKey& Key)", (void(FOnPress::*)(const FKey &)) & FOnPress::Run);
  // CHECK: :[[@LINE-1]]:20: warning: 'Run' is bound to 'FOnKey', but the C++ function is a member of 'FOnPress', an unrelated type [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: at run time the right method runs, {{.*}} (severity: low)
  Key.Method("void Stop()", &FOnPress::Stop);
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  Key.Method("void Run(const FPress& Press)", &FOnPress::Run);
  // CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-signature-mismatch]
  // CHECK-NEXT: note: {{.*}} (severity: high)
}

// An error elsewhere changes nothing.
#ifdef BROKEN
FMissing Missing;
#endif
