// The fork's static JIT, which writes C++ for the calls that scripts make. It
// calls a bind by name if that has a native form:
//
//   Door.Method("bool Open()", METHOD(UDoor, Open));      // Object->Open()
//   Coin.Constructor("void f(int Value)", [](FCoin *, int32) { ... });
//   SCRIPT_NATIVE_CONSTRUCTOR(Coin, "FCoin");    // new (Object) FCoin(Value)
//
// Otherwise it casts the function's address to the script's signature.

#ifndef BINDCHECK_ENGINE_STATICJIT_H
#define BINDCHECK_ENGINE_STATICJIT_H

#include "model/Packaging.h"
#include <optional>

namespace bindcheck::engine {

/// Where this is 0, or both platforms are, the macros give no native forms.
inline constexpr llvm::StringLiteral JitSwitchMacro = "AS_CAN_GENERATE_JIT";
inline constexpr llvm::StringLiteral JitPlatformMacros[] = {"PLATFORM_WINDOWS",
                                                            "PLATFORM_LINUX"};

/// The form that a function of FScriptFunctionNativeForm, or a modifier of the
/// newer binder, gives to a bind. Nothing if it gives none.
std::optional<NativeForm::Kind> nativeFormOf(llvm::StringRef Function);

/// Whether it keeps scripts from ever calling a bind, whose form is then Other.
bool compilesOut(llvm::StringRef Function);

inline constexpr llvm::StringLiteral TemplatedSuffix = "_Template";

/// Whether it is the name of a class that owns the characters it hands out.
bool ownsCharacters(llvm::StringRef ClassName);

/// Whether a macro only asserts or logs.
bool isDiagnosticMacro(llvm::StringRef Name);

/// The calls that add an FAngelscriptType to the second registry.
inline constexpr llvm::StringLiteral TypeEntryClassName = "FAngelscriptType";
inline constexpr llvm::StringLiteral TypeEntryFunctions[] = {
    "Register", "RegisterTypeForTarget"};
inline constexpr llvm::StringLiteral EntryNameFunction =
    "GetAngelscriptTypeName";
/// It gives the type a C++ name by setting the field.
inline constexpr llvm::StringLiteral CppFormFunction = "GetCppForm";
inline constexpr llvm::StringLiteral CppFormField = "CppType";

/// Whether the JIT has a C++ name for a type of the engine that has no
/// reflection macro of its own.
bool hasCppName(llvm::StringRef ScriptName);

/// Whether it has one for an instance of this template, given that it has one
/// for each argument.
bool namesInstancesOf(llvm::StringRef Template);
/// These have one only if their key can be hashed.
inline constexpr llvm::StringLiteral HashedTemplates[] = {"TMap", "TSet"};

} // namespace bindcheck::engine

#endif
