// Types that the static JIT has a C++ name for, in a header that generated code
// can include.
#pragma once

#include "AngelscriptBinds.h"
#include "GameFramework/Actor.h"
#include "UObject/ObjectMacros.h"

UENUM()
enum class ELatch : uint8 { Open, Shut };

USTRUCT(BlueprintType, meta = (NoAutoAngelscriptBind))
struct FPrice {
  FPrice() = default;
  explicit FPrice(EForceInit);
  FPrice(int32 Gold);
  FPrice(int32 Gold, int32 Silver);
  explicit FPrice(const FVector &);
  explicit FPrice(FVector &);
  FPrice(int16, float);
  FPrice(int16, double);
  FPrice(FString) : FPrice(0, 1) {}
  FPrice operator+(const FPrice *) const;
  FPrice &operator=(int32 *);
  int32 Gold, Silver;
};

class UKey;

UCLASS()
class ULockBase : public UObject {
public:
  void Jam();
  virtual void Oil();
};

UCLASS()
class ULock : public ULockBase {
public:
  void Jam();
  void Oil() override;
  void Pick(bool *bOpened);
  void Turn(bool &bOpened);
  void Insert(UKey &Key);
  void Try(const UKey *Key, const TArray<UKey *> &Spares, ELatch Latch);
  void Latch(ELatch *Latch);
  void Weigh(int32 Grams);
  FVector *FindHinge();
  bool *FindFlag();
  uint32 &CountTurns();
  ULock &GetTwin();
  uint8 GetLatch() const;
  const FVector &GetPlace() const;
  FVector &GetPlace();
  void Move(const FVector &Place);
  void Move(FVector &Place);
  void Share(const TArray<UKey *> &Keys);
  void Share(const TArray<const UKey *> &Keys);
  void Wind(uint32 Turns);
  void Wind(int32 Turns);
  void Spin(uint64 Turns);
  void Spin(float Turns);
  template <typename T> void Hold(T *Item);
  const FVector &GetSize() const;

private:
  FVector &GetSize();
  friend struct FLockBinds;
  static int32 CountPins();
  int32 GetCode() const;
};

namespace Locks {
int32 Count();
int32 Clamp(int32 Value);
int32 ByReference(const FPrice &Self);
int32 ByPointer(const FPrice *Self);
int32 ByValue(FPrice Self);
int32 Twofold(const FPrice &Self);
int32 Twofold(const FPrice *Self);
void Describe(void *Value, int32 TypeId);
template <typename T> T Twice(T Value);
} // namespace Locks
int32 Clamp(int32 Value);

template <typename T> struct TLockMath {
  static T Half(T Value);
};

struct FListOperations {
  static void Shuffle(void *List);
  static void Sort(void *List);
  template <typename T> static void Sort_Template(TArray<T> &List);
};

/// Neither is reflected.
struct FToken {
  void Flip(bool *bHeads);
  void Add(int32 Count);
  int32 Count;
};
struct FTicket {
  void Punch(bool *bPunched);
  void Add(int32 Count);
  int32 Count;
};
