// RUN: %check %s
// RUN: %check %s -- -DSTANDIN_THUNKS=1

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

class IUsable {
public:
  virtual ~IUsable();
  virtual void Use();
  int32 Uses;
};
struct FTag {
  void Mark();
};
class UDoor : public UObject, public IUsable, public FTag {
public:
  void Open();
};
class UGate : public UDoor {};

Binds::FBind Interface([] {
  auto Door = Binds::ExistingClass("UDoor");
  Door.Method("void Use()", &UDoor::Use);
  // CHECK: :[[@LINE-1]]:21: warning: 'Use' is a member of 'IUsable', which lies 16 bytes into 'UDoor'; bind a lambda whose self is 'UDoor' [bindcheck-base-offset]
  Door.Method("void UseAgain()", METHOD(UDoor, Use));
  // CHECK: :[[@LINE-1]]:21: warning: 'Use' is a member of 'IUsable', which lies 16 bytes into 'UDoor'; bind a lambda whose self is 'UDoor' [bindcheck-base-offset]
  Door.Method("void ByLambda()", [](IUsable *Self) {});
  // CHECK: :[[@LINE-1]]:21: warning: the C++ function takes as its self 'IUsable', which lies 16 bytes into 'UDoor'; bind a lambda whose self is 'UDoor' [bindcheck-base-offset]
  Door.Property("int Uses", &UDoor::Uses);
  // CHECK: :[[@LINE-1]]:22: warning: 'Uses' is a member of 'IUsable', which lies 16 bytes into 'UDoor'; give the offset in 'UDoor', with STRUCT_OFFSET [bindcheck-base-offset]
  Binds::ExistingClass("UGate").Method("void Pass()", &UGate::Use);
  // CHECK: :[[@LINE-1]]:46: warning: 'Use' is a member of 'IUsable', which lies 16 bytes into 'UGate'; bind a lambda whose self is 'UGate' [bindcheck-base-offset]
  Binds::BindGlobalFunction("void Try(int Count, UDoor Door)", [](int32, IUsable *) {});
  // CHECK: :[[@LINE-1]]:50: warning: C++ takes parameter 'Door' as 'IUsable', which lies 16 bytes into 'UDoor'; take it as 'UDoor' [bindcheck-base-offset]

  // A member pointer of the class itself is adjusted by the compiler.
  Door.Method("void A()", METHODPR(void, UDoor, Use, ()));
  constexpr void (UDoor::*Converted)() = &UDoor::Use;
  Door.Method("void B()", Converted);
  Door.Property("int C", static_cast<int32 UDoor::*>(&UDoor::Uses));
  Door.Method("void D()", [](UDoor *Self) { Self->Use(); });
  // The first base is at the start, and an empty one has no data to misread.
  Door.Method("void E()", [](UObject *) {});
  Door.Method("void F()", &UDoor::Mark);
  Binds::ExistingClass("UGate").Method("void G()", &UGate::Open);
  Binds::BindGlobalFunction("void H(UGate Gate)", [](UDoor *) {});
});

struct FPlain {
  int32 Count;
};
struct FVirtual : FPlain {
  virtual void Tick();
};
struct FSimple : FPlain {};
struct FShared : virtual FPlain {};

Binds::FBind Structs([] {
  Binds::ValueClass<FVirtual>("FRenamed").Property("int Count", &FVirtual::Count);
  // CHECK: :[[@LINE-1]]:57: warning: 'Count' is a member of 'FPlain', which lies 8 bytes into 'FRenamed'; give the offset in 'FVirtual', with STRUCT_OFFSET [bindcheck-base-offset]
  Binds::ValueClass<FShared>("FShared").Method("void Reset()", [](FPlain &) {});
  // CHECK: :[[@LINE-1]]:54: warning: the C++ function takes as its self 'FPlain', which lies 8 bytes into 'FShared'; bind a lambda whose self is 'FShared' [bindcheck-base-offset]
  Binds::ValueClass<FSimple>("FSimple").Property("int Count", &FSimple::Count);
});
