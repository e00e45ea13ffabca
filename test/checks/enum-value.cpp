// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

enum class EDamage { None = -1, Fire = 200, Ice = 256 };
enum class ESide : int8 { Left = -1 };
int32 compute();

static void add(Binds::FEnumBind &Enum, const char *Name, int32 Value) {
  Enum[Name] = Value;
  // CHECK: :[[@LINE-1]]:16: warning: 'Large' is 300, but a script enum has only one byte [bindcheck-enum-value]
}

Binds::FBind Enums([] {
  auto Damage = Binds::Enum("EDamage");
  Damage["Fire"] = EDamage::Fire;
  Damage["Last"] = 255;
  Damage["Ice"] = EDamage::Ice;
  // CHECK: :[[@LINE-1]]:19: warning: 'Ice' is 256, but a script enum has only one byte [bindcheck-enum-value]
  Damage["Low"] = -129;
  // CHECK: :[[@LINE-1]]:19: warning: 'Low' is -129, but a script enum has only one byte [bindcheck-enum-value]
  Damage["Computed"] = compute();
  Binds::Enum("EMask")["High"] = 1 << 12;
  // CHECK: :[[@LINE-1]]:34: warning: 'High' is 4096, but a script enum has only one byte [bindcheck-enum-value]
  add(Damage, "Small", 3);
  add(Damage, "Large", 300);

  // A negative value is a fault only where a wider C++ type receives it.
  Damage["None"] = EDamage::None;
  // CHECK: :[[@LINE-1]]:20: warning: 'None' is -1, but a script enum has one byte, which loses its sign in a wider C++ type [bindcheck-enum-value]
  Binds::BindGlobalFunction("void Hurt(EDamage Kind)", [](EDamage) {});
  Binds::Enum("ESide")["Left"] = ESide::Left;
  Binds::BindGlobalFunction("void Turn(ESide Side)", [](ESide) {});
  Binds::Enum("EUnused")["None"] = -1;
});
