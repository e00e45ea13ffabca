#include "engine/Types.h"
#include "engine/Delegates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::engine {

constexpr int64_t EnumOrder = -101;
constexpr int64_t ClassOrder = -100;
constexpr int64_t StructOrder = LastReflectedOrder;

constexpr EngineTemplate Templates[] = {
    {"TArray", {1, true}, true, ClassOrder},
    {"TMap", {2, true}, true, StructOrder},
    {"TSet", {1, true}, true, StructOrder},
    {"TOptional", {1, true}, true, ClassOrder},
    {"TSubclassOf", {1, false}, false, ClassOrder},
    {"TObjectPtr", {1, false}, false, ClassOrder},
    {"TWeakObjectPtr", {1, false}, false, ClassOrder},
    {"TSoftObjectPtr", {1, false}, false, ClassOrder},
    {"TSoftClassPtr", {1, false}, false, ClassOrder}};

const EngineTemplate *findEngineTemplate(StringRef Name) {
  if (Name.empty() || Name.front() != 'T')
    return nullptr;
  for (const EngineTemplate &Template : Templates)
    if (Template.Name == Name)
      return &Template;
  return nullptr;
}

script::Declaration parseDeclaration(StringRef Text, script::Form As,
                                     BumpPtrAllocator &Arena) {
  return script::parse(Text, As, Arena, [](StringRef Name) {
    const EngineTemplate *Template = findEngineTemplate(Name);
    return Template ? &Template->Shape : nullptr;
  });
}

bool hasObjectPrefix(StringRef Name) {
  auto IsLower = [](char C) { return C >= 'a' && C <= 'z'; };
  return Name.size() > 2 && (Name[0] == 'U' || Name[0] == 'A') &&
         isAlpha(Name[1]) && !IsLower(Name[1]) && any_of(Name, IsLower);
}

bool hasValuePrefix(StringRef Name) {
  return Name.size() > 2 && (Name[0] == 'F' || Name[0] == EnumPrefix) &&
         Name[1] >= 'A' && Name[1] <= 'Z';
}

const CppType *privateClassFor(StringRef Name) {
  auto Make = [](StringRef ClassName) {
    CppType Class;
    Class.TypeKind = CppType::Record;
    Class.HasKnownBases = true;
    Class.Id = Class.Name = ClassName;
    return Class;
  };
  static const CppType Object = Make("FJsonObjectContainer");
  static const CppType Value = Make("FJsonValueContainer");
  return Name == "FJsonObject"  ? &Object
         : Name == "FJsonValue" ? &Value
                                : nullptr;
}

bool isObjectClass(const CppType &Class) {
  if (!Class.is(CppType::Record))
    return false;
  return Class.HasKnownBases ? Class.isA("UObject")
                             : !Class.IsStruct && hasObjectPrefix(Class.Name);
}

bool isMetadata(const CppType &Type) {
  return Type.is(CppType::Pointer) &&
         (Type.Pointee->Name == "asCScriptFunction" ||
          Type.Pointee->Name == "asCObjectType");
}

bool isGenericCall(const CppType &Type) {
  return Type.Pointee && Type.Pointee->Name == "asIScriptGeneric";
}

static bool isMathType(StringRef Name) {
  static constexpr StringLiteral Stems[] = {
      "FVector",   "FRotator",   "FQuat",        "FTransform",
      "FMatrix",   "FPlane",     "FBox",         "FSphere",
      "FIntPoint", "FIntVector", "FLinearColor", "FBoxSphereBounds"};
  // FVector2D, FVector3f and FMatrix44d are all a stem and a size.
  StringRef Stem = Name.take_until(isDigit);
  return is_contained(Stems, Stem) && Name.size() - Stem.size() <= 3;
}

/// For the types that the fork registers by hand. Where its versions differ,
/// this is the earliest order.
static const StringMap<int64_t> &handWrittenOrders() {
  static const StringMap<int64_t> Orders = [] {
    StringMap<int64_t> Table;
    auto Add = [&](int64_t Order, std::initializer_list<StringRef> Names) {
      for (StringRef TypeName : Names)
        Table[TypeName] = Order;
    };
    Add(EnumOrder, {"ECollisionShape", "EQueryMobilityType",
                    "ECollisionObjectQueryInitType"});
    Add(ClassOrder, {"FString",
                     "FText",
                     "FVector",
                     "FVector3f",
                     "FVector2D",
                     "FVector2f",
                     "FVector4",
                     "FVector4f",
                     "FRotator",
                     "FRotator3f",
                     "FQuat",
                     "FQuat4f",
                     "FTransform",
                     "FTransform3f",
                     "FBox",
                     "FBox3f",
                     "FSphere",
                     "FSphere3f",
                     "FBoxSphereBounds",
                     "FBoxSphereBounds3f",
                     "FIntPoint",
                     "FIntVector",
                     "FIntVector2",
                     "FIntVector4",
                     "FLinearColor",
                     "FRandomStream"});
    Add(ClassOrder,
        {"FCollisionShape", "FCollisionQueryParams", "FCollisionResponseParams",
         "FCollisionObjectQueryParams", "FTraceHandle", "FTraceDatum",
         "FOverlapDatum", "FFormatArgumentValue", "FNumberFormattingOptions",
         "FInputBindingHandle", "EWorldType", "ENetMode", "EAsyncTraceType",
         "EGuidFormats", "EFileRead", "EFileWrite", "EDateTimeStyle"});
    Add(StructOrder, {"FName", "FColor", "FGuid", "FHitResult", "FGameplayTag",
                      "FOverlapResult"});
    Add(0, {"FStatID", "FScopeCycleCounter", "FMemoryReader"});
    Add(99, {"FConsoleVariable", "FConsoleCommand"});
    Add(LastEngineOrder, {"FJsonValue", "FJsonArray", "FJsonObject",
                          "FJsonObjectFieldIterator", "EJsonType"});
    return Table;
  }();
  return Orders;
}

bool isAlwaysRegistered(StringRef Name) {
  return findEngineTemplate(Name) || handWrittenOrders().count(Name) != 0 ||
         Name == "UObject";
}

std::vector<StringRef> alwaysRegisteredNames() {
  std::vector<StringRef> Names{"UObject"};
  append_range(Names, handWrittenOrders().keys());
  for (const EngineTemplate &Template : Templates)
    Names.push_back(Template.Name);
  return Names;
}

bool mayBeEngineName(StringRef Name, bool IsClass) {
  auto StartsInLowerCase = [](StringRef Text) {
    return !Text.empty() && Text.front() != toUpper(Text.front());
  };
  if (!IsClass)
    return !StartsInLowerCase(Name);
  return Name.find_first_of("AUFTE_") == 0 &&
         !StartsInLowerCase(Name.substr(1));
}

bool standsForDynamicDelegates(const CppType &Type) {
  // FScriptDelegate is an alias of TScriptDelegate in newer engines.
  static constexpr StringLiteral Stems[] = {
      "ScriptDelegate", "MulticastScriptDelegate", "SparseDelegate"};
  return is_contained(Stems, Type.Name.substr(1));
}

std::string scriptNameOfDelegate(StringRef Name, StringRef Class) {
  if (Class.empty())
    return "F" + Name.str();
  Class = Class.drop_front();
  Class.consume_front("DEPRECATED_");
  return ("F" + Name + NestedDelegateSeparator + Class).str();
}

/// `FVector` for `TVector<double>`, as a member of that template names it.
static StringRef mathAliasOf(const CppType &Type) {
  struct Aliases {
    StringLiteral Template, OfWide, OfFloat;
  };
  static constexpr Aliases Table[] = {
      {"TVector", "FVector", "FVector3f"},
      {"TVector2", "FVector2D", "FVector2f"},
      {"TVector4", "FVector4", "FVector4f"},
      {"TRotator", "FRotator", "FRotator3f"},
      {"TQuat", "FQuat", "FQuat4f"},
      {"TTransform", "FTransform", "FTransform3f"},
      {"TMatrix", "FMatrix", "FMatrix44f"},
      {"TPlane", "FPlane", "FPlane4f"},
      {"TBox", "FBox", "FBox3f"},
      {"TBox2", "FBox2D", "FBox2f"},
      {"TSphere", "FSphere", "FSphere3f"},
      {"TBoxSphereBounds", "FBoxSphereBounds", "FBoxSphereBounds3f"},
      {"TIntPoint", "FIntPoint", ""},
      {"TIntVector2", "FIntVector2", ""},
      {"TIntVector3", "FIntVector", ""},
      {"TIntVector4", "FIntVector4", ""}};
  for (const Aliases &Row : Table)
    if (Row.Template == Type.Name && !Type.Arguments.empty())
      return Type.Arguments.front()->Id == "float" ? Row.OfFloat : Row.OfWide;
  return "";
}

SmallVector<std::string, 2> possibleScriptNames(const CppType &Type) {
  SmallVector<std::string, 2> Names;
  for (StringRef Name : {mathAliasOf(Type), Type.Name, Type.Alias})
    if (!Name.empty())
      Names.push_back(Name.str());
  if (const auto [Class, Member] = Type.Id.split("::");
      isDelegate(Type, Delegate::Dynamic) && !Member.empty())
    Names.push_back(scriptNameOfDelegate(Member.drop_front(), Class));
  return Names;
}

std::optional<int64_t> engineOrder(StringRef Name, const NamedType &Cpp) {
  if (const EngineTemplate *Template = findEngineTemplate(Name))
    return Template->Order;
  const bool IsOwnName = Cpp.Type && Cpp.Type->Alias.empty();
  if (IsOwnName && Cpp.IsReflected && Cpp.Type->is(CppType::Enum))
    return EnumOrder;
  if (auto Entry = handWrittenOrders().find(Name);
      Entry != handWrittenOrders().end())
    return Entry->second;
  if (isMathType(Name))
    return StructOrder;
  if (!IsOwnName)
    return std::nullopt;
  if (isObjectClass(*Cpp.Type) || isDelegate(*Cpp.Type, Delegate::Dynamic))
    return ClassOrder;
  return Cpp.IsReflected ? std::optional(StructOrder) : std::nullopt;
}

} // namespace bindcheck::engine
