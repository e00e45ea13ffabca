// With no .uproject, only a name that no reflected type could have is reported.
// test/cli/unreal-names.test has the rest.
//
// RUN: %project
// DEFINE: %{run} = %bindcheck --no-cache -p %t
// RUN: %database Binds.cpp -- -std=c++17 %engine
// RUN: not %{run} 2>&1 | FileCheck %s --implicit-check-not=warning:

// Part of a project proves nothing.
// RUN: %{run} %t/Binds.cpp
// RUN: %check %s --source=%t/Binds.cpp --silent

// Each name can be registered in another file.
// RUN: %database Binds.cpp Rest.cpp -- -std=c++17 %engine
// RUN: %{run} --registered-types=Weapon

// A computed name may be that of any type that fits.
// RUN: %database Binds.cpp Computed.cpp -- -std=c++17 %engine
// RUN: not %{run} 2>&1 | FileCheck %s --check-prefix=COMPUTED --implicit-check-not="'string'"
// COMPUTED: warning: scripts have no class 'Weapon'
// COMPUTED: 3 with a script type that is not known

//--- Binds.cpp
#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "DelegateWrapper.h"

using Binds = FAngelscriptBinds;
#define GLOBAL Binds::BindGlobalFunction

class AWeapon : public UObject {
public:
  void Reload();
  void Fire();
};
DECLARE_MULTICAST_DELEGATE(FOnEmpty);
enum class EMode : uint8 { Single, Auto, Burst };

Binds::FBind Types(-200, [] {
  auto Mode = Binds::Enum("EMode");
  Mode["Single"] = EMode::Single;
  Mode["Auto"] = EMode::Auto;
  void addMore(Binds::FEnumBind &);
  auto Open = Binds::Enum("EOpen");
  addMore(Open);
});
enum class EOpen : uint8 {};

Binds::FBind Wrong([] {
  GLOBAL("string Name()", [] { return FString(); });
  // CHECK: Binds.cpp:[[@LINE-1]]:11: warning: scripts have no type 'string'; did you mean 'FString'? [bindcheck-unknown-name]
  // CHECK: note: each bind that names it fails at start-up{{.*}} (severity: high)
  auto Weapon = Binds::ExistingClass("Weapon");
  // CHECK: Binds.cpp:[[@LINE-1]]:39: warning: scripts have no class 'Weapon'; did you mean 'AWeapon'? [bindcheck-unknown-name]
  Weapon.Method("void Reload()", &AWeapon::Reload);
  Weapon.Method("void Fire()", &AWeapon::Fire);
  GLOBAL("void Watch(FOnEmpty& Event)", [](FOnEmpty &) {});
  // CHECK: Binds.cpp:[[@LINE-1]]:22: warning: scripts have no type 'FOnEmpty'; it is a native delegate that no DIRECT_DELEGATE names [bindcheck-unknown-name]
  GLOBAL("void Unwatch(FOnEmpty& Event)", [](FOnEmpty &) {});
  GLOBAL("void Set(EMode Mode = EMode::Burst)", [](EMode) {});
  // CHECK: Binds.cpp:[[@LINE-1]]:40: warning: scripts have no value 'EMode::Burst' [bindcheck-unknown-name]
  // CHECK: note: the function registers, but a script that leaves the argument out does not compile (severity: medium)

  GLOBAL("void Give(APwan P, EMode M = EMode::Auto, EOpen O = EOpen::Any)", [](UObject *, EMode, EOpen) {});
});

DECLARE_DELEGATE_OneParam(FOnSay, FString);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnSay_Dynamic, FString, Text);
DELEGATE_WRAPPER_OneParam(FOnSay, FString, Text);
DELEGATE_WRAPPER_BIND_OneParam(FOnSay, FString, Text, string);
// CHECK: Binds.cpp:[[@LINE-1]]:55: warning: scripts have no type 'string'; did you mean 'FString'? [bindcheck-unknown-name]

//--- Rest.cpp
#include "DirectDelegate.h"

DIRECT_DELEGATE(FOnEmpty, TMulticastDelegate<void()>);
struct asCScriptEngine {
  int RegisterObjectType(const char *, int, int);
} *GEngine;
FAngelscriptBinds::FBind Rest(-150, [] {
  GEngine->RegisterObjectType("string", 16, 0);
  FAngelscriptBinds::Enum("EMode")["Burst"] = 2;
});

//--- Computed.cpp
#include "AngelscriptBinds.h"

void bindText(const FString &Name) { FAngelscriptBinds::ValueClass<FString>(Name); }
