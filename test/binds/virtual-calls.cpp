// What a virtual function returns is known only where the call cannot reach an
// override, which may be in another file.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FNamed {
  virtual ~FNamed() = default;
  virtual FString Name() const { return TEXT(""); }
};
FNamed *find();

const Binds::FBind Bind([] {
  FNamed *Any = find();
  const FString Name = Any->Name();
  Binds::BindGlobalFunction(Name + TEXT(" A()"), [] { return 1; });
  Binds::BindGlobalFunction(FString::Printf(TEXT("%s B()"), *Name), [] { return 1; });

  // CHECK: :[[@LINE+1]]:59: warning: expected a return type and a name before '(' [bindcheck-declaration-syntax]
  Binds::BindGlobalFunction(Any->FNamed::Name() + TEXT(" C()"), [] { return 1; });
  const FNamed Exact;
  // CHECK: :[[@LINE+1]]:52: warning: expected a return type and a name before '(' [bindcheck-declaration-syntax]
  Binds::BindGlobalFunction(Exact.Name() + TEXT(" D()"), [] { return 1; });
});

struct FFirst {};
struct FSecond {
  void Reset();
};
struct FChooser {
  virtual ~FChooser() = default;
  virtual Binds Choose(Binds First, Binds Second) const { return First; }
};
FChooser *chooser();

const Binds::FBind Chosen([] {
  const Binds First = Binds::ValueClass<FFirst>("FFirst");
  const Binds Second = Binds::ValueClass<FSecond>("FSecond");
  chooser()->Choose(First, Second).Method("void Reset()", &FSecond::Reset);
  // CHECK: :[[@LINE+1]]:49: warning: 'Clear' is bound to 'FFirst', but 'Reset' is a member of 'FSecond', an unrelated type [bindcheck-signature-mismatch]
  FChooser().Choose(First, Second).Method("void Clear()", &FSecond::Reset);
});
