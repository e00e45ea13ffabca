// Faults of the kinds that occur in published bind code.
//
// RUN: %check %s
// RUN: %check %s -- -DSTANDIN_THUNKS=1

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

enum ESeason { Spring, Autumn };
struct FPlot {
  double Acres() const;
  FPlot &operator+=(const FPlot &Other);
  bool Plough();
  void Sample(float Depth);
  TArray<ESeason> Harvests;
};
struct FTool {};
struct FSpade : FTool {};
struct FRake : FTool {
  int32 Teeth() const;
};

Binds::FBind Farm([] {
  auto Plot = Binds::ValueClass<FPlot>("FPlot");
  auto Spade = Binds::ValueClass<FSpade>("FSpade");

  Plot.Method("float32 Acres() const", METHOD_TRIVIAL(FPlot, Acres));
  // CHECK: :[[@LINE-1]]:16: warning: the result of 'Acres' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  Plot.Method("FPlot opAddAssign(const FPlot& Other)", METHODPR(FPlot &, FPlot, operator+=, (const FPlot &)));
  // CHECK: :[[@LINE-1]]:16: warning: the result of 'opAddAssign' is a value in script, but C++ returns 'FPlot&' [bindcheck-signature-mismatch]
  Plot.Method("void Plough() const", METHOD(FPlot, Plough));
  // CHECK: :[[@LINE-1]]:16: warning: the result of 'Plough' is 'void' in script, but 'bool' in C++ [bindcheck-signature-mismatch]
  Plot.Method("void Water(int Litres)", [](FPlot &Self, int32 Litres, bool Warm) {});
  // CHECK: :[[@LINE-1]]:37: warning: 'Water' declares 1 parameter, so the engine passes 2 with self, but the C++ function takes 3 [bindcheck-signature-mismatch]
  Spade.Constructor("void f()", [](FRake *Address) { new (Address) FRake(); });
  // CHECK: :[[@LINE-1]]:27: warning: a constructor is bound to 'FSpade', but its C++ address is that of 'FRake', an unrelated type [bindcheck-signature-mismatch]
  Plot.Property("TArray<ESeason> Harvests", &FPlot::Harvests);
  // CHECK: :[[@LINE-1]]:25: warning: property 'Harvests' holds 1-byte enums in script, but 'ESeason' has 4 bytes in C++ [bindcheck-signature-mismatch]
  Spade.Method("int Teeth() const", (int32(FSpade::*)() const) & FRake::Teeth);
  // CHECK: :[[@LINE-1]]:37: warning: the cast makes 'Teeth' a member of 'FSpade', but it belongs to 'FRake', an unrelated class [bindcheck-method-cast]
  Spade.Method("int Tines() const", METHODPR(int32, FRake, Teeth, () const));
  // CHECK: :[[@LINE-1]]:21: warning: 'Tines' is bound to 'FSpade', but 'Teeth' is a member of 'FRake', an unrelated type [bindcheck-signature-mismatch]
  Plot.Method("void Till()", METHODPR(void, FPlot, Plough, ()));
  // CHECK: :[[@LINE-1]]:30: warning: the cast makes 'Plough' return 'void', but it returns 'bool' [bindcheck-method-cast]
  Plot.Method("void Sample(float32& Depth)", METHOD(FPlot, Sample));
  // CHECK: :[[@LINE-1]]:28: warning: parameter 'Depth' is a reference in script, but C++ takes 'float' by value [bindcheck-signature-mismatch]
});

// A delegate's wrapper in its long form.
DECLARE_MULTICAST_DELEGATE_OneParam(FOnRain, int32);
struct FOnRainWrapper {
  void Broadcast(int32 Drops) const;
  void RemoveAll(const UObject *Object) const;
  bool IsBoundToObject(const UObject *Object) const;
  bool IsBound() const;
  FOnRain *Delegate;
};

Binds::FBind RainType((int32)Binds::EOrder::Early - 100, [] {
  Binds::ValueClass<FOnRainWrapper>("FOnRainWrapper");
});
Binds::FBind RainMethods((int32)Binds::EOrder::Late + 10000, [] {
  auto W = Binds::ExistingClass("FOnRainWrapper");
  W.Method("void Broadcast(int Drops) const)", METHODPR(void, FOnRainWrapper, Broadcast, (int32)));
  // CHECK: :[[@LINE-1]]:44: warning: unexpected ')' after the declaration [bindcheck-declaration-syntax]
  W.Method("void RemoveAll(const UObject& Object) const", METHODPR(void, FOnRainWrapper, RemoveAll, (const UObject *)));
  // CHECK: :[[@LINE-1]]:34: warning: parameter 'Object' is 'const UObject&' in script, a reference to a pointer variable, but 'const UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  W.Method("bool IsBoundToObject(const UObject& Object) const", METHOD(FOnRainWrapper, IsBoundToObject));
  // CHECK: :[[@LINE-1]]:40: warning: parameter 'Object' is 'const UObject&' in script, a reference to a pointer variable, but 'const UObject*' in C++; drop the '&' [bindcheck-signature-mismatch]
  // A cast that only leaves out 'const' does no harm.
  W.Method("bool IsBound() const", METHODPR(bool, FOnRainWrapper, IsBound, ()));
});
