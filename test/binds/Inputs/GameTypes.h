// The C++ that binds/realistic.cpp binds. Declarations only.
#pragma once

#include "CoreMinimal.h"

namespace UE::Math {
template <typename T> struct TVector2 {
  using FReal = T;
  union {
    struct {
      T X, Y;
    };
    T Parts[2];
  };
  static const TVector2 Zero, One;

  TVector2();
  TVector2(T InX, T InY);
  TVector2 operator+(const TVector2 &Other) const;
  TVector2 operator-(const TVector2 &Other) const;
  TVector2 operator-() const;
  TVector2 operator*(const TVector2 &Other) const;
  template <typename Scalar> TVector2 operator*(Scalar Scale) const;
  TVector2 operator+=(const TVector2 &Other);
  TVector2 &operator*=(T Scale);
  TVector2 &operator=(const TVector2 &Other);
  bool operator==(const TVector2 &Other) const;
  T &operator[](int32 Index);
  T operator[](int32 Index) const;
  T Length() const;
  bool Normalize(T Tolerance);
  bool Equals(const TVector2 &Other, T Tolerance) const;
  void Split(TVector2 &Direction, float &Size) const;
  void Split(TVector2 &Direction, double &Size) const;
  FString ToString() const;
  static T Dot(const TVector2 &A, const TVector2 &B);
};

template <typename T> struct TBox {
  TVector<T> Min, Max;
  uint8 IsValid;
  TBox &operator+=(const TVector<T> &Point);
  TBox &operator+=(const TBox &Other);
  TVector<T> GetCenter() const;
  const TVector<T> &Corner(int32 Index) const;
  bool Contains(const TVector<T> &Point) const;
  bool Contains(const TBox &Other) const;
  TBox Grow(T By) const;
  TBox Grow(const TVector<T> &By) const;
  void Measure(TVector<T> &Center, TVector<T> &Extent) const;
};

template <typename T> struct TIntPoint {
  T X, Y;
};

template <typename T> const TVector2<T> TVector2<T>::Zero(0, 0);
template <typename T> const TVector2<T> TVector2<T>::One(1, 1);
} // namespace UE::Math

using FVector2D = UE::Math::TVector2<double>;
using FVector2f = UE::Math::TVector2<float>;
using FBox = UE::Math::TBox<double>;
using FIntPoint = UE::Math::TIntPoint<int32>;

struct FPackedVector : FVector {};

struct FColor {
  union {
    struct {
      uint8 B, G, R, A;
    };
    uint32 Bits;
  };
  static const FColor Red, Green;
  static FColor FromHex(const FString &Text);
  uint32 &Packed();
};

struct FPlatformMath {
  static float Sin(float V);
  static double Sin(double V);
  static int32 Floor(float V);
  static int64 Floor(double V);
  static uint32 LeadingZeros(uint32 V);
  static float Modf(const float V, float *Whole);
  template <typename T> static T Abs(const T V);
};
struct FMath : FPlatformMath {
  template <typename T> static T Clamp(const T V, const T Low, const T High);
  template <typename T, typename U>
  static T Lerp(const T &A, const T &B, const U &Alpha);
};

namespace ESearchCase {
enum Type { CaseSensitive, IgnoreCase };
}
enum ECollisionChannel : int { ECC_World, ECC_Pawn };
enum class ETeam : uint8 { Red, Blue };

struct FStringTools {
  static bool Contains(const FString &Text, const FString &Part, ESearchCase::Type Case);
  static int32 Split(const FString &Text, TArray<FString> &Parts, const FString &At);
  static TCHAR &At(FString &Text, int32 Index);
};

struct FArrayTools {
  static void Construct(FScriptArray *Address);
  static void Destroy(FScriptArray &Self, class asCObjectType *Type);
  static void *At(FScriptArray &Self, class asCObjectType *Type, int32 Index);
  static void Add(FScriptArray &Self, class asCObjectType *Type, void *Value);
  static int32 Find(FScriptArray &Self, class asCObjectType *Type, const void *Value);
  static FScriptArray &Assign(FScriptArray &Self, class asCObjectType *Type, FScriptArray &Other);
};
struct FArrayCursor {
  bool bMore;
  void *Next();
};
class FScriptMap {
public:
  int32 Num() const;
};
class FScriptSet {};
struct FErasedOptional {};

struct FTimerHandle {
  bool IsValid() const;
  void Invalidate();
};
struct FSpawnSettings {
  FName Name;
  AActor *Owner;
  TObjectPtr<AActor> Instigator;
  TWeakObjectPtr<UActorComponent> Source;
  TSubclassOf<AActor> Class;
  TSoftObjectPtr<UObject> Mesh;
  TEnumAsByte<ECollisionChannel> Channel;
  ETeam Team;
  FPackedVector Offset;
  TArray<TObjectPtr<AActor>> Ignored;
  TMap<FName, float> Weights;
  TOptional<double> Delay;
};
struct FQuestStateImpl {
  int32 Stage;
  const FText &Title() const;
};

class UWorld : public UObject {
public:
  double GetTime() const;
  float GetDelta() const;
  AActor *Spawn(UClass *Class, const FVector *At, const FSpawnSettings &Settings);
  bool Trace(FHitResult &Hit, const FVector &From, const FVector &To, ECollisionChannel Channel) const;
  const TArray<AActor *> &GetActors() const;
  TObjectPtr<AActor> GetLeader() const;
  UObject &GetSettings() const;
};
class APawn : public AActor {
public:
  DECLARE_DYNAMIC_DELEGATE_OneParam(FOnLanded, float, Speed);
  ETeam GetTeam() const;
  void WhenLanded(const FOnLanded &Callback);
  bool FindTarget(AActor *&Target) const;
};

extern UWorld *GWorld;
extern uint64 GFrameNumber;
