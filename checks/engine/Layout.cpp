#include "engine/Layout.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::engine {

const CppType *enumIn(const CppType &Type) {
  if (Type.is(CppType::Enum))
    return &Type;
  if (Type.Name == "TEnumAsByte" && Type.Arguments.size() == 1)
    return Type.Arguments.front();
  return nullptr;
}

uint32_t integerWidth(const CppType &Type) {
  if (Type.is(CppType::Record))
    return enumIn(Type) ? 1 : 0;
  bool IsInteger = Type.is(CppType::Integer) || Type.is(CppType::Bool) ||
                   Type.is(CppType::Enum);
  return IsInteger ? Type.Size : 0;
}

bool isObjectPointerTemplate(const CppType &Type) {
  return !Type.Arguments.empty() &&
         (holdsOnePointer(Type.Name) || Type.Name == WeakPtrName);
}

bool holdsOnePointer(StringRef TemplateName) {
  return TemplateName == "TSubclassOf" || TemplateName == ObjectPtrName;
}

const CppType *objectPtrTarget(const CppType &Type) {
  return Type.Name == ObjectPtrName && !Type.Arguments.empty()
             ? Type.Arguments.front()
             : nullptr;
}

bool changesLayout(StringRef Allocator) {
  const StringRef Name = Allocator.split('<').first;
  return Name.contains("Allocator") &&
         (Name.contains("Inline") || Name.contains("Fixed") ||
          Name.contains("MemStack") || Allocator.contains("Allocator<64"));
}

bool isMoreThanNumber(const CppType &Class) {
  static constexpr StringLiteral Names[] = {
      "FString", "FText",   "FName",    "UObject", "TArray",    "TMap",
      "TSet",    "TVector", "TRotator", "TQuat",   "TTransform"};
  return any_of(Names, [&](StringRef Name) { return Class.isA(Name); });
}

bool isTextOrBytes(const CppType &Pointee) {
  return Pointee.is(CppType::Void) ||
         (Pointee.is(CppType::Integer) &&
          (Pointee.Name == ByteName || Pointee.Name.contains("char")));
}

bool isPointerSized(const CppType &Type) {
  if (!Type.is(CppType::Record))
    return false;
  if (isObjectPointerTemplate(Type) || Type.Size)
    return isObjectPointerTemplate(Type) || Type.Size == 8;
  return !Type.HasKnownBases || Type.Name.contains("Ptr") ||
         Type.Name.contains("Ref") || Type.Name.contains("Handle");
}

bool isErased(const CppType &Type) {
  const CppType &Inner = Type.Pointee ? *Type.Pointee : Type;
  if (Inner.is(CppType::Opaque))
    return true;
  if (!Type.isIndirect())
    return false;
  StringRef Prefix = Inner.Name.take_front(3);
  return Inner.is(CppType::Void) || Prefix == "asC" || Prefix == "asI" ||
         (Inner.is(CppType::Pointer) && isErased(Inner));
}

bool isErasedTemplate(const CppType &Type, StringRef TemplateName) {
  if (!Type.is(CppType::Record) || !Type.Arguments.empty())
    return false;
  StringRef Stem = TemplateName.drop_front();
  return Type.Name.contains("Script") || Type.Name.contains(Stem) ||
         (Stem.contains("Ptr") && Type.Name.contains("Ptr"));
}

} // namespace bindcheck::engine
