// What the type names in declaration strings mean in C++.

#ifndef BINDCHECK_MODEL_NAMESCOPE_H
#define BINDCHECK_MODEL_NAMESCOPE_H

#include "model/CppType.h"
#include "llvm/ADT/StringMap.h"

namespace bindcheck {

/// Whether the engine registers a C++ type by itself, through reflection.
enum class Exposure : uint8_t {
  /// It may well, or the header was not read for this.
  Likely,
  /// It has no reflection macro, but a `noexport` copy elsewhere may have one.
  Doubtful,
  NotReflected,
  /// A USTRUCT with nothing in it that Blueprints or the editor can see.
  BareStruct,
};

/// What a script name finds when it is looked up as a C++ name.
struct NamedType {
  /// Null for a template, and for a name that finds no type.
  const CppType *Type = nullptr;
  bool IsTemplate = false;
  /// Declared after USTRUCT or UENUM. Reading that costs time, so it is known
  /// only for names used so early that it matters.
  bool IsReflected = false;
  Exposure ToScript = Exposure::Likely;
  /// As IsReflected, but known wherever the header was read for ToScript.
  bool HasReflectionMacro = false;

  template <typename Archive> void transfer(Archive &A) {
    A(Type, IsTemplate, IsReflected, ToScript, HasReflectionMacro);
  }
};

/// The names used by the binds of one C++ scope.
using NameScope = llvm::StringMap<NamedType>;

} // namespace bindcheck

#endif
