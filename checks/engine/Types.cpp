#include "engine/Types.h"
#include "engine/Delegates.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace bindcheck::engine {

constexpr int64_t EnumOrder = -101;
constexpr int64_t ClassOrder = -100;
constexpr int64_t StructOrder = LastEngineOrder;

const EngineTemplate *findEngineTemplate(StringRef Name) {
  static constexpr EngineTemplate Templates[] = {
      {"TArray", {1, true}, true, ClassOrder},
      {"TMap", {2, true}, true, StructOrder},
      {"TSet", {1, true}, true, StructOrder},
      {"TOptional", {1, false}, true, ClassOrder},
      {"TSubclassOf", {1, false}, false, ClassOrder},
      {"TObjectPtr", {1, false}, false, ClassOrder},
      {"TWeakObjectPtr", {1, false}, false, ClassOrder},
      {"TSoftObjectPtr", {1, false}, false, ClassOrder},
      {"TSoftClassPtr", {1, false}, false, ClassOrder}};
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

std::optional<int64_t> engineOrder(StringRef Name, const NamedType &Cpp) {
  if (const EngineTemplate *Template = findEngineTemplate(Name))
    return Template->Order;
  if (Name == "FString" || Name == "FText" || isMathType(Name))
    return ClassOrder;
  static constexpr StringLiteral Structs[] = {"FName", "FColor", "FGuid",
                                              "FHitResult", "FGameplayTag"};
  if (is_contained(Structs, Name))
    return StructOrder;
  if (!Cpp.Type || !Cpp.Type->Alias.empty())
    return std::nullopt;
  auto IsDynamicDelegate = [&](const DelegateTemplate &Template) {
    return Template.Kind == Delegate::Dynamic && Cpp.Type->isA(Template.Name);
  };
  if (isObjectClass(*Cpp.Type) || any_of(DelegateTemplates, IsDynamicDelegate))
    return ClassOrder;
  if (Cpp.IsReflected)
    return Cpp.Type->is(CppType::Enum) ? EnumOrder : StructOrder;
  return std::nullopt;
}

} // namespace bindcheck::engine
