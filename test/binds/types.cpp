// How script names meet C++ types: bases, renamed types and erased templates.
//
// RUN: %check %s

#include "AngelscriptBinds.h"

using Binds = FAngelscriptBinds;

struct FShape {
  int32 Sides;
  double Area() const;
};
struct FSquare : FShape {};
struct FCircle : FShape {
  void Roll();
};
class UDoor : public UObject {
public:
  DECLARE_DYNAMIC_DELEGATE(FOnOpen);
};
class UForward;
struct FForward;
namespace ELegacy { enum Type { A }; }
enum class EByte : uint8 { A };
enum class EOther : uint8 { A };

Binds::FBind Bases([] {
  Binds::ValueClass<FShape>("FShape");
  auto S = Binds::ValueClass<FSquare>("FSquare");
  S.Method("float64 Area() const", METHOD(FSquare, Area));
  S.Property("int Sides", &FSquare::Sides);
  S.Method("void A(const FSquare& V)", [](FShape &, const FShape &) {});
  S.Method("UObject B(UDoor V)", [](FShape *, UObject *) -> UDoor * { return nullptr; });
  S.Method("void C()", METHOD(FCircle, Roll));
  // CHECK: :[[@LINE-1]]:18: warning: 'C' is bound to 'FSquare', but 'Roll' is a member of 'FCircle', an unrelated type [bindcheck-signature-mismatch]
  S.Method("void D(const FSquare& V)", [](FSquare &, const FCircle &) {});
  // CHECK: :[[@LINE-1]]:26: warning: parameter 'V' is 'const FSquare&' in script, but 'const FCircle&' in C++ [bindcheck-signature-mismatch]

  // An incomplete class may derive from anything.
  S.Method("UObject E(UForward V)", [](FSquare &, UObject *) -> UForward * { return nullptr; });
  S.Method("void F(const FForward& V)", [](FSquare &, const FShape &) {});
  Binds::ExistingClass("UDoor").Method("FString Name() const", &UObject::GetName);
});

struct FTimerImpl {};
struct FTimer {};
namespace Detail { struct FCursor {}; }

Binds::FBind Renamed([] {
  // The registration outranks the C++ class of the same name.
  auto T = Binds::ValueClass<FTimerImpl>("FTimer");
  T.Method("FTimer A(const FTimer& V)", [](FTimerImpl &, const FTimerImpl &V) { return V; });
  T.Method("void B(FTimer V)", [](FTimerImpl &, FTimer V) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is 'FTimer' in script, but 'FTimer' in C++; script's 'FTimer' is registered for 'FTimerImpl' [bindcheck-signature-mismatch]
  Binds::ValueClass<Detail::FCursor>("FPlace");
  T.Method("void C(FPlace V)", [](FTimerImpl &, Detail::FCursor) {});
  T.Method("void D(FPlace V)", [](FTimerImpl &, FShape) {});
  // CHECK: :[[@LINE-1]]:20: warning: parameter 'V' is 'FPlace' in script, but 'FShape' in C++; script's 'FPlace' is registered for 'FCursor' [bindcheck-signature-mismatch]
  Binds::ValueClass<uint64>("FTicket");
  T.Method("FTicket E(FTicket V)", [](FTimerImpl &, uint64 V) { return V; });

  // A name that resolves to nothing may be registered in another file.
  T.Method("FUnseen F(FUnseen V, TArray<FUnseen> W)", [](FTimerImpl &, FShape V, TArray<FShape>) { return V; });
  Binds::ExistingClass("FUnseen").Method("float64 Area() const", &FShape::Area);
});

// A type registered in a namespace does not take over the global name.
Binds::FBind Scoped(Binds::EOrder::Late, [] {
  Binds::FNamespace Scope("Puzzle");
  Binds::ValueClass<FShape>("FVector");
});

Binds::FBind Spellings([] {
  Binds::BindGlobalFunction("void A(int16 V, const int16& W)", [](TCHAR, const TCHAR &) {});
  Binds::BindGlobalFunction("uint64 B(int64 V, int8 W)", [](long long, char) { return sizeof(0); });
  Binds::BindGlobalFunction("void C(ELegacy V, ELegacy W)", [](ELegacy::Type, TEnumAsByte<ELegacy::Type>) {});
  Binds::BindGlobalFunction("void D(TArray<ELegacy>& V)", [](TArray<TEnumAsByte<ELegacy::Type>> &) {});
  Binds::BindGlobalFunction("void E(const FOnOpen__UDoor& V)", [](const UDoor::FOnOpen &) {});
  Binds::BindGlobalFunction("void F(TArray<UDoor>& V, TSet<FName> W)", [](TArray<UDoor *> &, TSet<FName>) {});
  Binds::BindGlobalFunction("void G(TArray<TObjectPtr<UDoor>> V)", [](TArray<TObjectPtr<UDoor>>) {});
  Binds::BindGlobalFunction("void H(TSubclassOf<UDoor> V)", [](TSubclassOf<UObject>) {});
  Binds::BindGlobalFunction("void I(FVector V, FString W)", [](UE::Math::TVector<double>, FString &&) {});
  Binds::BindGlobalFunction("TSubclassOf<UDoor> I()", [] { return UDoor::StaticClass(); });
  Binds::BindGlobalFunction("void J(FVector V)", [](FVector3f) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'FVector' in script, but 'FVector3f' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void K(ELegacy& V)", [](ELegacy::Type &) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' refers to a 1-byte enum in script, but 'ELegacy' has 4 bytes in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void L(ELegacy::Type V)", [](ELegacy::Type) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' names the enum 'ELegacy::Type', which script calls 'ELegacy' [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void M(EByte V)", [](EOther) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'EByte' in script, but 'EOther' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void N(TSet<int> V)", [](TArray<int32>) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'TSet<int>' in script, but 'TArray<int32>' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void O(FOnOpen__UDoor V)", [](FShape) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'FOnOpen__UDoor' in script, but 'FShape' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void P(TWeakObjectPtr<UDoor> V)", [](TSoftObjectPtr<UDoor>) {});
  // CHECK: :[[@LINE-1]]:37: warning: parameter 'V' is 'TWeakObjectPtr<UDoor>' in script, but 'TSoftObjectPtr<UDoor>' in C++ [bindcheck-signature-mismatch]
});

// A C++ class named like a template's parameter does not stand for it.
struct K {};

Binds::FBind Erased(Binds::EOrder::Early, [] {
  auto A = Binds::ValueClass<FScriptArray>("TArray<class T>");
  A.Method("int Num() const", METHOD(FScriptArray, Num));
  A.Method("T& opIndex(int I)", [](FScriptArray &S, int32) { return S.GetData(); });
  A.Method("void Add(const T&in V)", [](FScriptArray &, void *) {});
  A.Method("TArray<T>& opAssign(const TArray<T>& V)", [](FScriptArray &S, FScriptArray &) -> FScriptArray & { return S; });
  A.Method("int64 Max() const", METHOD(FScriptArray, Max));
  // CHECK: :[[@LINE-1]]:13: warning: the result of 'Max' is 'int64' in script, but 'int32' in C++ [bindcheck-signature-mismatch]
  A.Method("void Insert(const T&in V, int I)", [](FScriptArray &, void *) {});
  // CHECK: :[[@LINE-1]]:39: warning: 'Insert' declares 2 parameters, so the engine passes 3 with self, but the C++ function takes 2 [bindcheck-signature-mismatch]

  auto P = Binds::ValueClass<TWeakObjectPtr<UObject>>("TWeakObjectPtr<class T>");
  P.Method("T handle_only Get() const", METHOD(TWeakObjectPtr<UObject>, Get));
  P.Method("void Set(T handle_only V)", [](TWeakObjectPtr<UObject> &, UObject *) {});
  P.Constructor("void f(const TWeakObjectPtr<T>& V)", [](FWeakObjectPtr *, const FWeakObjectPtr &) {});
});

struct FScriptMap {};

Binds::FBind ErasedLater([] {
  auto M = Binds::ExistingClass("TMap<K, V>");
  M.Method("V& FindOrAdd(const K&in Key)", [](FScriptMap &, const void *) -> void * { return nullptr; });
  M.Method("void Keys(TArray<K>& Out) const", [](FScriptMap &, FScriptArray &) {});
  Binds::BindGlobalFunction("void R(TWeakObjectPtr<UDoor> V)", [](FWeakObjectPtr) {});
  Binds::BindGlobalFunction("void S(const FOnOpen__UDoor& V)", [](const FScriptDelegate &) {});
  Binds::BindGlobalFunction("void Q(TArray<int>& V, FString& W, UDoor X)", [](FScriptArray &, void *, void *) {});
});

// A struct is no UObject, whatever its name.
struct AIState;
// In a namespace, a name may be that of the namespace's own type.
struct FItem {};
namespace Shop {
struct FItem {};
} // namespace Shop
// Nothing is said of a type that is too long to write out.
template <typename, typename> struct TBoth {};
template <typename T> using TTwice = TBoth<T, T>;
template <typename T> using TEight = TTwice<TTwice<TTwice<T>>>;
using FLong = TEight<TEight<int32>>;
using FLonger = TEight<TEight<FLong>>;

Binds::FBind Unproven([] {
  Binds::BindGlobalFunction("void Think(AIState& V)", [](AIState &) {});
  Binds::BindGlobalFunction("void Long(int V)", [](FLong *) {});
  // CHECK: :[[@LINE-1]]:40: warning: parameter 'V' is 'int' in script, but 'FLong*' {{.*}} [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void Longer(int V)", [](FLonger *) {});
  Binds::ValueClass<FItem>("FItem").Method("void Use()", [](FItem &) {});
  Binds::FNamespace Scope("Shop");
  Binds::ValueClass<Shop::FItem>("FItem").Method("void Use()", [](Shop::FItem &) {});
  Binds::ExistingClass("FItem").Method("void Use()", [](Shop::FItem &) {});
  // CHECK: :[[@LINE-1]]:46: warning: 'Use' of 'FItem' is registered twice with the same parameters [bindcheck-duplicate-bind]
  Binds::BindGlobalFunction("void Buy(const FItem& V)", [](const Shop::FItem &) {});
});

// A registration decides, even if another class has the script's name.
struct FOptions {
  double Unrelated;
};
struct FAudio {
  struct FOptions {
    int32 Volume;
  };
};
const Binds::FBind Nested([] {
  Binds::ValueClass<FAudio::FOptions>("FOptions");
  Binds::BindGlobalFunction("FOptions Current()", [] { return FAudio::FOptions(); });
});

// A script enum stands for the C++ enum that it is filled from.
enum class EMode : uint8 { Windowed };
enum class ETravelMode : uint8 { Walk };
enum class ESwimMode : uint8 { Dive };
const Binds::FBind Filled([] {
  auto Mode = Binds::Enum("EMode");
  Mode["Walk"] = ETravelMode::Walk;
  Mode["Dive"] = static_cast<int32>(ESwimMode::Dive);
  Binds::BindGlobalFunction("void Travel(EMode V)", [](ETravelMode) {});
  Binds::BindGlobalFunction("void Swim(TArray<EMode>& V)", [](TArray<ESwimMode> &) {});
  Binds::BindGlobalFunction("void Stray(EMode V)", [](EOther) {});
  // CHECK: :[[@LINE-1]]:41: warning: parameter 'V' is 'EMode' in script, but 'EOther' in C++ [bindcheck-signature-mismatch]
  Binds::BindGlobalFunction("void Stray(EByte V)", [](ETravelMode) {});
  // CHECK: :[[@LINE-1]]:41: warning: parameter 'V' is 'EByte' in script, but 'ETravelMode' in C++ [bindcheck-signature-mismatch]
});
