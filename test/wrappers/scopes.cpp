// Names are looked up from where the macro stands.
// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --errors -- -include OwnWrappers.h -ferror-limit=0

#define DECLARE(Name, Type)                                                    \
  DECLARE_DELEGATE_OneParam(Name, Type);                                       \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Type, Id);

namespace Items {
using FId = int32;
DECLARE(FOnPick, FId)
DELEGATE_WRAPPER_OneParam(FOnPick, FId, Id)
}

// One alias name, two types.
namespace Quests {
using FId = FName;
using Items::FOnPick;
using Items::FOnPick_Dynamic;
DELEGATE_WRAPPER_OneParam(FOnPick, FId, Id)
// CHECK: :[[@LINE-1]]:36: warning: parameter 'Id' is 'FId' (aka 'FName') in the wrapper, but 'FId' (aka 'int32') in 'FOnPick' [bindcheck-parameter-mismatch]
}

namespace Shop {
using FId = float;
using Items::FOnPickWrapper;
DELEGATE_WRAPPER_BIND_OneParam(FOnPick, FId, Id, float32)
// CHECK: :[[@LINE-1]]:41: warning: {{.*}}in the BIND, but 'FId' (aka 'int32') in the wrapper [bindcheck-parameter-mismatch]
}

namespace Directive {
using namespace Items;
DELEGATE_WRAPPER_OneParam(FOnPick, FId, Id)
}

// The twin is not visible from here.
namespace Half {
using Items::FOnPick;
DELEGATE_WRAPPER_OneParam(FOnPick, int32, Id)
// CHECK: :[[@LINE-1]]:27: warning: {{.*}} [bindcheck-missing-dynamic]
}

// An inner name hides an outer one, but only once it is declared.
using FKey = bool;
DECLARE(FOnUse, bool)
namespace Inner { DECLARE(FOnUse, float) }
namespace Inner {DELEGATE_WRAPPER_OneParam(FOnUse, float, Id)}
DELEGATE_WRAPPER_OneParam(FOnUse, bool, Id)
namespace Later {
DELEGATE_WRAPPER_OneParam(FOnUse, FKey, Id)
using FKey = FName;
}

// Classes, with a brace or a label directly before the macro.
struct FDoor { DECLARE(FOnOpen, int32) };
struct FChest { DECLARE(FOnOpen, bool) };
struct FRightDoor : FDoor {DELEGATE_WRAPPER_OneParam(FOnOpen, int32, Id)};
struct FWrongChest : FChest {DELEGATE_WRAPPER_OneParam(FOnOpen, int32, Id)};
// CHECK: :[[@LINE-1]]:65: warning: {{.*}} [bindcheck-parameter-mismatch]
class FWrongDoor : FDoor { public: DELEGATE_WRAPPER_OneParam(FOnOpen, bool, Id) };
// CHECK: :[[@LINE-1]]:71: warning: {{.*}} [bindcheck-parameter-mismatch]

// An alias directly before the macro.
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnOpen_Dynamic, int32, Id);
using FOnOpen = FChest::FOnOpen;
DELEGATE_WRAPPER_OneParam(FOnOpen, int32, Id)
// CHECK: :[[@LINE-1]]:36: warning: {{.*}} [bindcheck-parameter-mismatch]
void local() {
  using FKey = float;
  DELEGATE_WRAPPER_OneParam(FOnUse, FKey, Id)
// CHECK: :[[@LINE-1]]:37: warning: {{.*}} [bindcheck-parameter-mismatch]
}

// Silent: dependent types, an unnamed namespace, a linkage block.
template <typename T> struct TSlot {
  DECLARE(FOnSet, T)
  DELEGATE_WRAPPER_OneParam(FOnSet, T, Id)
};
TSlot<int32> IntSlot;
TSlot<float> FloatSlot;

namespace { DECLARE(FOnHide, int32) }
DELEGATE_WRAPPER_OneParam(FOnHide, int32, Id)
extern "C++" { DELEGATE_WRAPPER_BIND_OneParam(FOnHide, int32, Id, int) }
