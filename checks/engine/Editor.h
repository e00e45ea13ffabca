// The code that only the editor has, and how a bind says that it is such.

#ifndef BINDCHECK_ENGINE_EDITOR_H
#define BINDCHECK_ENGINE_EDITOR_H

#include "llvm/ADT/StringRef.h"

namespace bindcheck::engine {

/// They are 0 in a packaged game.
inline constexpr llvm::StringLiteral EditorMacros[] = {
    "WITH_EDITOR", "WITH_EDITORONLY_DATA", "UE_EDITOR"};

/// The first marks the bind before it. The second is the newer binder's.
inline constexpr llvm::StringLiteral EditorOnlyFunction =
    "SetPreviousBindIsEditorOnly";
inline constexpr llvm::StringLiteral EditorOnlyModifier = "EditorOnly";

/// A .uproject or .uplugin stands beside this folder, and lists its modules.
inline constexpr llvm::StringLiteral ModulesFolder = "Source";
inline constexpr llvm::StringLiteral DescriptorExtensions[] = {".uplugin",
                                                               ".uproject"};
/// The types of module that no packaged game has.
inline constexpr llvm::StringLiteral EditorModuleTypes[] = {
    "Editor", "EditorNoCommandlet", "EditorAndProgram", "UncookedOnly",
    "Developer"};

/// A class whose header has one of these in its path may be editor-only to the
/// fork, whatever a descriptor says.
inline constexpr llvm::StringLiteral EditorFolders[] = {
    "/Source/Editor/", "/Plugins/Editor/", "/Source/AngelscriptEditor/",
    "/Engine/Source/Developer/"};

} // namespace bindcheck::engine

#endif
