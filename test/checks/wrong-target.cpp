// RUN: %check %s -- -isystem %S/../Inputs/system

#include "AngelscriptBinds.h"
#include <Pose.h>
using Binds = FAngelscriptBinds;

struct FBase {
  int32 GetDay() const;
};
struct FClock : FBase {
  int32 GetHour() const;
  int32 GetHour12() const;
  int32 GetMonth() const;
  double GetSecond() const;
  int32 GetWholeSecond() const;
  int32 Num() const;
  int32 Count() const { return Num(); }
  [[deprecated]] int32 GetOld() const;
  void Tick();
  void K2_Tick();
  void Stop();
  void StopChecked();
  void SetRange(int32 Min, int32 Max);
  void SetLimits(int32 InLow, int32 InHigh);
  void Move(int32 X, int32 Y, int32 Z);
  static FClock Now();
  static FClock UtcNow();
  static const int32 First, Last;
  int32 Health, MaxHealth;
  union {
    int32 X;
    int32 Red;
  };

private:
  int32 GetSecret() const;
};
int32 Floor(double);
int32 Ceil(double);
int32 Round(double);
int32 MyRound(double);
bool IsMilitary();

Binds::FBind Wrong([] {
  auto Clock = Binds::ValueClass<FClock>("FClock");
  Clock.Method("int GetHour12() const", &FClock::GetHour);
  // CHECK: :[[@LINE-1]]:21: warning: 'GetHour12' is bound to 'GetHour', but C++ has a 'GetHour12' of the same type beside it [bindcheck-wrong-target]
  // CHECK-NEXT: note: at run time a script that calls 'GetHour12' runs 'GetHour' (severity: high)
  // CHECK-NEXT: :12:9: note: 'GetHour12' is here
  Clock.Method("int GetHour() const", METHODPR(int32, FClock, GetHour12, () const));
  // CHECK: :[[@LINE-1]]:21: warning: 'GetHour' is bound to 'GetHour12',
  Clock.Method("int GetMonth() const", METHOD(FClock, GetDay));
  // CHECK: :[[@LINE-1]]:21: warning: 'GetMonth' is bound to 'GetDay',
  Clock.Method("int GetDay() const", &FClock::GetMonth);
  // CHECK: :[[@LINE-1]]:21: warning: 'GetDay' is bound to 'GetMonth',
  Clock.Property("int Health", &FClock::MaxHealth);
  // CHECK: :[[@LINE-1]]:23: warning: 'Health' is bound to 'MaxHealth',
  // CHECK-NEXT: note: at run time a script that uses 'Health' gets 'MaxHealth'
  Binds::BindGlobalFunction("FClock Now()", FUNC(FClock::UtcNow));
  // CHECK: :[[@LINE-1]]:37: warning: 'Now' is bound to 'UtcNow',
  Binds::BindGlobalVariable("const int First", &FClock::Last);
  // CHECK: :[[@LINE-1]]:40: warning: 'First' is bound to 'Last',
  Binds::BindGlobalFunction("int Floor(float64 X)", &Ceil);
  // CHECK: :[[@LINE-1]]:34: warning: 'Floor' is bound to 'Ceil',

  Clock.Method("void SetRange(int Max, int Min)", &FClock::SetRange);
  // CHECK: :[[@LINE-1]]:35: warning: parameter 'Max' is passed to 'Min', but 'SetRange' takes 'Max' in another place [bindcheck-wrong-target]
  // CHECK-NEXT: note: at run time C++ takes what a script gives as 'Max' for 'Min' (severity: high)
  Clock.Method("void SetLimits(int High, int Low)", &FClock::SetLimits);
  // CHECK: :[[@LINE-1]]:36: warning: parameter 'High' is passed to 'InLow', but 'SetLimits' takes 'InHigh' in another place
  Clock.Method("void Move(int Y, int Z, int X)", &FClock::Move);
  // CHECK: :[[@LINE-1]]:31: warning: parameter 'Y' is passed to 'X',
  Clock.Method("void Fit(int W, int H)", [](FClock &Self, int32 H, int32 W) {});
  // CHECK: :[[@LINE-1]]:30: warning: parameter 'W' is passed to 'H', but the C++ function takes 'W' in another place
});

Binds::FBind Meant([] {
  auto Clock = Binds::ValueClass<FClock>("FWatch");
  Clock.Method("int GetHourOfDay() const", &FClock::GetHour);
  Clock.Method("int GetSecond() const", &FClock::GetWholeSecond);
  Clock.Method("int Count() const", &FClock::Num);
  Clock.Method("int Num() const", &FClock::Count);
  Clock.Method("int GetOld() const", &FClock::GetHour);
  Clock.Method("int GetSecret() const", &FClock::GetHour);
  Clock.Method("void Tick()", &FClock::K2_Tick);
  Clock.Method("void Stop()", &FClock::StopChecked);
  Clock.Property("int Red", &FClock::X);
  Clock.Method("void SetRange(int From, int Min)", &FClock::SetRange);
  Binds::BindGlobalFunction("int Round(float64 X)", &MyRound);
  if (IsMilitary())
    Clock.Method("int GetHour12() const", &FClock::GetHour);
});

// Each of these has one finding, of another check.
Binds::FBind Others([] {
  auto Clock = Binds::ValueClass<FClock>("FTimer");
  Clock.Method("int GetHour() const", &FClock::GetHour);
  Clock.Method("int GetHour() const", &FClock::GetHour12);
  // CHECK: :[[@LINE-1]]:21: warning: {{.*}} [bindcheck-duplicate-bind]
  Clock.Method("FName GetDay() const", &FClock::GetMonth);
  // CHECK: :[[@LINE-1]]:17: warning: {{.*}} [bindcheck-signature-mismatch]
});

enum class EKind : uint8 { Light, Heavy, Default = Light, Huge = 4 };
enum EChannel { ECC_Camera, ECC_Pawn };

Binds::FBind Enums([] {
  auto Kind = Binds::Enum("EKind");
  Kind["Light"] = EKind::Heavy;
  // CHECK: :[[@LINE-1]]:9: warning: 'Light' is given the value of 'Heavy', but the C++ enum has a 'Light' of its own [bindcheck-wrong-target]
  // CHECK-NEXT: note: at run time C++ takes a script's 'Light' for 'Heavy' (severity: high)
  Kind["Huge"] = static_cast<int32>(EKind::Light);
  // CHECK: :[[@LINE-1]]:9: warning: 'Huge' is given the value of 'Light',
  Binds::Enum("EChannel")["Camera"] = ECC_Pawn;
  // CHECK: :[[@LINE-1]]:28: warning: 'Camera' is given the value of 'ECC_Pawn',

  Kind["Heavy"] = EKind::Heavy;
  Kind["Default"] = EKind::Light;
  Kind["Massive"] = EKind::Huge;
});

enum EKey { Key_None, Key_Ctrl, Mod_None, Mod_Ctrl };
struct FSave {
  void Write();
  void WriteIfReady() { if (IsMilitary()) Write(); }
  int32 Raw() const;
  int32 Rounded() const { return Raw() % 12; }
  FSave operator+(const FSave &) const;
  FSave operator-(const FSave &) const;
  FSave operator*(const FSave &) const;
};

Binds::FBind Related([] {
  Binds::Enum("EMod")["Ctrl"] = Mod_Ctrl;
  auto Pose = Binds::ValueClass<FPose>("FPose");
  Pose.Method("int GetLocation() const", &FPose::GetTranslation);
  Pose.Method("int GetTranslation() const", &FPose::GetLocation);
  Pose.Method("int GetScale() const", &FPose::GetRotation);
  // CHECK: :[[@LINE-1]]:20: warning: 'GetScale' is bound to 'GetRotation',

  auto Save = Binds::ValueClass<FSave>("FSave");
  Save.Method("void Write()", &FSave::WriteIfReady);
  Save.Method("int Rounded() const", &FSave::Raw);
  // CHECK: :[[@LINE-1]]:20: warning: 'Rounded' is bound to 'Raw',
  Save.Method("FSave opAdd(const FSave& Other) const", &FSave::operator+);
  Save.Method("FSave opMul_r(const FSave& Other) const", &FSave::operator*);
  Save.Method("FSave opOr(const FSave& Other) const", &FSave::operator+);
  Save.Method("FSave opSub(const FSave& Other) const", &FSave::operator+);
  // CHECK: :[[@LINE-1]]:22: warning: 'opSub' is bound to 'operator+', but C++ has a 'operator-' of the same type beside it [bindcheck-wrong-target]
});
