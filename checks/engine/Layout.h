// What the engine's C++ types hold, where their names tell more than their
// kind.

#ifndef BINDCHECK_ENGINE_LAYOUT_H
#define BINDCHECK_ENGINE_LAYOUT_H

#include "model/CppType.h"

namespace bindcheck::engine {

/// The enum itself, the E of TEnumAsByte<E>, or null.
const CppType *enumIn(const CppType &Type);

/// The bytes in an integer, a bool or an enum; zero for anything else.
uint32_t integerWidth(const CppType &Type);

/// Whether it is TObjectPtr, TSubclassOf or the like.
bool isObjectPointerTemplate(const CppType &Type);

/// Whether the template of this name has the very bytes of a raw pointer.
bool holdsOnePointer(llvm::StringRef TemplateName);

/// The UFoo of `TObjectPtr<UFoo>`; null for any other type.
const CppType *objectPtrTarget(const CppType &Type);

inline constexpr llvm::StringLiteral ObjectPtrName = "TObjectPtr";
/// It holds an index, and not an address.
inline constexpr llvm::StringLiteral WeakPtrName = "TWeakObjectPtr";
inline constexpr llvm::StringLiteral StrongPtrName = "TStrongObjectPtr";
/// Classes that tell whether an object lives, or keep it alive.
inline constexpr llvm::StringLiteral GuardClassNames[] = {
    WeakPtrName, "FWeakObjectPtr", StrongPtrName};
/// These give a class default object, which lives as long as its class.
inline constexpr llvm::StringLiteral DefaultObjectFunctions[] = {
    "GetDefault", "GetMutableDefault", "GetDefaultObject"};
/// The bytes of the register in which script gets a number or an address back.
constexpr uint32_t ResultRegisterSize = 8;
/// Functions whose result refers to the same object as their argument.
inline constexpr llvm::StringLiteral SameObjectFunctions[] = {
    "MakeWeakObjectPtr", "Cast", "CastChecked"};
/// Binds use a pointer to this for memory of any type.
inline constexpr llvm::StringLiteral ByteName = "uint8";

/// Templates whose destructor does no more than their arguments' do.
inline constexpr llvm::StringLiteral InPlaceTemplateNames[] = {"TOptional",
                                                               "TVariant"};

/// Whether a container with the allocator of this full name keeps its elements
/// in another way than script's containers do.
bool changesLayout(llvm::StringRef Allocator);

/// Whether the class is known to be no mere number in a struct.
bool isMoreThanNumber(const CppType &Class);

/// Whether a pointer to it stands for a string or a buffer, and not for one
/// value.
bool isTextOrBytes(const CppType &Pointee);

/// Whether a class may hold just one pointer.
bool isPointerSized(const CppType &Type);

/// Whether it stands for memory of any type, as `void*` does, or for one of the
/// script engine's own objects.
bool isErased(const CppType &Type);

/// Whether it is the untyped form of a template, as FScriptArray is of TArray.
bool isErasedTemplate(const CppType &Type, llvm::StringRef TemplateName);

} // namespace bindcheck::engine

#endif
