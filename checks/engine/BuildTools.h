// What UnrealBuildTool and UnrealHeaderTool generate, and what they look for.

#ifndef BINDCHECK_ENGINE_BUILDTOOLS_H
#define BINDCHECK_ENGINE_BUILDTOOLS_H

#include "llvm/ADT/StringRef.h"

namespace bindcheck::engine {

/// UnrealHeaderTool reads a header only if a line starts with one of these.
inline constexpr llvm::StringLiteral ReflectionMacros[] = {
    "UCLASS", "USTRUCT", "UENUM", "UINTERFACE", "UDELEGATE"};
/// Where this macro is defined, the code is meant for UnrealHeaderTool.
inline constexpr llvm::StringLiteral ClassMacro = "UCLASS";
inline constexpr llvm::StringLiteral GeneratedBodyPrefix = "GENERATED_";
/// The functions that the tool gives to a reflected struct and class.
inline constexpr llvm::StringLiteral StaticStructFunction = "StaticStruct";
inline constexpr llvm::StringLiteral StaticClassFunction = "StaticClass";

/// "Weapon.generated.h" for "Source/Weapon.h".
std::string generatedHeaderOf(llvm::StringRef Path);

/// Whether a file of this name is one that other files include.
bool isHeaderPath(llvm::StringRef Path);

/// Whether it is a generated file that includes source files: UnrealBuildTool's
/// `Module.<Name>[.N].cpp`, or CMake's `unity_N_cxx.cxx`.
bool isUnityFile(llvm::StringRef Path);

} // namespace bindcheck::engine

#endif
