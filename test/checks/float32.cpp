// RUN: %check %s --fix --unfixed 1

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

using Binds = FAngelscriptBinds;
using FSeconds = float;

struct FGauge {
  float Level;
  double Range;
  double GetRange() const;
};
extern float GGravity;
void Erased(asIScriptGeneric *);

Binds::FBind Right([] {
  auto G = Binds::ValueClass<FGauge>("FGauge");
  G.Method("float32 A(float64 V, double W)", [](FGauge *, double, double) { return 1.f; });
  G.Method("void B(float32& V, TArray<float32> W)", [](FGauge *, FSeconds &, TArray<float>) {});
  G.Method("void C(float32 V = float(1))", [](FGauge *, float) {});
});

Binds::FBind Wrong(1, [] {
  auto G = Binds::ExistingClass("FGauge");
  G.Method("void D(float V)", [](FGauge *, float V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at start-up the script engine refuses the declaration, and scripts do not see the member
  // CHECK-NEXT: :[[@LINE-3]]:50: note: the C++ function takes 'float'
  // FIXED: "void D(float32 V)"
  G.Method("void E(float V)", [](FGauge *, double V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  // FIXED: "void E(float64 V)"
  G.Method("void F(float64 V)", [](FGauge *, float V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at run time the number is passed as 8 bytes and read as 4, so a wrong value arrives
  // CHECK-NEXT: :[[@LINE-3]]:52: note: the C++ function takes 'float'
  // FIXED: "void F(float32 V)"
  G.Method("void G(double V)", [](FGauge *, FSeconds V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'FSeconds' (aka 'float') and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void G(float32 V)"
  G.Method("void H(int V)", [](FGauge *, float V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void H(float32 V)"
  G.Method("float32 I() const", &FGauge::GetRange);
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'I' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  // FIXED: "float64 I() const"
  G.Method("void J(float64&out V)", [](FGauge *, float &V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // CHECK-NEXT: :[[@LINE-2]]:20: note: at run time the C++ accesses 4 bytes where the variable has 8, so a write changes only part of it
  // CHECK-NEXT: :[[@LINE-3]]:57: note: the C++ function takes 'float&'
  // FIXED: "void J(float32&out V)"
  G.Method("void K(const TArray<float>& V)", [](FGauge *, const TArray<float> &V) {});
  // CHECK: :[[@LINE-1]]:33: warning: parameter 'V' holds a C++ 'float', which must be bound as 'float32' [bindcheck-float32]
  // FIXED: "void K(const TArray<float32>& V)"
  G.Method("void L(TMap<int, float32> V)", [](FGauge *, TMap<int32, double> V) {});
  // CHECK: :[[@LINE-1]]:30: warning: parameter 'V' holds a C++ 'double', which must be bound as 'float64' [bindcheck-float32]
  // FIXED: "void L(TMap<int, float64> V)"
  G.Property("float64 Level", &FGauge::Level);
  // CHECK: :[[@LINE-1]]:15: warning: property 'Level' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "float32 Level"
  G.Property("float Range", &FGauge::Range);
  // CHECK: :[[@LINE-1]]:15: warning: property 'Range' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
  // FIXED: "float64 Range"
  Binds::BindGlobalVariable("const double Gravity", &GGravity);
  // CHECK: :[[@LINE-1]]:36: warning: variable 'Gravity' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
  // FIXED: "const float32 Gravity"

  // Nothing settles the width of an erased function's parameter.
  G.GenericMethod("void M(float V)", Erased);
  // CHECK: :[[@LINE-1]]:27: warning: parameter 'V' has a bare 'float'; write 'float32' for a C++ 'float', or 'float64' for a 'double' [bindcheck-float32]
  // FIXED: "void M(float V)"
});

DECLARE_DELEGATE_TwoParams(FOnRight, float, double);
DECLARE_DYNAMIC_DELEGATE_TwoParams(FOnRight_Dynamic, float, A, double, B);
DELEGATE_WRAPPER_TwoParams(FOnRight, float, A, double, B);
DELEGATE_WRAPPER_BIND_TwoParams(FOnRight, float, A, double, B, float32, double);

DECLARE_DELEGATE_OneParam(FOnBare, float);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnBare_Dynamic, float, Ratio);
DELEGATE_WRAPPER_OneParam(FOnBare, float, Ratio);
DELEGATE_WRAPPER_BIND_OneParam(FOnBare, float, Ratio, float);
// CHECK: :[[@LINE-1]]:55: warning: parameter 'Ratio' is a C++ 'float' and must be bound as 'float32' [bindcheck-float32]
// CHECK-NEXT: :[[@LINE-2]]:55: note: at start-up the script engine refuses the declaration, and scripts do not see the member
// CHECK-NEXT: :[[@LINE-3]]:41: note: its C++ type is 'float'
// FIXED: BIND_OneParam(FOnBare, float, Ratio, float32);

DECLARE_DELEGATE_OneParam(FOnWide, double);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnWide_Dynamic, double, Time);
DELEGATE_WRAPPER_OneParam(FOnWide, double, Time);
DELEGATE_WRAPPER_BIND_OneParam(FOnWide, double, Time, float32);
// CHECK: :[[@LINE-1]]:55: warning: parameter 'Time' is a C++ 'double' and must be bound as 'float64' [bindcheck-float32]
// FIXED: BIND_OneParam(FOnWide, double, Time, float64);

using FTimes = const TArray<FSeconds> &;
DECLARE_DELEGATE_OneParam(FOnLaps, FTimes);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnLaps_Dynamic, FTimes, Laps);
DELEGATE_WRAPPER_OneParam(FOnLaps, FTimes, Laps);
DELEGATE_WRAPPER_BIND_OneParam(FOnLaps, FTimes, Laps, const TArray<float64>&);
// CHECK: :[[@LINE-1]]:55: warning: parameter 'Laps' holds a C++ 'FSeconds' (aka 'float'), which must be bound as 'float32' [bindcheck-float32]
// FIXED: BIND_OneParam(FOnLaps, FTimes, Laps, const TArray<float32>&);
