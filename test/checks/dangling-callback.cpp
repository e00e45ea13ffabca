// RUN: %check %s --option checks=bindcheck-dangling-callback --fix --unfixed 2

// The check is off by default.
// RUN: %check %s --silent

#include "CoreMinimal.h"

DECLARE_DELEGATE(FSingle);
DECLARE_MULTICAST_DELEGATE(FMulti);
extern FSingle Single;
extern FMulti Multi;
void SetTimer(const FSingle &);

struct UBase : UObject {
  FMulti Inherited;
};

struct UWeapon : UBase {
  FMulti Own;
  FSingle OwnSingle;
  static FMulti Shared;
  UBase *Part = nullptr;
  int32 Ammo = 0;

  void dangling(UBase *Other, FMulti &Passed) {
    Multi.AddLambda([this] { ++Ammo; });
// CHECK: :[[@LINE-1]]:11: warning: the lambda captures 'this', a UObject that can die before the delegate does; use 'AddWeakLambda' [bindcheck-dangling-callback]
// CHECK: note: once the object is collected
// CHECK: :[[@LINE-3]]:22: note: 'this' is captured here
// FIXED: Multi.AddWeakLambda(this, [this] { ++Ammo; });
    Single.BindLambda([Other] { Other->GetName(); });
// CHECK: :[[@LINE-1]]:12: warning: the lambda captures 'Other', {{.*}}use 'BindWeakLambda' [bindcheck-dangling-callback]
// FIXED: Single.BindWeakLambda(Other, [Other] { Other->GetName(); });
    SetTimer(FSingle::CreateLambda([&] { ++Ammo; }));
// CHECK: :[[@LINE-1]]:23: warning: the lambda captures 'this', {{.*}}use 'CreateWeakLambda' [bindcheck-dangling-callback]
// FIXED: SetTimer(FSingle::CreateWeakLambda(this, [&] { ++Ammo; }));
    Other->Inherited.AddLambda([=] { ++Ammo; });
// CHECK: :[[@LINE-1]]:22: warning: {{.*}} [bindcheck-dangling-callback]
// FIXED: Other->Inherited.AddWeakLambda(this, [=]
    Shared.AddLambda([this] { ++Ammo; });
// CHECK: :[[@LINE-1]]:12: warning: {{.*}} [bindcheck-dangling-callback]
// FIXED: Shared.AddWeakLambda(this, [this]
    Passed.AddLambda([this] { ++Ammo; });
// CHECK: :[[@LINE-1]]:12: warning: {{.*}} [bindcheck-dangling-callback]
// FIXED: Passed.AddWeakLambda(this, [this]
    Own.AddLambda([this, Other] { Ammo = !Other; });
// CHECK: :[[@LINE-1]]:9: warning: the lambda captures 'Other', {{.*}} [bindcheck-dangling-callback]
// FIXED: Own.AddWeakLambda(Other, [this, Other]

    // One weak owner cannot guard two objects, so there is no fix-it.
    Multi.AddLambda([this, Other] { Ammo = !Other; });
// CHECK: :[[@LINE-1]]:11: warning: {{.*}} [bindcheck-dangling-callback]
// FIXED: Multi.AddLambda([this, Other]
  }

  void safe(UBase *Other, TWeakObjectPtr<UWeapon> Weak, int32 *Number) {
    Own.AddLambda([this] { ++Ammo; });
    Inherited.AddLambda([this] { ++Ammo; });
    OwnSingle = FSingle::CreateLambda([this] { ++Ammo; });
    Other->Inherited.AddLambda([Other] { Other->GetName(); });
    Part->Inherited.AddLambda([Same = Part] { Same->GetName(); });
    FMulti Local;
    Local.AddLambda([this] { ++Ammo; });
    Multi.AddLambda([Weak] { Weak.Get(); });
    Multi.AddLambda([=] { ++*Number; });
    Multi.AddWeakLambda(this, [this] { ++Ammo; });
  }
};

// Nor is there one inside a macro's body.
#define LISTEN(Object) Multi.AddLambda([Object] { Object->GetName(); })
void listen(AActor *Actor) { LISTEN(Actor); }
// CHECK: :[[@LINE-1]]:30: warning: {{.*}} [bindcheck-dangling-callback]

// Silent: not a UObject, and not a delegate.
struct FPlain {
  int32 Count;
  void listen() { Multi.AddLambda([this] { ++Count; }); }
  template <typename T> void AddLambda(T) {}
  void queue(AActor *Actor) { AddLambda([Actor] { Actor->GetName(); }); }
};
