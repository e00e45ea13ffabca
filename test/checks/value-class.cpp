// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FLabel {
  FString Text;
};
struct FAnchored {
  virtual ~FAnchored();
};
struct FShape : FAnchored {
  virtual ~FShape() {}
};
struct FCopied {
  FCopied(const FCopied &);
};
struct FPair {
  int64 A, B;
};
struct alignas(16) FWide {
  int64 A, B;
};
extern bool GEditor;
void change(FBindFlags &Flags);

static FBindFlags plainData() {
  FBindFlags Flags;
  Flags.bPOD = true;
  return Flags;
}

Binds::FBind Pod([] {
  FBindFlags Flags;
  Binds::ValueClass<FLabel>("FBefore", Flags);
  Flags.bPOD = true;
  Binds::ValueClass<FLabel>("FLabel", Flags);
  // CHECK: :[[@LINE-1]]:30: warning: 'FLabel' is registered with 'bPOD', but 'FLabel' has a destructor that does work [bindcheck-value-class]
  Binds::ValueClass<FLabel>("FFromHelper", plainData());
  // CHECK: :[[@LINE-1]]:30: warning: 'FFromHelper' is registered with 'bPOD', but 'FLabel' has a destructor that does work [bindcheck-value-class]
  Binds::ValueClass<FLabel>("FFromList", {true});
  // CHECK: :[[@LINE-1]]:30: warning: 'FFromList' is registered with 'bPOD', but 'FLabel' has a destructor that does work [bindcheck-value-class]

  // Nothing is lost without these destructors.
  Binds::ValueClass<FShape>("FShape", Flags);
  Binds::ValueClass<FCopied>("FCopied", Flags);
  Binds::ValueClass<TOptional<int32>>("FMaybe", Flags);

  // The flag is not known to be set.
  if (GEditor)
    Flags.bPOD = false;
  Binds::ValueClass<FLabel>("FEither", Flags);
  FBindFlags Changed = plainData();
  change(Changed);
  Binds::ValueClass<FLabel>("FChanged", Changed);
});

Binds::FBind Sizes([] {
  Binds::ValueClass("FSmall", 8, {}).Constructor("void f()", [](FPair *) {});
  // CHECK: :[[@LINE-1]]:22: warning: 'FSmall' is registered with 8 bytes, but its constructor builds 'FPair', which has 16 [bindcheck-value-class]
  Binds::ValueClass("FLoose", 16, {}).Constructor("void f()", [](FWide *) {});
  // CHECK: :[[@LINE-1]]:22: warning: 'FLoose' is registered with an alignment of 8, but 'FWide' needs 16 [bindcheck-value-class]
  FBindFlags Flags;
  Flags.Alignment = 4;
  Binds::ValueClass<FPair>("FPacked", Flags);
  // CHECK: :[[@LINE-1]]:29: warning: 'FPacked' is registered with an alignment of 4, but 'FPair' needs 8 [bindcheck-value-class]

  Flags.Alignment = 16;
  Binds::ValueClass("FWide", sizeof(FWide), Flags).Constructor("void f()", [](FWide *) {});
  Binds::ValueClass("FRoomy", 32, {}).Constructor("void f()", [](FPair *) {});
  Binds::ValueClass<FWide>("FNatural");
  Binds::ValueClass("TBox<class T>", 1, {}).Constructor("void f()", [](FPair *) {});
});

#define checkSlow(Condition) do { (void)sizeof(Condition); } while (false)
struct FIndex {
  int32 Value;
  ~FIndex() { checkSlow(Value >= 0); }
};
template <typename T> struct TSlot {
  ~TSlot() {
    if constexpr (!__is_trivially_copyable(T))
      Value.~T();
  }
  union {
    T Value;
  };
};

const Binds::FBind Quiet([] {
  Binds::ValueClass<FIndex>("FIndex", plainData());
  Binds::ValueClass<TSlot<int32>>("FSlot", plainData());
  // Only the binder's own code instantiates this class.
  Binds::ValueClass<TArray<int16>>("FSamples", plainData());
  // CHECK: :[[@LINE-1]]:37: warning: 'FSamples' is registered with 'bPOD', {{.*}} [bindcheck-value-class]
});
