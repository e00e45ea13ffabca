// What the engine's C++ types hold, where their names tell more than their
// kind.

#ifndef BINDCHECK_SCRIPT_LAYOUT_H
#define BINDCHECK_SCRIPT_LAYOUT_H

#include "model/CppType.h"

namespace bindcheck::script {

/// The enum itself, the E of TEnumAsByte<E>, or null.
const CppType *enumIn(const CppType &Type);

/// The bytes in an integer, a bool or an enum; zero for anything else.
uint32_t integerWidth(const CppType &Type);

/// Whether it is TObjectPtr, TSubclassOf or the like.
bool isObjectPointerTemplate(const CppType &Type);

/// Whether a class may hold just one pointer.
bool isPointerSized(const CppType &Type);

/// Whether it stands for memory of any type, as `void*` does, or for one of the
/// script engine's own objects.
bool isErased(const CppType &Type);

/// Whether it is the untyped form of a template, as FScriptArray is of TArray.
bool isErasedTemplate(const CppType &Type, llvm::StringRef TemplateName);

} // namespace bindcheck::script

#endif
