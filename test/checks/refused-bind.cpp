// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FCoin {
  int32 Value;
};
struct FVault {
  int32 First;
  uint8 Room[40000];
  int32 Last;
};
namespace Bank {
struct FNote {};
} // namespace Bank
extern int32 GCount;
extern bool GEditor;
void Erased(asIScriptGeneric *);
#define GLOBAL(Text) Binds::BindGlobalGenericFunction(Text, Erased)

Binds::FBind Kinds([] {
  auto Coin = Binds::ValueClass<FCoin>("FCoin");
  Coin.Constructor("int f()", [](FCoin *) { return 0; });
  // CHECK: :[[@LINE-1]]:21: warning: a constructor must return 'void' [bindcheck-refused-bind]
  Coin.Destructor("void f(int How)", [](FCoin *, int32) {});
  // CHECK: :[[@LINE-1]]:27: warning: a destructor cannot have parameters [bindcheck-refused-bind]
  Coin.Factory("FCoin f(bool On)", [](bool) { return FCoin(); });
  // CHECK: :[[@LINE-1]]:23: warning: 'FCoin' is a value type, which has constructors and no factories [bindcheck-refused-bind]
  Binds::ExistingClass("AActor").Constructor("void f()", [](AActor *) {});
  // CHECK: :[[@LINE-1]]:52: warning: 'AActor' is a reference type, which has factories and no constructors [bindcheck-refused-bind]
  Coin.GenericMethod("FCoin& opAssign(const FCoin& Other)", Erased);
  Coin.GenericMethod("FCoin& opAssign(FCoin Other)", Erased);
  // CHECK: :[[@LINE-1]]:30: warning: 'FCoin' already has an 'opAssign' from its own type [bindcheck-refused-bind]
  Binds::BindGlobalVariable("int& Count", &GCount);
  // CHECK: :[[@LINE-1]]:33: warning: a global variable cannot be a reference [bindcheck-refused-bind]

  // If the C++ disagrees too, that is the one finding.
  Coin.Constructor("int f(bool On)", [](FCoin *, bool) {});
  // CHECK: :[[@LINE-1]]:21: warning: the result of 'f' is 'int' in script, but 'void' in C++ [bindcheck-signature-mismatch]

  Coin.Constructor("void f(int Value)", [](FCoin *, int32) {});
  Coin.GenericMethod("FCoin& opAssign(int Value)", Erased);
  Binds::ExistingClass("AActor").Factory("AActor f()", []() -> AActor * { return nullptr; });
});

Binds::FBind Accessors(1, [] {
  auto Coin = Binds::ExistingClass("FCoin");
  Coin.GenericMethod("int get_A() property", Erased);
  // CHECK: :[[@LINE-1]]:35: warning: 'get_A' must have a name that starts with 'Get' or 'Set' to be a 'property' [bindcheck-refused-bind]
  Coin.GenericMethod("void GetB() property", Erased);
  // CHECK: :[[@LINE-1]]:35: warning: 'GetB' must return a value and have at most one parameter to be a 'property' [bindcheck-refused-bind]
  Coin.GenericMethod("void SetC() property", Erased);
  // CHECK: :[[@LINE-1]]:35: warning: 'SetC' must return 'void' and have one or two parameters to be a 'property' [bindcheck-refused-bind]
  Coin.GenericMethod("int GetD(int Index) const property", Erased);
  Coin.GenericMethod("void SetD(int Index, int Value) property", Erased);
});

Binds::FBind Names(1, [] {
  Binds::ValueClass<Bank::FNote>("Bank::FNote");
  // CHECK: :[[@LINE-1]]:35: warning: 'Bank::FNote' cannot be the name of a type, which is one word that is not reserved [bindcheck-refused-bind]
  Binds::ValueClass<FCoin>("Fcoin");
  // CHECK: :[[@LINE-1]]:29: warning: 'Fcoin' differs from the type 'FCoin' only in case [bindcheck-refused-bind]
  auto Side = Binds::Enum("ESide");
  Side["default"] = 0;
  // CHECK: :[[@LINE-1]]:9: warning: 'default' cannot be the name of an enum's value, which is one word that is not reserved [bindcheck-refused-bind]
  Side["ESide::Left"] = 1;
  // CHECK: :[[@LINE-1]]:9: warning: 'ESide::Left' cannot be the name of an enum's value, which is one word that is not reserved [bindcheck-refused-bind]
  Side["Right"] = 2;
  Side["Right"] = 2;
  Side["Right"] = 3;
  // CHECK: :[[@LINE-1]]:9: warning: 'Right' is given a second value [bindcheck-refused-bind]

  GLOBAL("void FCOIN()");
  // CHECK: :[[@LINE-1]]:16: warning: 'FCOIN' has the name of the type 'FCoin', ignoring case [bindcheck-refused-bind]
  Binds::BindGlobalVariable("int Total", &GCount);
  GLOBAL("int Total()");
  // CHECK: :[[@LINE-1]]:15: warning: 'Total' is both a global function and a global variable [bindcheck-refused-bind]
  if (GEditor)
    Binds::BindGlobalVariable("int Either", &GCount);
  else
    GLOBAL("int Either()");

  FBindFlags Flags;
  Flags.bPOD = true;
  Flags.bTemplate = true;
  Binds::ValueClass<FCoin>("TPurse<class T>", Flags);
  // CHECK: :[[@LINE-1]]:29: warning: a template cannot be registered with 'bPOD' [bindcheck-refused-bind]

  Binds::FNamespace Scope("Mint");
  GLOBAL("void FCoin()");
  GLOBAL("int Total()");
});

Binds::FBind Offsets([] {
  auto Vault = Binds::ValueClass<FVault>("FVault");
  Vault.Property("int First", &FVault::First);
  Vault.Property("int Last", &FVault::Last);
  // CHECK: :[[@LINE-1]]:23: warning: the property lies 40004 bytes into its class, and the limit is 32767; bind methods that get and set it [bindcheck-refused-bind]
  Vault.Property("int ByOffset", __builtin_offsetof(FVault, Last));
  // CHECK: :[[@LINE-1]]:23: warning: the property lies 40004 bytes into its class, and the limit is 32767; bind methods that get and set it [bindcheck-refused-bind]
  Vault.Property("uint8 AtLimit", 32767);
  Vault.Property("uint8 PastLimit", 32768);
  // CHECK: :[[@LINE-1]]:25: warning: the property lies 32768 bytes into its class, and the limit is 32767; bind methods that get and set it [bindcheck-refused-bind]
});
