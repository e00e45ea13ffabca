// What UnrealBuildTool and UnrealHeaderTool generate, and what they look for.

#ifndef BINDCHECK_ENGINE_BUILDTOOLS_H
#define BINDCHECK_ENGINE_BUILDTOOLS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace bindcheck::engine {

/// UnrealHeaderTool reads a header only if a line starts with one of these.
inline constexpr llvm::StringLiteral ReflectionMacros[] = {
    "UCLASS", "USTRUCT", "UENUM", "UINTERFACE", "UDELEGATE"};
/// The macros that mark a member of a reflected type.
inline constexpr llvm::StringLiteral MemberMacros[] = {"UPROPERTY",
                                                       "UFUNCTION"};
inline constexpr llvm::StringLiteral StructMacro = "USTRUCT";
inline constexpr llvm::StringLiteral EnumMacro = "UENUM";
inline constexpr llvm::StringLiteral InterfaceMacro = "UINTERFACE";
inline constexpr llvm::StringLiteral PropertyMacro = "UPROPERTY";
/// The tool reads no other headers.
inline constexpr llvm::StringLiteral ReflectedHeaderExtension = ".h";
/// With this specifier, a reflected declaration describes a type that is
/// defined elsewhere.
inline constexpr llvm::StringLiteral NoExportSpecifier = "noexport";
/// Where this macro is defined, the code is meant for UnrealHeaderTool.
inline constexpr llvm::StringLiteral ClassMacro = "UCLASS";
inline constexpr llvm::StringLiteral GeneratedBodyPrefix = "GENERATED_";
/// The functions that the tool gives to a reflected struct and class.
inline constexpr llvm::StringLiteral StaticStructFunction = "StaticStruct";
inline constexpr llvm::StringLiteral StaticClassFunction = "StaticClass";

/// `#include MACRO(Door)` includes "Door.gen.cpp".
inline constexpr llvm::StringLiteral InlineGeneratedMacro =
    "UE_INLINE_GENERATED_CPP_BY_NAME";
inline constexpr llvm::StringLiteral GeneratedSourceSuffix = ".gen.cpp";
inline constexpr llvm::StringLiteral GeneratedHeaderSuffix = ".generated.h";

/// Generated code has a function for each reflected type, with a name such as
/// `Z_Construct_UClass_ADoor` or `Z_Construct_UEnum_Game_EMode`.
inline constexpr llvm::StringLiteral ConstructorPrefix = "Z_Construct_U";
inline constexpr llvm::StringLiteral ConstructorSuffixes[] = {"_Statics",
                                                              "_NoRegister"};
inline constexpr llvm::StringLiteral DelegateSignatureSuffix =
    "__DelegateSignature";
/// In the table of an enum's values, it comes before each enumerator.
inline constexpr llvm::StringLiteral EnumValueMarker = "(int64)";
/// A generated header defines this, and has a type's name after one of these.
inline constexpr llvm::StringLiteral FileIdMacro = "CURRENT_FILE_ID";
inline constexpr llvm::StringLiteral GeneratedTypeMarkers[] = {
    "StaticClass<", "StaticStruct<", "StaticEnum<", "DECLARE_CLASS(",
    "DECLARE_CLASS2("};

/// A reflected declaration expands a macro of the generated header, which is
/// named for its line, such as `FID_Door_h_12_GENERATED_BODY`. This gives how
/// that name ends for a use of the macro \p Name, `_LEGACY` aside, or nothing.
llvm::StringRef lineMacroSuffixOf(llvm::StringRef Name);
/// Matches such a name, with groups for its start, its line and its suffix.
inline constexpr llvm::StringLiteral LineMacroPattern =
    "([A-Za-z0-9_]+_)([0-9]+)(_PROLOG|_GENERATED_BODY|_DELEGATE)";

/// Whether the tool reads the code under an `#if` that starts with \p Term.
bool isKnownCondition(llvm::StringRef Term);

/// Whether the tool takes this name for a macro's. After any other, it skips to
/// the next semicolon.
bool looksLikeMacro(llvm::StringRef Name);

/// Whether a specifier of a USTRUCT or its UPROPERTY may make the fork register
/// the struct.
bool mayExposeStruct(llvm::StringRef Specifier);

/// A word in a reflection macro.
struct Specifier {
  llvm::StringRef Word;
  /// It stands outside `meta=(...)` with no value, or has the value `true`.
  bool IsTrue = false;
};

/// Whether they keep the macro's type from scripts.
bool optsOutOfScript(llvm::StringRef Macro,
                     llvm::ArrayRef<Specifier> Specifiers);
/// What the specifiers of a USTRUCT settle: whether the fork binds the struct.
/// The first of these that it has counts. With none, its properties decide.
inline constexpr std::pair<llvm::StringLiteral, bool> StructSpecifiers[] = {
    {"ForceAngelscriptBind", true},
    {"NoAutoAngelscriptBind", false},
    {"NotInAngelscript", false},
    {"BlueprintType", true},
    {"NotBlueprintType", false}};
/// A property with one of these has its struct bound.
inline constexpr llvm::StringLiteral ExposingPropertySpecifiers[] = {
    "EditAnywhere",      "EditDefaultsOnly",    "EditInstanceOnly",
    "VisibleAnywhere",   "VisibleDefaultsOnly", "VisibleInstanceOnly",
    "BlueprintReadOnly", "BlueprintReadWrite",  "BlueprintAssignable"};

/// "Weapon.generated.h" for "Source/Weapon.h".
std::string generatedHeaderOf(llvm::StringRef Path);

/// Whether a file of this name is one that other files include.
bool isHeaderPath(llvm::StringRef Path);

/// Whether the absolute \p Path lies below a folder Engine/Source. The modules
/// there cannot depend on a plugin or a game.
bool isBelowEngineSource(llvm::StringRef Path);

/// Whether it is a generated file that includes source files: UnrealBuildTool's
/// `Module.<Name>[.N].cpp`, or CMake's `unity_N_cxx.cxx`.
bool isUnityFile(llvm::StringRef Path);

// Where a build leaves what. A root is the project, a plugin or the engine.

/// Below a root. Every command runs in the engine's.
inline constexpr llvm::StringLiteral SourceFolder = "Source";
inline constexpr llvm::StringLiteral IntermediateFolder = "Intermediate";
/// In the intermediate folder, or in a folder of that, such as `External`.
inline constexpr llvm::StringLiteral BuildFolder = "Build";
/// A module's build folder has this one for the editor's "compile this file".
inline constexpr llvm::StringLiteral SingleFileFolder = "SingleFile";
inline constexpr llvm::StringLiteral PluginExtension = ".uplugin";
inline constexpr llvm::StringLiteral ProjectExtension = ".uproject";
/// Plugins lie at any depth below these folders of the project or the engine.
inline constexpr llvm::StringLiteral PluginFolders[] = {"Plugins", "Mods",
                                                        "Platforms"};
/// A module is a folder with such a file, which is named after it.
inline constexpr llvm::StringLiteral ModuleRulesSuffix = ".Build.cs";
/// A folder with this file is not built.
inline constexpr llvm::StringLiteral IgnoreMarker = ".ubtignore";
inline constexpr llvm::StringLiteral ManifestExtension = ".uhtmanifest";
/// The manifest's lists of a module's reflected headers.
inline constexpr llvm::StringLiteral ManifestHeaderLists[] = {
    "ClassesHeaders", "PublicHeaders", "InternalHeaders", "PrivateHeaders"};
/// It is part of the names of the fork's plugin and modules.
inline constexpr llvm::StringLiteral ForkWord = "Angelscript";
inline constexpr llvm::StringLiteral NonUnitySuffix = "NU";
inline constexpr llvm::StringLiteral Configurations[] = {
    "Debug", "DebugGame", "Development", "Test", "Shipping"};
inline constexpr llvm::StringLiteral EditorApp = "UnrealEditor";

/// The name under which targets of one kind share their compiles, going by the
/// usual ends of their names: "UnrealEditor" for "GameEditor".
llvm::StringRef sharedAppOf(llvm::StringRef Target);

/// "Door.cpp.o" or "Door.cpp.obj", for the name of the response file that
/// compiles it. Empty for any other file.
llvm::StringRef objectOfResponseFile(llvm::StringRef Name);

inline constexpr llvm::StringLiteral BinariesFolder = "Binaries";
inline constexpr llvm::StringLiteral ReceiptExtension = ".target";
inline constexpr llvm::StringLiteral TargetRulesSuffix = ".Target.cs";

/// Where a build that succeeded leaves its receipt, from the project's folder.
std::string receiptOf(llvm::StringRef Target, llvm::StringRef Platform,
                      llvm::StringRef Configuration);

/// Whether a target builds a module of this type in a descriptor. It is left
/// open where more decides than whether the target is an editor.
std::optional<bool> buildsModuleType(llvm::StringRef Type, bool IsEditor);

/// Whether the response file of this name lists a module's objects.
bool isLinkResponseFile(llvm::StringRef Name);

/// Where the command that precompiles \p Header may be.
std::vector<std::string> pchResponseFilesOf(llvm::StringRef Header, bool IsCl);

/// Whether a build for \p Platform leaves out the sources in a folder of this
/// name, as one for Linux does those in `Windows`.
bool isOtherPlatformFolder(llvm::StringRef Name, llvm::StringRef Platform);

/// Whether \p Path, which has forward slashes, is among the outputs of the mode
/// GenerateClangDatabase.
bool isInDatabaseFolder(llvm::StringRef Path);

/// Whether UnrealHeaderTool writes the file of this name.
bool isGeneratedFile(llvm::StringRef Name);

} // namespace bindcheck::engine

#endif
