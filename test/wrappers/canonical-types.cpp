// Types are compared as the compiler sees them, even where the macro's body
// drops them.
// RUN: %check %s -- -include AliasWrappers.h
// RUN: %check %s --prefix CHECK,USED --errors -- -include OwnWrappers.h -ferror-limit=0 -DUSED

#define UPARAM(...)
#define CASE(Name, Declared, Wrapped)                                          \
  DECLARE_DELEGATE_OneParam(Name, Declared);                                   \
  DECLARE_DYNAMIC_DELEGATE_OneParam(Name##_Dynamic, Declared, Value);          \
  DELEGATE_WRAPPER_OneParam(Name, Wrapped, Value)

template <typename T, int Size = 4> struct TRing {};
template <int Size> struct TBits {};
template <typename T> using TPointer = T *;
template <typename T> struct TIdentity { using Type = T; };
struct FItem { using FId = int64; enum EKind { A }; };
using FRing4 = TRing<int, 4>;
using FRing8 = TRing<int, 8>;
using FActorPointer = AActor *;
using FIntReference = int &;
constexpr int Four = 4;
extern float Gravity;

CASE(FSame1, int, int32)
CASE(FSame2, int64, long int long)
CASE(FSame3, const FString&, FString const&)
CASE(FSame4, AActor*, AActor* const)
CASE(FSame5, AActor* const&, const FActorPointer&)
CASE(FSame6, int&, const FIntReference)
CASE(FSame7, FRing4, TRing<int32>)
CASE(FSame8, TBits<4>, TBits<Four>)
CASE(FSame9, TBits<4>, TBits<2 + 2>)
CASE(FSame10, AActor*, TPointer<AActor>)
CASE(FSame11, int, typename TIdentity<int>::Type)
CASE(FSame12, float, decltype(Gravity))
CASE(FSame13, int&, UPARAM(ref, DisplayName = "In, out") int32&)
CASE(FSame14, TArray<AActor*>, TArray<class AActor*>)
CASE(FSame15, FItem::EKind, enum ::FItem::EKind)
CASE(FSame16, class UFirstMention*, class UFirstMention*)
CASE(FSame17, FVector, UE::Math::TVector<double>)
CASE(FSame18, TFunction<void(int)>, TFunction<void(const int32 Count)>)

CASE(FSign, int32, uint32)
// CHECK: :[[@LINE-1]]:20: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FWidth, int64, long)
// CHECK: :[[@LINE-1]]:21: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FPointee, const AActor*, const FActorPointer)
// CHECK: :[[@LINE-1]]:31: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FBase, AActor*, UObject*)
// CHECK: :[[@LINE-1]]:22: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FDefault, FRing8, TRing<int32>)
// CHECK: :[[@LINE-1]]:24: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FValue, TBits<5>, TBits<Four>)
// CHECK: :[[@LINE-1]]:24: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FLiteral, TBits<5>, TBits<4>)
// CHECK: :[[@LINE-1]]:26: warning: parameter 'Value' is 'TBits<4>' in the wrapper, but 'TBits<5>' in 'FLiteral' [bindcheck-parameter-mismatch]
CASE(FDecltype, double, decltype(Gravity))
// CHECK: :[[@LINE-1]]:25: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FMarked, int32&, UPARAM(ref) float&)
// CHECK: :[[@LINE-1]]:{{23|35}}: warning: parameter 'Value' is 'float&' {{.*}} [bindcheck-parameter-mismatch]
CASE(FMember, int32, FItem::FId)
// CHECK: :[[@LINE-1]]:22: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FMath, FVector, FVector3f)
// CHECK: :[[@LINE-1]]:22: warning: {{.*}} [bindcheck-parameter-mismatch]
CASE(FElaborated, AActor*, class UNeverSeen*)
// CHECK: :[[@LINE-1]]:28: warning: {{.*}} [bindcheck-parameter-mismatch]

// A template is instantiated only if the macro's body uses the type.
#ifdef USED
CASE(FTrait, int, typename TIdentity<float>::Type)
// USED: :[[@LINE-1]]:19: warning: {{.*}} [bindcheck-parameter-mismatch]
#endif
