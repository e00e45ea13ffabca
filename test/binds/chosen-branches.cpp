// A branch that may never be taken with these types, or at this order, proves no
// fault. One that only guards against a failure still does.
// RUN: %check %s

#include "AngelscriptBinds.h"

using B = FAngelscriptBinds;
bool IsEditor();

template <typename T> bool isWide() { return sizeof(T) == 8; }
template <typename T> struct TPoint {
  T X;
};

template <typename T> void addX(B &Type, const UClass *Owner, int Mode) {
  bool bWide = sizeof(T) == 8;
  if (bWide)
    Type.Property("float64 ByLocal", &TPoint<T>::X);
  if (!isWide<T>())
    Type.Property("float32 ByCall", &TPoint<T>::X);
  switch (Mode) {
  case 8:
    Type.Property("float64 BySwitch", &TPoint<T>::X);
  }
  if (!Owner || !IsEditor())
    return;
  Type.Property("int Guarded", &TPoint<T>::X);
  // CHECK: :[[@LINE-1]]:18: warning: property 'Guarded' {{.*}} [bindcheck-float32]
  if (bWide)
    return;
  Type.Property("float32 AfterReturn", &TPoint<T>::X);
  Type.Property("float32 Broken(", &TPoint<T>::X);
  // CHECK: :[[@LINE-1]]:32: warning: {{.*}} [bindcheck-declaration-syntax]
}

struct FLabel {
  FString Text;
};
template <typename T> void addType(const char *Name) {
  bool bPlain = __is_trivially_copyable(T);
  FBindFlags Flags;
  Flags.bPOD = true;
  if (bPlain)
    B::ValueClass<T>(Name, Flags);
  else
    B::ValueClass<T>(Name);
}

extern const UClass *GOwner;
extern int GMode;
const B::FBind Instances([] {
  auto Narrow = B::ValueClass<TPoint<float>>("FNarrow");
  addX<float>(Narrow, GOwner, GMode);
  auto Wide = B::ValueClass<TPoint<double>>("FWide");
  addX<double>(Wide, GOwner, GMode);
  addType<FLabel>("FLabel");
});

// Orders.

struct FCoin {};
struct FPass {
  bool bTypes;
};
static void addCoins(FPass &Pass) {
  if (Pass.bTypes)
    B::ValueClass<FCoin>("FCoin");
  else
    B::BindGlobalFunction("FCoin Mint(FName Name)", [](FName) { return FCoin(); });
}
const B::FBind Types(B::EOrder::Early, [] {
  FPass Pass{true};
  addCoins(Pass);
});
const B::FBind Members(B::EOrder::Late, [] {
  FPass Pass{false};
  addCoins(Pass);
});

struct FGem {};
const B::FBind Gems([] { B::ValueClass<FGem>("FGem"); });
const B::FBind Asks([] {
  const bool bExists = B::ExistingClass("FGem").GetTypeInfo() != nullptr;
  if (bExists)
    B::BindGlobalFunction("void Cut(FGem Gem)", [](FGem) {});
  const bool bEditor = IsEditor();
  if (bEditor)
    B::BindGlobalFunction("void Edit(FGem Gem)", [](FGem) {});
  // CHECK: :[[@LINE-1]]:38: warning: 'FGem' is used at order 0, the same order at which it is registered [bindcheck-registration-order]
});

void registerGems();
void logProgress(int Step);
const B::FBind Ensures([] {
  logProgress(1);
  auto Vector = B::ExistingClass("FVector");
  SCRIPT_NATIVE_TARRAY_INDEX(Vector);
  B::BindGlobalFunction("void Before(FGem Gem)", [](FGem) {});
  // CHECK: :[[@LINE-1]]:38: warning: 'FGem' is used at order 0, the same order at which it is registered [bindcheck-registration-order]
  registerGems();
  B::BindGlobalFunction("void After(FGem Gem)", [](FGem) {});
});
const B::FBind TooSoon(B::EOrder::Early, [] {
  registerGems();
  B::BindGlobalFunction("void Name(FName Name)", [](FName) {});
  // CHECK: :[[@LINE-1]]:36: warning: 'FName' is used at order -100, {{.*}} [bindcheck-registration-order]
});
