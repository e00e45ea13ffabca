// A bind file in the manner of an engine's own, which is right in the editor.
// Some of its pairings of a value and a reference are wrong for the static JIT.
// RUN: %check %s --silent --option=checks=-bindcheck-jit-call
// RUN: %check %s -- -DSTANDIN_THUNKS=1

#include "AngelscriptBinds.h"
#include "AngelscriptDocs.h"
#include "Inputs/GameTypes.h"

using Binds = FAngelscriptBinds;
using EOrder = Binds::EOrder;

static FBindFlags plainData() {
  FBindFlags Flags;
  Flags.bPOD = true;
  return Flags;
}

// Math types.

AS_FORCE_LINK const Binds::FBind Bind_Vector2D(EOrder::Early, [] {
  auto V = Binds::ValueClass<FVector2D>("FVector2D", plainData());
  V.Constructor("void f()", [](FVector2D *At) { new (At) FVector2D(0, 0); });
  V.Constructor("void f(float64 X, float64 Y)", [](FVector2D *At, double X, double Y) { new (At) FVector2D(X, Y); });
  V.Constructor("void f(const FVector2D& Other)", [](void *At, const FVector2D &Other) {});
  V.Property("float64 X", &FVector2D::X);
  V.Property("float64 Y", &FVector2D::Y);
  V.Method("FVector2D& opAssign(const FVector2D& Other)", METHODPR_TRIVIAL(FVector2D &, FVector2D, operator=, (const FVector2D &)));
  V.Method("FVector2D opAdd(const FVector2D& Other) const", METHOD_TRIVIAL(FVector2D, operator+));
  V.Method("FVector2D opSub(const FVector2D& Other) const", METHODPR_TRIVIAL(FVector2D, FVector2D, operator-, (const FVector2D &) const));
  V.Method("FVector2D opNeg() const", METHODPR_TRIVIAL(FVector2D, FVector2D, operator-, () const));
  V.Method("FVector2D opMul(const FVector2D& Other) const", METHODPR_TRIVIAL(FVector2D, FVector2D, operator*, (const FVector2D &) const));
  V.Method("FVector2D opMul(float64 Scale) const", METHODPR_TRIVIAL(FVector2D, FVector2D, operator*, (double) const));
  V.Method("FVector2D opMul_r(float64 Scale) const", [](const FVector2D &Self, FVector2D::FReal Scale) { return Self * Scale; });
  V.Method("FVector2D opAddAssign(const FVector2D& Other)", METHOD_TRIVIAL(FVector2D, operator+=));
  V.Method("FVector2D& opMulAssign(float64 Scale)", METHOD_TRIVIAL(FVector2D, operator*=));
  V.Method("bool opEquals(const FVector2D& Other) const", METHOD_TRIVIAL(FVector2D, operator==));
  V.Method("float64& opIndex(int32 Index)", METHODPR_TRIVIAL(double &, FVector2D, operator[], (int32)));
  V.Method("float64 opIndex(int32 Index) const", METHODPR_TRIVIAL(double, FVector2D, operator[], (int32) const));
  V.Method("float64 Length() const no_discard", METHOD_TRIVIAL(FVector2D, Length));
  SCRIPT_BIND_DOCUMENTATION("The distance from the origin.")
  V.Method("bool Normalize(float64 Tolerance = 1.e-8)", METHOD_TRIVIAL(FVector2D, Normalize));
  V.Method("bool Equals(const FVector2D& Other, float64 Tolerance = 1e-4f) const", METHOD_TRIVIAL(FVector2D, Equals));
  V.Method("void Split(FVector2D&out Direction, float32&out Size) const", METHODPR(void, FVector2D, Split, (FVector2D &, float &) const));
  V.Method("void Split(FVector2D&out Direction, float64&out Size) const", METHODPR(void, FVector2D, Split, (FVector2D &, double &) const));
  V.Method("float64 Dot(const FVector2D& Other) const", FUNC_TRIVIAL(FVector2D::Dot));
  V.Method("FVector2D Flipped() const", [](FVector2D Self) { return -Self; });

  Binds::FNamespace Scope("FVector2D");
  Binds::BindGlobalVariable("const FVector2D Zero", &FVector2D::Zero);
  Binds::BindGlobalVariable("const FVector2D One", &FVector2D::One);
  Binds::BindGlobalFunction("float64 Dot(const FVector2D& A, const FVector2D& B)", FUNC_TRIVIAL(FVector2D::Dot));
});

AS_FORCE_LINK const Binds::FBind Bind_Vector2f(EOrder::Early, [] {
  auto V = Binds::ValueClass<FVector2f>("FVector2f", plainData());
  V.Constructor("void f()", [](FVector2f *At) { new (At) FVector2f(0, 0); });
  V.Constructor("void f(float32 X, float32 Y)", [](FVector2f *At, float X, float Y) { new (At) FVector2f(X, Y); });
  V.Property("float32 X", &FVector2f::X);
  V.Property("float32 Y", &FVector2f::Y);
  V.Method("FVector2f opAdd(const FVector2f& Other) const", METHOD_TRIVIAL(FVector2f, operator+));
  V.Method("FVector2f opMul(float32 Scale) const", METHODPR_TRIVIAL(FVector2f, FVector2f, operator*, (float) const));
  V.Method("FVector2f& opMulAssign(float32 Scale)", METHOD_TRIVIAL(FVector2f, operator*=));
  V.Method("const float32& opIndex(int Index) const", [](FVector2f &Self, int32 Index) -> float & { return Self[Index]; });
  V.Method("float32 Length() const", METHOD_TRIVIAL(FVector2f, Length));
  V.Method("float64 PreciseLength() const", [](const FVector2f &Self) { return Self.Length() * 1.0; });

  Binds::FNamespace Scope("FVector2f");
  Binds::BindGlobalVariable("const FVector2f Zero", &FVector2f::Zero);
  Binds::BindGlobalVariable("const FVector2f One", &FVector2f::One);
  Binds::BindGlobalFunction("float32 Dot(const FVector2f& A, const FVector2f& B)", &FVector2f::Dot);
});

AS_FORCE_LINK const Binds::FBind Bind_Vector(EOrder::Early, [] {
  auto V = Binds::ValueClass<FVector>("FVector", plainData());
  V.Constructor("void f(float64 X, float64 Y, float64 Z)", [](FVector *At, double X, double Y, double Z) { new (At) FVector(X, Y, Z); });
  V.Property("float64 X", &FVector::X);
  V.Property("float64 Y", &FVector::Y);
  V.Property("double Z", &FVector::Z);
  V.Method("FVector opAdd(const FVector& Other) const", METHOD_TRIVIAL(FVector, operator+));
  V.Method("FVector& opAddAssign(const FVector& Other)", METHOD_TRIVIAL(FVector, operator+=));
  V.Method("float64 SizeSquared() const", METHOD_TRIVIAL(FVector, SizeSquared));
});

AS_FORCE_LINK const Binds::FBind Bind_Shapes(EOrder::Early, [] {
  Binds::ValueClass<FBox>("FBox", plainData());
  auto P = Binds::ValueClass<FIntPoint>("FIntPoint", plainData());
  P.Constructor("void f(int X, int Y)", [](FIntPoint *At, int32 X, int32 Y) { new (At) FIntPoint{X, Y}; });
  P.Property("int32 X", &FIntPoint::X);
  P.Property("int32 Y", &FIntPoint::Y);
  P.Method("int64 Area() const", [](const FIntPoint *Self) { return int64(Self->X) * Self->Y; });
  P.Method("uint Hash() const", [](const FIntPoint &Self) { return Self.X ^ Self.Y; });
});

template <typename VectorType> static void bindPrintable(Binds &Class) {
  Class.Method("FString ToString() const", &VectorType::ToString);
  Class.Method("void AppendTo(FString& Text) const", [](const VectorType &Self, FString &Text) { Text += Self.ToString(); });
}

AS_FORCE_LINK const Binds::FBind Bind_Conversions(EOrder::Late, [] {
  auto Wide = Binds::ExistingClass("FVector2D");
  Wide.ImplicitConstructor("void f(const FVector2f& Other)", [](FVector2D *At, const FVector2f &Other) {});
  Wide.Constructor("void f(const FIntPoint& Other)", [](FVector2D *At, FIntPoint Other) {});
  Wide.Method("FVector opConv() const", [](const FVector2D &Self) { return FVector(Self.X, Self.Y, 0); });
  Wide.Method("FIntPoint opConv() const", [](const FVector2D &Self) { return FIntPoint(); });
  bindPrintable<FVector2D>(Wide);
  auto Narrow = Binds::ExistingClass("FVector2f");
  Narrow.Constructor("void f(const FVector2D& Other)", [](FVector2f *At, const FVector2D &Other) {});
  bindPrintable<FVector2f>(Narrow);

  auto B = Binds::ExistingClass("FBox");
  B.Property("FVector Min", &FBox::Min);
  B.Property("FVector Max", &FBox::Max);
  B.Property("bool IsValid", &FBox::IsValid);
  B.Method("FBox& opAddAssign(const FVector& Point)", METHODPR_TRIVIAL(FBox &, FBox, operator+=, (const FVector &)));
  B.Method("FBox& opAddAssign(const FBox& Other)", METHODPR_TRIVIAL(FBox &, FBox, operator+=, (const FBox &)));
  B.Method("FVector GetCenter() const property", METHOD_TRIVIAL(FBox, GetCenter));
  B.Method("const FVector& Corner(int Index) const", METHOD_TRIVIAL(FBox, Corner));
  B.Method("bool Contains(const FVector& Point) const", METHODPR_TRIVIAL(bool, FBox, Contains, (const FVector &) const));
  B.Method("bool Contains(FBox Other) const", METHODPR_TRIVIAL(bool, FBox, Contains, (const FBox &) const));
  B.Method("FBox Grow(float64 By) const", METHODPR_TRIVIAL(FBox, FBox, Grow, (double) const));
  B.Method("FBox Grow(const FVector& By = FVector(1, 1, 1)) const", METHODPR_TRIVIAL(FBox, FBox, Grow, (const FVector &) const));
  B.Method("void Measure(FVector& Center, FVector& Extent) const", METHOD_TRIVIAL(FBox, Measure));

  auto C = Binds::ExistingClass("FColor");
  C.Constructor("void f(uint8 R, uint8 G, uint8 B, uint8 A = 255)", [](FColor *At, uint8, uint8, uint8, uint8) {});
  C.Property("uint8 R", &FColor::R);
  C.Property("uint8 G", &FColor::G);
  C.Property("uint8 B", &FColor::B);
  C.Property("uint Bits", &FColor::Bits);
  C.Property("uint8 Alpha", __builtin_offsetof(FColor, A));
  C.Method("uint& Packed()", METHOD_TRIVIAL(FColor, Packed));
  Binds::FNamespace Scope("FColor");
  Binds::BindGlobalVariable("const FColor Red", &FColor::Red);
  Binds::BindGlobalVariable("const FColor Green", &FColor::Green);
  Binds::BindGlobalFunction("FColor FromHex(const FString& Text)", FUNC(FColor::FromHex));
});

static const double Pi = 3.14159;
static const float SmallNumber = 1e-4f;
static const int32 MaxInt = 0x7fffffff;

#define BIND_NUMERIC(Script, Type)                                             \
  Binds::BindGlobalFunction(#Script " Abs(" #Script " V)", FUNCPR_TRIVIAL(Type, FMath::Abs, (const Type))); \
  Binds::BindGlobalFunction(#Script " Clamp(" #Script " V, " #Script " Low, " #Script " High)", FUNC_TRIVIAL(FMath::Clamp<Type>)); \
  Binds::BindGlobalFunction(#Script " Min(" #Script " A, " #Script " B)", [](Type A, Type B) { return A < B ? A : B; }); \
  Binds::BindGlobalFunction("void Swap(" #Script "& A, " #Script "& B)", [](Type &A, Type &B) {})

AS_FORCE_LINK const Binds::FBind Bind_Math([] {
  Binds::BindGlobalVariable("const float64 PI", &Pi);
  Binds::BindGlobalVariable("const float32 SMALL_NUMBER", (const void *)&SmallNumber);
  Binds::BindGlobalVariable("const int MAX_int32", &MaxInt);

  Binds::FNamespace Scope("Math");
  BIND_NUMERIC(int8, int8);
  BIND_NUMERIC(uint16, uint16);
  BIND_NUMERIC(int32, int32);
  BIND_NUMERIC(uint32, uint32);
  BIND_NUMERIC(int64, int64);
  BIND_NUMERIC(uint64, uint64);
  BIND_NUMERIC(float32, float);
  BIND_NUMERIC(float64, double);
  Binds::BindGlobalFunction("float32 Sin(float32 V) no_discard", FUNCPR_TRIVIAL(float, FMath::Sin, (float)));
  Binds::BindGlobalFunction("float64 Sin(float64 V) no_discard", FUNCPR_TRIVIAL(double, FMath::Sin, (double)));
  Binds::BindGlobalFunction("int Floor(float32 V)", FUNCPR_TRIVIAL(int32, FMath::Floor, (float)));
  Binds::BindGlobalFunction("int64 Floor(float64 V)", static_cast<int64 (*)(double)>(&FMath::Floor));
  Binds::BindGlobalFunction("int LeadingZeros(int V)", FUNC_TRIVIAL(FMath::LeadingZeros));
  Binds::BindGlobalFunction("float32 Modf(float32 V, float32&out Whole)", &FMath::Modf);
  Binds::BindGlobalFunction("float64 Lerp(const float64& A, const float64& B, const float64& Alpha)", FUNCPR(double, FMath::Lerp, (const double &, const double &, const double &)));
  Binds::BindGlobalFunction("FVector Lerp(const FVector& A, const FVector& B, float32 Alpha)", &FMath::Lerp<FVector, float>);
});

// Enums and strings.

AS_FORCE_LINK const Binds::FBind Bind_Enums((int32)EOrder::Early - 1, [] {
  auto Case = Binds::Enum("ESearchCase");
  Case["CaseSensitive"] = ESearchCase::CaseSensitive;
  Case["IgnoreCase"] = ESearchCase::IgnoreCase;
  auto Team = Binds::Enum("ETeam");
  Team["Red"] = ETeam::Red;
  Team["Blue"] = ETeam::Blue;
});

static void formatAny(asIScriptGeneric *) {}

AS_FORCE_LINK const Binds::FBind Bind_String(EOrder::Early, [] {
  auto S = Binds::ValueClass<FString>("FString");
  S.Constructor("void f()", [](FString *At) { new (At) FString(); });
  S.Constructor("void f(const FString& Other)", [](FString *At, const FString &Other) { new (At) FString(Other); });
  S.Destructor("void f()", [](FString &Self) { Self.~FString(); });
  S.Method("FString& opAssign(const FString& Other)", METHODPR(FString &, FString, operator=, (const FString &)));
  S.Method("FString& opAddAssign(const FString& Other)", METHOD(FString, operator+=));
  S.Method("FString opAdd(const FString& Other) const", FUNCPR(FString, operator+, (const FString &, const FString &)));
  S.Method("FString opAdd(const ?& Value) const", [](FString &Self, void *Value, int TypeId) { return Self; });
  S.Method("FString& opAddAssign(const ?& Value)", [](FString *Self, void *Value, int TypeId) { return Self; });
  S.Method("bool opEquals(const FString& Other) const", [](const FString &A, const FString &B) { return A == B; });
  S.Method("int16& opIndex(int Index)", FUNC(FStringTools::At));
  S.Method("const int16& opIndex(int Index) const", FUNC(FStringTools::At));
  S.Method("int Len() const", METHOD_TRIVIAL(FString, Len));
  S.Method("bool IsEmpty() const", METHOD_TRIVIAL(FString, IsEmpty));
  S.Method("FString& AppendChar(int16 Character) accept_temporary_this", [](FString &Self, TCHAR) -> decltype(auto) { return Self; });
  S.Method("bool Contains(const FString& Part, "
           "ESearchCase Case = ESearchCase::IgnoreCase) const", FUNC(FStringTools::Contains));
  S.Method("FString Pad(int Width, const FString& With = \" \") const", [](const FString &Self, int32, const FString &) { return Self; });

  Binds::FNamespace Scope("FString");
  Binds::BindGlobalGenericFunction("FString Format(const FString& Pattern, const ?& A)", formatAny);
  Binds::BindGlobalGenericFunction("FString Format(const FString& Pattern, const ?& A, const ?& B)", formatAny);
  Binds::BindGlobalFunction("FString FromInt(int V)", [](int32 V) { return FString::Printf(TEXT("%d"), V); });
});

AS_FORCE_LINK const Binds::FBind Bind_Name(static_cast<int32>(EOrder::Early) + 1, [] {
  auto N = Binds::ValueClass<FName>("FName", plainData());
  N.Constructor("void f(const FString& Text)", [](FName *At, const FString &Text) { new (At) FName(Text); });
  N.Method("bool opEquals(const FName& Other) const", METHOD_TRIVIAL(FName, operator==));
  N.Method("bool IsNone() const", METHOD_TRIVIAL(FName, IsNone));
  N.Method("FString ToString() const", METHODPR_TRIVIAL(FString, FName, ToString, () const));
  static FName None;
  Binds::BindGlobalVariable("const FName NAME_None", &None);

  auto T = Binds::ExistingClass("FText");
  T.Method("const FString& ToString() const", METHOD(FText, ToString));
  Binds::ExistingClass("FString").Method("int Split(TArray<FString>& Parts, const FString& At) const", FUNC(FStringTools::Split));
  Binds::FNamespace Scope("FText");
  Binds::BindGlobalFunction("FText FromString(const FString& Text)", FUNC(FText::FromString));
  Binds::BindGlobalFunction("FText FromName(FName Name)", [](const FName &Name) { return FText::FromString(Name.ToString()); });
});

// Containers, through erased types.

AS_FORCE_LINK const Binds::FBind Bind_Array(EOrder::Early, [] {
  FBindFlags Flags;
  Flags.bTemplate = true;
  Flags.TemplateType = "<T>";
  auto A = Binds::ValueClass<FScriptArray>("TArray<class T>", Flags);
  A.TemplateCallback("bool f(int&in Type, int&out Error)", [](asITypeInfo *, FString *) { return true; });
  A.Constructor("void f()", FUNC_TRIVIAL(FArrayTools::Construct));
  A.Destructor("void f()", FUNC(FArrayTools::Destroy));
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("T& opIndex(int __any_implicit_integer Index)", FUNC(FArrayTools::At));
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("const T& opIndex(int __any_implicit_integer Index) const", FUNC(FArrayTools::At));
  Binds::SetPreviousBindNoDiscard(true);
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("TArray<T>& opAssign(const TArray<T>& Other)", FUNC(FArrayTools::Assign));
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("void Add(const T&in if_handle_then_const Value)", FUNC(FArrayTools::Add));
  SCRIPT_BIND_DOCUMENTATION("Appends a copy.")
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("int Find(const T&in if_handle_then_const Value) const", FUNC(FArrayTools::Find));
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  A.Method("int Num() const", METHOD_TRIVIAL(FScriptArray, Num));
  A.Method("int Max() const", METHOD_TRIVIAL(FScriptArray, Max));
  A.Method("bool IsEmpty() const", [](FScriptArray &Self) { return Self.Num() == 0; });

  auto C = Binds::ValueClass<FArrayCursor>("TArrayCursor<class T>", Flags);
  C.Constructor("void f(const TArrayCursor<T>& Other)", [](FArrayCursor *At, FArrayCursor &Other) { *At = Other; });
  C.Property("bool CanProceed", &FArrayCursor::bMore);
  C.Method("T& Proceed()", METHOD(FArrayCursor, Next));
  A.Method("TArrayCursor<T> Iterator()", [](FScriptArray &) { return FArrayCursor(); });

  auto O = Binds::ValueClass("TOptional<class T>", sizeof(FErasedOptional), Flags);
  O.ImplicitConstructor("void f(const T&in Value)", [](FErasedOptional *At, asCObjectType *, void *Value) {});
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  O.Method("bool IsSet() const", [](FErasedOptional &) { return false; });
  O.Method("TOptional<T>& opAssign(const TOptional<T>& Other)", [](FErasedOptional &Self, FErasedOptional &) { return &Self; });
  O.Method("const T& Get(const T&in Fallback) const", [](FErasedOptional &, const void *Fallback) { return Fallback; });
});

AS_FORCE_LINK const Binds::FBind Bind_Map((int32)EOrder::Early + 1, [] {
  auto M = Binds::ValueClass<FScriptMap>("TMap<class K, class V>");
  M.Constructor("void f()", [](FScriptMap *At) {});
  M.Method("int Num() const", METHOD_TRIVIAL(FScriptMap, Num));
  M.Method("TMap<K,V>& opAssign(const TMap<K,V>& Other)", [](FScriptMap &Self, FScriptMap &) -> FScriptMap & { return Self; });
  M.Method("void Add(const K&in Key, const V&in Value)", [](FScriptMap &, void *, void *) {});
  M.Method("bool Find(const K&in Key, V&out Value) const", [](FScriptMap &, const void *, void *) { return false; });
  M.Method("V& opIndex(const K&in Key)", [](FScriptMap &, void *Key) { return Key; });
  M.Method("void GetKeys(TArray<K>& Keys) const", [](FScriptMap &, asCObjectType *, FScriptArray &) {});
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();

  auto S = Binds::ValueClass<FScriptSet>("TSet<class T>");
  S.Method("void Append(const TArray<T>& Items)", [](FScriptSet &, FScriptArray &) {});
  S.Method("void Append(const TSet<T>& Items)", [](FScriptSet &, FScriptSet &) {});
  S.Method("bool Contains(const T&in Item) const", [](FScriptSet &, void *) { return false; });
});

AS_FORCE_LINK const Binds::FBind Bind_PointerTypes(EOrder::Early, [] {
  Binds::ValueClass<TSubclassOf<UObject>>("TSubclassOf<class T>");
  Binds::ValueClass<TObjectPtr<UObject>>("TObjectPtr<class T>");
  Binds::ValueClass<TSoftObjectPtr<>>("TSoftObjectPtr<class T>");
});

AS_FORCE_LINK const Binds::FBind Bind_Pointers((int32)EOrder::Late - 10, [] {
  auto C = Binds::ExistingClass("TSubclassOf<T>");
  C.Constructor("void f(const TSubclassOf<T>& Other)", [](TSubclassOf<UObject> *At, TSubclassOf<UObject> *Other) {});
  C.ImplicitConstructor("void f(UClass Class)", [](TSubclassOf<UObject> *At, asCObjectType *, UClass *) {});
  Binds::PreviousBindPassScriptObjectTypeAsFirstParam();
  C.Method("UClass Get() const", METHOD_TRIVIAL(TSubclassOf<UObject>, Get));
  C.Method("UClass opImplConv() const", [](TSubclassOf<UObject> &Self) { return Self.Get(); });
  C.Method("UObject opImplConv() const", [](TSubclassOf<UObject> &Self) { return Self.Get(); });
  C.Method("T handle_only GetDefaultObject() const", [](TSubclassOf<UObject> &) -> UObject * { return nullptr; });

  auto P = Binds::ExistingClass("TObjectPtr<T>");
  P.Method("T handle_only Get() const", METHOD_TRIVIAL(TObjectPtr<UObject>, Get));
  P.Method("TObjectPtr<T>& opAssign(T handle_only Object)", [](TObjectPtr<UObject> *Self, UObject *) { return Self; });
  P.Method("bool opEquals(const TObjectPtr<T>& Other) const", [](TObjectPtr<UObject> &, const TObjectPtr<UObject> &) { return true; });

  auto S = Binds::ExistingClass("TSoftObjectPtr<T>");
  S.Method("T handle_only Get() const", METHOD(TSoftObjectPtr<>, Get));
  S.Property("FName Path", &TSoftObjectPtr<>::Path);
  Binds::ExistingClass("TWeakObjectPtr<T>").Method("bool IsValid() const", METHOD(FWeakObjectPtr, IsValid));
});

// Objects and gameplay.

AS_FORCE_LINK const Binds::FBind Bind_Structs(EOrder::Normal, [] {
  auto T = Binds::ValueClass<FTimerHandle>("FTimerHandle", plainData());
  T.Method("bool IsValid() const", METHOD_TRIVIAL(FTimerHandle, IsValid));
  T.Method("void Invalidate()", METHOD_TRIVIAL(FTimerHandle, Invalidate));

  auto Q = Binds::ValueClass<FQuestStateImpl>("FQuestState");
  Q.Property("const int Stage", &FQuestStateImpl::Stage);
  Q.Method("const FText& GetTitle() const property", METHOD(FQuestStateImpl, Title));
  Q.Method("FQuestState Next() const", [](const FQuestStateImpl &Self) { return Self; });

  auto S = Binds::ValueClass<FSpawnSettings>("FSpawnSettings");
  S.Property("FName Name", &FSpawnSettings::Name);
  S.Property("AActor Owner", &FSpawnSettings::Owner);
  S.Property("AActor unresolved_object Instigator", &FSpawnSettings::Instigator);
  S.Property("TWeakObjectPtr<UActorComponent> Source", &FSpawnSettings::Source);
  S.Property("TSubclassOf<AActor> Class", &FSpawnSettings::Class);
  S.Property("TSoftObjectPtr<UObject> Mesh", &FSpawnSettings::Mesh);
  S.Property("ECollisionChannel Channel", &FSpawnSettings::Channel);
  S.Property("ETeam Team", &FSpawnSettings::Team);
  S.Property("FVector Offset", &FSpawnSettings::Offset);
  S.Property("TArray<TObjectPtr<AActor>> Ignored", &FSpawnSettings::Ignored);
  S.Property("TMap<FName, float32> Weights", &FSpawnSettings::Weights);
  S.Property("TOptional<float64> Delay", &FSpawnSettings::Delay);

  auto H = Binds::ExistingClass("FHitResult");
  H.Property("float32 Distance", &FHitResult::Distance);
  H.Property("FVector Location", &FHitResult::Location);
  H.Method("bool GetbBlockingHit() const property", [](const FHitResult &Self) { return Self.bBlockingHit; });
  H.Method("void SetbBlockingHit(bool Value) property", [](FHitResult &Self, bool Value) { Self.bBlockingHit = Value; });
});

TArray<UClass *> findActorClasses();
extern bool GIsEditor;

static void bindFinders(UClass *Class) {
  const FString Name = Class->GetName();
  Binds::FNamespace Scope(Name);
  Binds::BindGlobalFunction("UClass StaticClass()", [](asCScriptFunction *) -> UClass * { return nullptr; }, Class);
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
  Binds::BindGlobalFunction(Name + " Find(FName Tag = NAME_None)", [](asCScriptFunction *, FName) -> AActor * { return nullptr; }, Class);
  Binds::PreviousBindPassScriptFunctionAsFirstParam();
}

AS_FORCE_LINK const Binds::FBind Bind_Objects(EOrder::Late, [] {
  auto O = Binds::ExistingClass("UObject");
  O.Method("UClass GetClass() const property", METHOD_TRIVIAL(UObject, GetClass));
  O.Method("FString GetName() const", METHODPR_TRIVIAL(FString, UObject, GetName, () const));
  O.Method("bool HasFunction(const FName& Name) const", METHOD(UObject, HasFunction));
  O.Method("bool IsA(const UClass Class) const", [](const UObject *Self, UClass *Class) { return Self->GetClass() == Class; });
  O.Method("void opCast(?& Result) const", [](UObject *Self, void *Result, int TypeId) {});
  O.Method("int64 GetSerial() const", METHOD_TRIVIAL(UObject, GetSerialNumber));

  auto A = Binds::ExistingClass("AActor");
  A.Method("FVector GetActorLocation() const", METHOD_TRIVIAL(AActor, GetActorLocation));
  A.Method("void SetActorLocation(FVector Location)", METHOD(AActor, SetActorLocation));
  A.Method("FString GetLabel() const", METHOD(AActor, GetName));
  A.Method("void GetComponents(?& Found) const", [](const AActor *, TArray<UActorComponent *> &Found, int TypeId) {});
  A.Method("UActorComponent FindComponent(const TSubclassOf<UActorComponent>& Class)", [](AActor *, const TSubclassOf<UActorComponent> &) -> UActorComponent * { return nullptr; });
  A.Method("void GetChildren(TArray<AActor>& Children, bool bDeep = false) const", [](AActor &, TArray<AActor *> &, bool) {});
  if (GIsEditor)
    A.Method("FString GetFolder() const", [](AActor *Self) { return Self->GetName(); });
  else
    A.Method("FString GetFolder() const", [](AActor *) { return FString(); });
  Binds::ExistingClass("UActorComponent").Method("AActor GetOwner() const", METHOD_TRIVIAL(UActorComponent, GetOwner));

  auto P = Binds::ExistingClass("APawn");
  P.Method("ETeam GetTeam() const", METHOD_TRIVIAL(APawn, GetTeam));
  P.Method("void WhenLanded(const FOnLanded__APawn& Callback)", METHOD(APawn, WhenLanded));
  P.Method("bool FindTarget(AActor&out Target) const", METHOD(APawn, FindTarget));
  P.Method("FVector GetFeet() const", METHODPR(FVector, APawn, GetActorLocation, () const));

  auto W = Binds::ExistingClass("UWorld");
  W.Method("float64 GetTime() const", METHOD_TRIVIAL(UWorld, GetTime));
  W.Method("float32 GetDelta() const", METHOD_TRIVIAL(UWorld, GetDelta));
  W.Method("AActor Spawn(UClass Class, const FVector& At, const FSpawnSettings& Settings = FSpawnSettings())", METHOD(UWorld, Spawn));
  W.Method("bool Trace(FHitResult&out Hit, const FVector& From, const FVector& To, ECollisionChannel Channel) const", METHOD(UWorld, Trace));
  W.Method("const TArray<AActor>& GetActors() const", METHOD_TRIVIAL(UWorld, GetActors));
  W.Method("AActor GetLeader() const", METHOD_TRIVIAL(UWorld, GetLeader));
  W.Method("UObject GetSettings() const", METHOD_TRIVIAL(UWorld, GetSettings));

  Binds::BindGlobalVariable("UWorld World", &GWorld);
  Binds::BindGlobalVariable("const uint64 FrameNumber", &GFrameNumber);
  Binds::BindGlobalFunction("bool IsValid(const UObject Object) no_discard", [](UObject *Object) { return Object != nullptr; });
  Binds::BindGlobalFunction("UObject NewObject(UObject Outer, const TSubclassOf<UObject>& Class, FName Name = NAME_None)", [](UObject *Outer, const TSubclassOf<UObject> &, FName) { return Outer; });
  Binds::BindGlobalFunction("FTimerHandle SetTimer(UObject Object, FName Function, float32 Seconds = 0.f)", [](UObject *, FName, float) { return FTimerHandle(); });
  Binds::BindGlobalFunction("void ClearTimer(FTimerHandle& Handle)", [](FTimerHandle &Handle) { Handle.Invalidate(); });
  Binds::BindGlobalFunction("TArray<FQuestState> GetQuests()", [] { return TArray<FQuestStateImpl>(); });
  Binds::BindGlobalFunction("UClass StaticClass()", &UObject::StaticClass);
  for (UClass *Class : findActorClasses())
    bindFinders(Class);
});

// CHECK: :47:23: warning: the static JIT passes the object by address
// CHECK: :103:34: warning: the static JIT passes parameter 'Other' by address
// CHECK: :170:79: warning: the static JIT passes parameter 'Alpha' by value
// CHECK: :197:41: warning: the static JIT needs 'const int16&' from 'FStringTools::At'
// CHECK: :198:53: warning: the static JIT needs 'const int16&' from 'FStringTools::At'
// CHECK: :226:45: warning: the static JIT passes parameter 'Name' by value
// CHECK: :394:43: warning: the static JIT needs 'UObject*' from 'GetSettings'
