// Timers, raw callbacks, and callbacks that their class removes.
//
// RUN: %check %s --option checks=bindcheck-dangling-callback

#include "CoreMinimal.h"

DECLARE_DELEGATE(FTimerDelegate);
DECLARE_MULTICAST_DELEGATE(FMulti);
extern FMulti Multi, Other;

struct FTimerHandle {};
struct FTimerManager {
  void SetTimer(FTimerHandle &, TFunction<void()> &&, float, bool);
  void SetTimer(FTimerHandle &, const FTimerDelegate &, float, bool);
  FTimerHandle SetTimerForNextTick(TFunction<void()> &&);
  void ClearTimer(FTimerHandle &);
  void ClearAllTimersForObject(const void *);
};
struct UTimed : UObject {
  FTimerManager &GetTimers() const;
  int32 Ammo;
};

struct UCareless : UTimed {
  FTimerHandle Timer;
  FDelegateHandle Handle;
  void BeginPlay() {
    GetTimers().SetTimer(Timer, [this] { ++Ammo; }, 1.f, true);
    // CHECK: :[[@LINE-1]]:17: warning: the lambda captures 'this', a UObject that can die before the timer fires; use 'FTimerDelegate::CreateWeakLambda' [bindcheck-dangling-callback]
    GetTimers().SetTimerForNextTick([this] { ++Ammo; });
    // CHECK: :[[@LINE-1]]:17: warning: the lambda captures 'this', a UObject that can die before the timer fires; use 'FTimerDelegate::CreateWeakLambda' [bindcheck-dangling-callback]
    FTimerHandle Lost;
    GetTimers().SetTimer(Lost, [this] { ++Ammo; }, 1.f, false);
    // CHECK: :[[@LINE-1]]:17: warning: the lambda captures 'this', a UObject that can die before the timer fires; use 'FTimerDelegate::CreateWeakLambda' [bindcheck-dangling-callback]
    Handle = Multi.AddLambda([this] { ++Ammo; });
    // CHECK: :[[@LINE-1]]:20: warning: the lambda captures 'this', a UObject that can die before the delegate does; use 'AddWeakLambda' [bindcheck-dangling-callback]
  }
  // Neither call finds a plain lambda.
  void EndPlay() {
    GetTimers().ClearAllTimersForObject(this);
    Multi.RemoveAll(this);
  }
};

struct UCareful : UTimed {
  FTimerHandle Timer, Second;
  FDelegateHandle Handle;
  TArray<FDelegateHandle> Handles;
  void BeginPlay() {
    GetTimers().SetTimer(Timer, [this] { ++Ammo; }, 1.f, true);
    GetTimers().SetTimer(Second, FTimerDelegate::CreateLambda([this] { ++Ammo; }), 1.f, true);
    Handle = Multi.AddLambda([this] { ++Ammo; });
    Handles.Add(Multi.AddLambda([this] { ++Ammo; }));
    const FDelegateHandle Scoped = Multi.AddLambda([this] { ++Ammo; });
    Multi.Remove(Scoped);
    Multi.AddLambda([this] { ++Ammo; });
    // CHECK: :[[@LINE-1]]:11: warning: the lambda captures 'this', a UObject that can die before the delegate does; use 'AddWeakLambda' [bindcheck-dangling-callback]
  }
  void EndPlay();
};
void UCareful::EndPlay() {
  GetTimers().ClearTimer(Timer);
  GetTimers().ClearTimer(Second);
  Multi.Remove(Handle);
  for (FDelegateHandle Added : Handles)
    Multi.Remove(Added);
}

// A function in another file may remove it.
struct USplit : UTimed {
  FDelegateHandle Handle;
  void BeginPlay() { Handle = Multi.AddLambda([this] { ++Ammo; }); }
  void EndPlay();
};

struct FListener {
  FMulti Own;
  FListener() {
    Multi.AddRaw(this, &FListener::Hear);
    // CHECK: :[[@LINE-1]]:11: warning: 'AddRaw' gives 'this' to a global delegate, and the class never removes it [bindcheck-dangling-callback]
    Other.AddRaw(this, &FListener::Hear);
    Own.AddRaw(this, &FListener::Hear);
  }
  ~FListener() { Other.RemoveAll(this); }
  void Hear() {}
};

struct FSingleton {
  static FSingleton &Get() {
    static FSingleton Only;
    return Only;
  }
  FSingleton() { Multi.AddRaw(this, &FSingleton::Hear); }
  void Hear() {}
};

struct FTidy {
  ~FTidy() { Other.RemoveAll(this); }
  void Elsewhere();
};
struct FHeir : FTidy {
  FHeir() {
    Other.AddRaw(this, &FHeir::Hear);
    Multi.AddRaw(this, &FHeir::Hear);
    // CHECK: :[[@LINE-1]]:11: warning: 'AddRaw' gives 'this' to a global delegate, and the class never removes it [bindcheck-dangling-callback]
  }
  void Hear() {}
};
