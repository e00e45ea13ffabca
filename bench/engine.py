"""Generates headers like an engine's: templates, inline functions, macros.

They come on top of the stand-in in test/engine, which is too small to time.
"""

from pathlib import Path

from files import write

CORE = """\
#pragma once
#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"

#define ENGINE_API __attribute__((visibility("default")))
#define FORCEINLINE inline __attribute__((always_inline))
#define UNLIKELY(Test) __builtin_expect(!!(Test), 0)
#define check(Test) \\
  do { if (UNLIKELY(!(Test))) FailCheck(#Test, __FILE__, __LINE__); } while (0)
#define UE_LOG(Format, ...) LogLine(TEXT(Format), __VA_ARGS__)

ENGINE_API void FailCheck(const char* Test, const char* File, int32 Line);
ENGINE_API void LogText(const TCHAR* Format, ...);

template <bool bTest, typename T = void> struct TEnableIf {};
template <typename T> struct TEnableIf<true, T> { using Type = T; };
template <typename T> struct TIsPlain {
  static constexpr bool Value = __is_trivially_copyable(T);
};
template <typename... ArgTypes>
void LogLine(const TCHAR* Format, ArgTypes... Args) {
  static_assert((TIsPlain<ArgTypes>::Value && ...), "Log plain values");
  LogText(Format, Args...);
}
template <typename T> constexpr T Clamp(T Value, T Low, T High) {
  return Value < Low ? Low : High < Value ? High : Value;
}
"""

CONTAINER = """
template <typename T, int32 Capacity = 8>
class TPool@ {
public:
  int32 Num() const { return Count; }
  T& operator[](int32 Index) {
    check(Index >= 0 && Index < Count);
    return Items[Index];
  }
  template <typename U = T>
  typename TEnableIf<TIsPlain<U>::Value, int32>::Type Add(const U& Item) {
    check(Count < Capacity);
    Items[Count] = Item;
    return Count++;
  }
  template <typename PredicateType>
  const T* FindBy(PredicateType Predicate) const {
    for (const T& Item : *this)
      if (Predicate(Item))
        return &Item;
    return nullptr;
  }
  void RemoveAt(int32 Index) {
    check(Index < Count);
    for (--Count; Index < Count; ++Index)
      Items[Index] = static_cast<T&&>(Items[Index + 1]);
  }
  const T* begin() const { return Items; }
  const T* end() const { return Items + Count; }

private:
  T Items[Capacity];
  int32 Count = 0;
};
"""

PART = """
UENUM()
enum class EMode@ : uint8 { Off, Idle, Active, Spent };

USTRUCT()
struct FSample@ {
  GENERATED_BODY()
  UPROPERTY(EditAnywhere) FVector Position;
  UPROPERTY(EditAnywhere) float Weight = 1;
  UPROPERTY() EMode@ Mode = EMode@::Off;
  FORCEINLINE bool IsLive() const { return Mode != EMode@::Off && Weight > 0; }
};

DECLARE_MULTICAST_DELEGATE_TwoParams(FOnSampled@, const FSample@&, int32);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnMode@, EMode@, Mode);

UCLASS()
class ENGINE_API UPart@ : public UActorComponent {
  GENERATED_BODY()
public:
  UFUNCTION(BlueprintCallable) virtual void Activate(bool bReset = false);
  UFUNCTION(BlueprintCallable) void Attach(AActor* Parent, FName Socket);
  UFUNCTION(BlueprintPure) bool Trace(const FVector& To, FHitResult& Hit);
  virtual void Gather(TArray<FSample@>& Out, const FGameplayTag& Tag) const;
  FORCEINLINE EMode@ GetMode() const { return Mode; }

  int32 Record(const FVector& Position, float Weight) {
    FSample@ Sample;
    Sample.Position = Position + Origin;
    Sample.Weight = Clamp(Weight, 0.0f, 1.0f);
    if (Samples.Num() == 8)
      Samples.RemoveAt(0);
    return Samples.Add(Sample);
  }
  const FSample@* FindNear(double Range) const {
    return Samples.FindBy([Range](const FSample@& Each) {
      return Each.IsLive() && Each.Position.SizeSquared() < Range * Range;
    });
  }

  FOnSampled@ OnSampled;
  UPROPERTY() FOnMode@ OnMode;

private:
  UPROPERTY() TMap<FName, FSample@> Named;
  UPROPERTY() TWeakObjectPtr<UPart@> Previous;
  UPROPERTY() FVector Origin;
  UPROPERTY() EMode@ Mode = EMode@::Idle;
  TPool#<FSample@> Samples;
};
"""

PARTS_PER_HEADER = 5


def header_name(number: int) -> str:
    return f"Runtime/Parts{number}.h"


def write_engine(folder: Path, headers: int) -> None:
    """Each header brings in all those before it."""
    write(folder / "Runtime/Core.h", CORE)
    for number in range(headers):
        # Long strides first keep the includes within Clang's depth limit.
        below = [header_name(number - stride) for stride in (100, 10, 1)
                 if stride <= number]
        parts = range(number * PARTS_PER_HEADER,
                      (number + 1) * PARTS_PER_HEADER)
        write(folder / header_name(number),
              '#pragma once\n#include "Runtime/Core.h"\n'
              + "".join(f'#include "{each}"\n' for each in below)
              + CONTAINER.replace("@", str(number))
              + "".join(PART.replace("@", str(part)).replace("#", str(number))
                        for part in parts))
