// An engine mock with nothing in it but the delegate templates' names.
// RUN: %check %s

template <typename Signature, typename Policy = void> class TDelegate {};
template <typename Signature> class TMulticastDelegate;
template <typename... Types> class TMulticastDelegate<void(Types...)> {};
template <typename Mode, typename Result, typename... Types>
struct TBaseDynamicDelegate {};
class UObject {};
class AActor : public UObject {};

#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, A, NameA, B, NameB)           \
  struct Name final : TBaseDynamicDelegate<int, void, A, B> {};
#define DELEGATE_WRAPPER_TwoParams(Name, A, NameA, B, NameB)                   \
  class Name##Wrapper { Name *Native; }
#define DELEGATE_WRAPPER_BIND_TwoParams(...)

using FRight = TDelegate<void(AActor *, float)>;
DECLARE_DYNAMIC_DELEGATE_TwoParams(FRight_Dynamic, AActor*, Who, float, Rate)
DELEGATE_WRAPPER_TwoParams(FRight, AActor*, Who, float, Rate);
DELEGATE_WRAPPER_BIND_TwoParams(FRight, AActor*, Who, float, Rate, AActor, float32)

using FMany = TMulticastDelegate<void(int, int)>;
DECLARE_DYNAMIC_DELEGATE_TwoParams(FMany_Dynamic, int, X, int, Y)
DELEGATE_WRAPPER_TwoParams(FMany, int, X, int, Y);
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-wrapper-kind]

// A twin that no macro declared has no names to compare.
using FByHand = TDelegate<void(int, int)>;
struct FByHand_Dynamic : TBaseDynamicDelegate<int, void, int, int> {};
DELEGATE_WRAPPER_TwoParams(FByHand, int, X, int, Y);

// A BIND that expands to nothing, as the last thing in the file.
using FLast = FRight;
DECLARE_DYNAMIC_DELEGATE_TwoParams(FLast_Dynamic, AActor*, Who, float, Rate)
DELEGATE_WRAPPER_TwoParams(FLast, AActor*, Who, float, Pace);
// CHECK: :[[@LINE-1]]:56: warning: {{.*}} [bindcheck-parameter-name]
DELEGATE_WRAPPER_BIND_TwoParams(FLast, AActor*, Who, float, Pace, AActor, float)
// CHECK: :[[@LINE-1]]:75: warning: {{.*}} [bindcheck-float32]
