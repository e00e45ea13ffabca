// RUN: %check %s

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"
#include "GameFramework/Actor.h"

using Binds = FAngelscriptBinds;
#define GLOBAL Binds::BindGlobalFunction

class APawn : public AActor { public: virtual void Think(); };
class ADeclared;
class AWeapon : public AActor {
public:
  void Reload();
  void Fire();
  void Drop();
  AActor *Target;
  APawn *Holder;
};
struct FShape {
  int32 Id;
};
struct FCircle : FShape {
  double Radius;
};
struct FTagged : FShape {};
AActor *GActor;
APawn *GPawn;

Binds::FBind Wrong([] {
  GLOBAL("void A(AActor P)", [](APawn *) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'P' is 'AActor' in script, but C++ needs the derived class 'APawn' [bindcheck-unsafe-downcast]
  // CHECK-NEXT: note: at run time a script can give any 'AActor', and C++ uses it as 'APawn' with no check (severity: high)
  GLOBAL("void B(const UObject P)", [](const APawn &) {});
  // CHECK: :[[@LINE-1]]:24: warning: parameter 'P' is 'UObject' in script, but C++ needs the derived class 'APawn'
  GLOBAL("APawn C()", [] { return GActor; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'C' is 'APawn' in script, but C++ gives only its base class 'AActor' [bindcheck-unsafe-downcast]
  // CHECK-NEXT: note: at run time C++ can give any 'AActor', and scripts use it as 'APawn' with no check (severity: high)
  GLOBAL("void D(const TArray<AActor>& All)", [](const TArray<APawn *> &) {});
  // CHECK: :[[@LINE-1]]:31: warning: parameter 'All' is 'AActor' in script,
  GLOBAL("TArray<APawn> E()", [] { return TArray<AActor *>(); });
  // CHECK: :[[@LINE-1]]:18: warning: the result of 'E' is 'APawn' in script,
  GLOBAL("void F(APawn&out Found)", [](AActor *&) {});
  // CHECK: :[[@LINE-1]]:18: warning: parameter 'Found' is 'APawn' in script, but C++ gives only its base class 'AActor'
  GLOBAL("void G(const FShape& Shape)", [](const FCircle &) {});
  // CHECK: :[[@LINE-1]]:24: warning: parameter 'Shape' is 'FShape' in script, but C++ needs the derived class 'FCircle'

  auto Weapon = Binds::ExistingClass("AWeapon");
  Weapon.Property("APawn Target", &AWeapon::Target);
  // CHECK: :[[@LINE-1]]:20: warning: property 'Target' is 'APawn' in script, but C++ gives only its base class 'AActor'
  Weapon.Property("AActor Holder", &AWeapon::Holder);
  // CHECK: :[[@LINE-1]]:20: warning: property 'Holder' is 'AActor' in script, but C++ needs the derived class 'APawn'
  // CHECK-NEXT: note: {{.*}} (severity: medium)

  auto Actor = Binds::ExistingClass("AActor");
  Actor.Method("void Reload()", &AWeapon::Reload);
  // CHECK: :[[@LINE-1]]:22: warning: 'Reload' is bound to 'AActor', but C++ needs the derived class 'AWeapon' [bindcheck-unsafe-downcast]

  auto Object = Binds::ExistingClass("UObject");
  // CHECK: :[[@LINE-1]]:39: warning: 2 members are bound to 'UObject', but C++ needs the derived class 'AWeapon' [bindcheck-unsafe-downcast]
  Object.Method("void Fire()", &AWeapon::Fire);
  Object.Method("void Drop()", [](AWeapon *Self) { Self->Drop(); });
});

DECLARE_DELEGATE_OneParam(FOnPossess, APawn *);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnPossess_Dynamic, APawn *, Pawn);
DELEGATE_WRAPPER_OneParam(FOnPossess, APawn *, Pawn);
DELEGATE_WRAPPER_BIND_OneParam(FOnPossess, APawn *, Pawn, AActor);
// CHECK: :[[@LINE-1]]:59: warning: parameter 'Pawn' is 'AActor' in script, but C++ needs the derived class 'APawn' [bindcheck-unsafe-downcast]

struct FTest {
  int32 Id;
};
struct FUnitTest : FTest {
  double Time;
};
Binds::FBind HandedIn([] {
  FBindFlags Flags;
  Flags.bPOD = false;
  auto Test = Binds::ValueClass<FTest>("FTest", Flags);
  // CHECK: :[[@LINE-1]]:41: warning: 2 members are bound to 'FTest', but C++ needs the derived class 'FUnitTest'
  // CHECK-NEXT: note: scripts cannot make a 'FTest', so this works as long as C++ only hands them a 'FUnitTest' (severity: low)
  Test.Method("void Pass()", [](FTest &) {});
  Test.Method("void Fail()", [](FTest &) {});
  Test.Method("void Wait()", [](FUnitTest &) {});
  Test.Method("void Skip()", [](FUnitTest &) {});

  auto Made = Binds::ValueClass<FTest>("FMadeTest", Flags);
  Made.Constructor("void f()", [](FTest *Address) { new (Address) FTest(); });
  Made.Method("void Pass()", [](FTest &) {});
  Made.Method("void Wait()", [](FUnitTest &) {});
  // CHECK: :[[@LINE-1]]:21: warning: 'Wait' is bound to 'FMadeTest'
  // CHECK-NEXT: note: {{.*}} (severity: high)
});

Binds::FBind Safe([] {
  GLOBAL("AActor H(APawn P)", [](AActor *) { return GPawn; });
  GLOBAL("void I(TArray<AActor>& Found)", [](TArray<APawn *> &) {});
  GLOBAL("void J(AActor&out Found)", [](APawn *&) {});
  GLOBAL("void K(TSubclassOf<AActor> Class)", [](TSubclassOf<APawn>) {});
  GLOBAL("void L(AActor P)", [](ADeclared *) {});
  GLOBAL("void M(const FShape& A, const FCircle& B)", [](const FTagged &, const FShape &) {});
  Binds::ExistingClass("APawn").Method("FVector Where() const", &AActor::GetActorLocation);
});

class AGuard : public APawn {
public:
  void Alert();
  void Think() override;
};
AActor *FindByClass(UClass *Class);
UClass *GPawnClass;
bool IsPossessed();

Binds::FBind KnownFromCode([] {
  GLOBAL("APawn N()", []() -> AActor * { return IsPossessed() ? GPawn : nullptr; });
  GLOBAL("APawn O()", [] { AActor *Found = GPawn; return Found; });
  GLOBAL("APawn P()", [] { return FindByClass(GPawnClass); });
  GLOBAL("APawn Q(TSubclassOf<APawn> Class)", [](TSubclassOf<APawn>) { return GActor; });
  GLOBAL("APawn R(APawn Given)", [](AActor *Given) { return Given; });
  auto Pawn = Binds::ExistingClass("APawn");
  Pawn.Method("APawn Chain()", [](AActor *Self) { return Self; });
  Pawn.Method("void Think()", &AGuard::Think);

  GLOBAL("APawn S(AActor Given)", [](AActor *Given) { return Given; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'S' is 'APawn' in script,
  GLOBAL("APawn T()", [] { AActor *Found = GPawn; if (!Found) Found = GActor; return Found; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'T' is 'APawn' in script,
  GLOBAL("APawn U()", []() -> AActor * { return IsPossessed() ? GPawn : GActor; });
  // CHECK: :[[@LINE-1]]:11: warning: the result of 'U' is 'APawn' in script,
  Pawn.Method("void Alert()", static_cast<void (APawn::*)()>(&AGuard::Alert));
  // CHECK: :[[@LINE-1]]:21: warning: 'Alert' is bound to 'APawn', but C++ needs the derived class 'AGuard'
});
