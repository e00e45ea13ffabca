// RUN: %check %s --option checks=bindcheck-dangling-callback --fix --unfixed 1

#include "CoreMinimal.h"

DECLARE_MULTICAST_DELEGATE(FMulti);
extern FMulti Multi;

template <typename T> T *GetMutableDefault();
template <typename T> struct TStrongObjectPtr {
  TStrongObjectPtr() = default;
  explicit TStrongObjectPtr(T *);
  void Reset(T *);
};

// A class default object lives as long as its class.
void listen(AActor *Other) {
  auto *Default = GetMutableDefault<AActor>();
  Multi.AddLambda([Default] { Default->GetName(); });
  Multi.AddLambda([Own = GetMutableDefault<AActor>()] { Own->GetName(); });

  auto *Changed = GetMutableDefault<AActor>();
  Changed = Other;
  Multi.AddLambda([Changed] { Changed->GetName(); });
  // CHECK: :[[@LINE-1]]:9: warning: {{.*}} [bindcheck-dangling-callback]
  // CHECK-NEXT: note: {{.*}} (severity: high)
  // FIXED: Multi.AddWeakLambda(Changed,
}

struct UTask : UObject {
  TStrongObjectPtr<UObject> Self;
  void start() {
    Self = TStrongObjectPtr<UObject>(this);
    Multi.AddLambda([this] { GetName(); });
  }
};
struct ULongTask : UTask {
  void resume() { Multi.AddLambda([this] { GetName(); }); }
};

// This one holds another object.
struct ULink : UObject {
  TStrongObjectPtr<ULink> Next;
  void attach(ULink *Other) {
    Next.Reset(Other);
    Multi.AddLambda([this] { GetName(); });
    // CHECK: :[[@LINE-1]]:11: warning: {{.*}} [bindcheck-dangling-callback]
    // FIXED: Multi.AddWeakLambda(this,
  }
};

// The weak form would not compile for the plain struct.
struct FPlain {};
template <typename T> void watch(T *Object) {
  Multi.AddLambda([Object] { (void)Object; });
  // CHECK: :[[@LINE-1]]:9: warning: {{.*}} [bindcheck-dangling-callback]
  // FIXED: Multi.AddLambda([Object]
}
void watchBoth(AActor *Actor, FPlain *Plain) {
  watch(Actor);
  watch(Plain);
}
