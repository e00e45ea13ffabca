// A bind whose string is empty, or only a name, gets the whole declaration.
// RUN: %check %s --fix --unfixed 11

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FAmmo { int32 Count; };
struct FSecret {};

struct FGun {
  float Heat;
  void Clean();
  AActor *Owner;
  bool Fire(float Spread, const FVector &Aim, AActor *Target);
  double Range() const;
  void Load(FAmmo Ammo, int32 &OutLeft, const TArray<AActor *> &Crew);
  void Odd(int32, uint32 in);
  void Hide(FSecret Secret);
  void Say(const TCHAR *Text);
  bool operator==(const FGun &Other) const;
};
int64 CountGuns(bool bLoaded);
int64 CountAmmo();
extern float Gravity;
extern AActor *const Maker;

const Binds::FBind Bind([] {
  Binds::ValueClass<FAmmo>("FRounds", FBindFlags());
  auto Gun = Binds::ValueClass<FGun>("FGun", FBindFlags());

  // CHECK: :[[@LINE+3]]:15: warning: the declaration is empty; write 'bool Fire(float32 Spread, const FVector& Aim, AActor Target)' [bindcheck-declaration-syntax]
  // CHECK-NEXT: note: at start-up the script engine refuses the declaration
  // FIXED: Gun.Method("bool Fire(float32 Spread, const FVector& Aim, AActor Target)", &FGun::Fire);
  Gun.Method("", &FGun::Fire);
  // CHECK: :[[@LINE+2]]:20: warning: the declaration is empty; write 'float64 Range() const'
  // FIXED: Gun.Method(TEXT("float64 Range() const"), &FGun::Range);
  Gun.Method(TEXT(""), &FGun::Range);
  // CHECK: :[[@LINE+2]]:15: warning: the declaration is only a name; write 'void Reload(FRounds Ammo, int& OutLeft, const TArray<AActor>& Crew)'
  // FIXED: Gun.Method("void Reload(FRounds Ammo, int& OutLeft, const TArray<AActor>& Crew)", &FGun::Load);
  Gun.Method("Reload", &FGun::Load);
  // CHECK: :[[@LINE+1]]:15: warning: the declaration is empty; write 'void Odd(int Arg1, uint In)'
  Gun.Method("", &FGun::Odd);
  // CHECK: :[[@LINE+1]]:15: warning: the declaration is empty; write 'bool opEquals(const FGun& Other) const'
  Gun.Method("", &FGun::operator==);
  // CHECK: :[[@LINE+1]]:15: warning: the declaration is only a name; write 'bool IsHot(float32 Limit) const'
  Gun.Method("IsHot", [](const FGun &Self, float Limit) { return Self.Heat > Limit; });
  // CHECK: :[[@LINE+1]]:20: warning: the declaration is empty; write 'void f(float32 Heat)'
  Gun.Constructor("", [](FGun *Address, float Heat) { new (Address) FGun{Heat}; });

  // CHECK: :[[@LINE+1]]:17: warning: the declaration is empty; write 'float32 Heat'
  Gun.Property("", &FGun::Heat);
  // CHECK: :[[@LINE+1]]:17: warning: the declaration is empty; write 'AActor Owner'
  Gun.Property("", &FGun::Owner);
  // CHECK: :[[@LINE+2]]:30: warning: the declaration is empty; write 'int64 CountGuns(bool bLoaded)'
  // FIXED: Binds::BindGlobalFunction("int64 CountGuns(bool bLoaded)", &CountGuns);
  Binds::BindGlobalFunction("", &CountGuns);
  // CHECK: :[[@LINE+1]]:30: warning: the declaration is empty; write 'float32 Gravity'
  Binds::BindGlobalVariable("", &Gravity);

  // CHECK: :[[@LINE+3]]:15: warning: the declaration is empty, and cannot be written: no script name is known for 'FSecret'
  // CHECK: :19:21: note: the C++ is here
  // FIXED: Gun.Method("", &FGun::Hide);
  Gun.Method("", &FGun::Hide);
  // CHECK: :[[@LINE+1]]:15: warning: the declaration is empty, and cannot be written: no script name is known for 'const TCHAR
  Gun.Method("", &FGun::Say);
  // CHECK: :[[@LINE+1]]:15: warning: the declaration is empty, and cannot be written: the C++ function has no name that script can use
  Gun.Method("", [](FGun &) {});

  // CHECK: :[[@LINE+1]]:15: warning: the declaration is only a name; write 'void Any(const ?& Value, int In, int Arg3)'
  Gun.Method("Any", [](FGun &, const void *Value, int TypeId, int in, int In) {});
  // CHECK: :[[@LINE+1]]:15: warning: {{.*}} cannot be written: no script name is known for 'const void*'
  Gun.Method("Write", [](FGun &, const void *Data, int Size) {});
  // CHECK: :[[@LINE+1]]:15: warning: {{.*}} cannot be written: no script name is known for 'void*'
  Gun.Method("Send", [](FGun &, void *Data, int EventType) {});
  // CHECK: :[[@LINE+1]]:15: warning: {{.*}} cannot be written: 'const float*' may point to an array, since a number follows it
  Gun.Method("Plot", [](FGun &, const float *Values, int Count) {});
  // CHECK: :[[@LINE+1]]:15: warning: {{.*}} cannot be written: 'CountGuns' does not take the object first
  Gun.Method("", &CountGuns);
  // CHECK: :[[@LINE+1]]:30: warning: {{.*}} cannot be written: 'Range' is a member, and is given no object
  Binds::BindGlobalFunction("", &FGun::Range);
  // CHECK: :[[@LINE+1]]:30: warning: {{.*}} cannot be written: script has no type for the constant pointer
  Binds::BindGlobalVariable("", &Maker);

  // One string cannot be right for two functions.
  // CHECK: :[[@LINE+2]]:25: warning: the declaration is empty
  // FIXED: const char *Shared = "";
  const char *Shared = "";
  Binds::BindGlobalFunction(Shared, &CountAmmo);
  Gun.Method(Shared, &FGun::Clean);

  // A lone type is the start of a declaration, and no name.
  // CHECK: :[[@LINE+1]]:22: warning: expected
  Gun.Method("FVector", &FGun::Range);

  Gun.Method("float64 GetRange() const", &FGun::Range);
});
