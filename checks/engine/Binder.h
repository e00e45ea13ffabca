// The fork's API for binding C++ to script, which looks like this:
//
//   const FAngelscriptBinds::FBind Bind_Door(EOrder::Late, [] {
//     FAngelscriptBinds::FNamespace Scope("Doors");
//     auto Door = FAngelscriptBinds::ExistingClass("UDoor");
//     Door.Method("bool Open()", METHOD(UDoor, Open));
//   });
//
// The newer binder has the same calls under other names:
//
//   const FAngelscriptBind Bind_Door(TEXT("UDoor"), Phase, [](auto &Binds) {
//     auto Door = Binds.ExistingClassForTarget("UDoor");
//     Door.Method("bool Open()", METHOD(UDoor, Open)).NoDiscard();
//   });

#ifndef BINDCHECK_ENGINE_BINDER_H
#define BINDCHECK_ENGINE_BINDER_H

#include "model/Binds.h"

namespace bindcheck::engine {

inline constexpr llvm::StringLiteral BindsClassName = "FAngelscriptBinds";
inline constexpr llvm::StringLiteral BindsHeaderName = "AngelscriptBinds.h";

/// A class whose objects run a function at start-up.
struct BindObjectClass {
  llvm::StringLiteral Name;
  /// It is a member of FAngelscriptBinds, and not a top-level class.
  bool IsNested;
  /// See BindRun.
  bool HasPhase;
};
inline constexpr BindObjectClass BindObjectClasses[] = {
    {"FBind", true, false}, {"FAngelscriptBind", false, true}};
/// It does what FBind's constructors do.
inline constexpr llvm::StringLiteral RegisterBindsFunction = "RegisterBinds";
/// While an object of this nested class lives, binds go into its namespace,
/// which takes the place of any that was open.
inline constexpr llvm::StringLiteral NamespaceClassName = "FNamespace";
/// The script engine's own call, whose namespace lasts beyond any scope.
inline constexpr llvm::StringLiteral SetNamespaceFunction =
    "SetDefaultNamespace";

/// The script engine's own calls that register a type or add to an enum. Each
/// takes the type's name, or its declaration, first.
inline constexpr llvm::StringLiteral ScriptEngineClassNames[] = {
    "asIScriptEngine", "asCScriptEngine"};
inline constexpr llvm::StringLiteral RawTypeFunctions[] = {
    "RegisterObjectType", "RegisterInterface", "RegisterEnum",
    "RegisterEnumValue",  "RegisterTypedef",   "RegisterFuncdef"};
/// How the name starts of the class that `Enum("EDoor")` returns.
inline constexpr llvm::StringLiteral EnumBinderPrefix = "FEnumBind";
/// With one of these added, a function's name is that of a version for scripts.
inline constexpr llvm::StringLiteral StandInWords[] = {
    "Script", "script", "AS",   "BP",       "K2",   "Safe", "Checked",
    "Try",    "Native", "Impl", "Internal", "Wrap", "Bind"};

inline constexpr llvm::StringLiteral OrderEnumName = "EOrder";
/// Part of the name of an FBind's parameter that takes the order as a number.
inline constexpr llvm::StringLiteral OrderParameterWord = "Order";
inline constexpr std::pair<llvm::StringLiteral, int64_t> NamedOrders[] = {
    {"Early", -100}, {"Normal", 0}, {"Late", 100}};

/// The newer binder's phases, by their numbers.
inline constexpr llvm::StringLiteral PhaseNames[] = {
    "TypeDeclarations",  "TypeInfrastructure", "ExplicitBindings",
    "GeneratedBindings", "ReflectionBindings", "PostReflectionBindings",
    "Finalization"};
/// This module declares all of the engine's types, in the first phase.
inline constexpr llvm::StringLiteral RuntimeModule = "AngelscriptRuntime";
/// What the newer binder returns for a function. Its members chain.
inline constexpr llvm::StringLiteral BoundFunctionClassName =
    "FAngelscriptBoundFunction";

inline constexpr llvm::StringLiteral FlagsClassName = "FBindFlags";
inline constexpr llvm::StringLiteral PodFlag = "bPOD";
inline constexpr llvm::StringLiteral TemplateFlag = "bTemplate";
inline constexpr llvm::StringLiteral AlignmentFlag = "Alignment";
/// The script engine's own flags, which can say the same as the first two.
inline constexpr llvm::StringLiteral ExtraFlags = "ExtraFlags";
/// What a type gets that is registered with a size and no alignment.
constexpr int64_t AlignmentOfSizedType = 8;
inline constexpr llvm::StringLiteral ScriptStructClassName = "UScriptStruct";
/// An object of one of these describes a reflected type at run time.
inline constexpr llvm::StringLiteral ReflectionClassNames[] = {
    ScriptStructClassName, "UClass", "UEnum"};

/// Its attributes are in a place that only MSVC accepts in
/// `inline AS_FORCE_LINK const FBind`, since for MSVC it has none.
inline constexpr llvm::StringLiteral ForceLinkMacro = "AS_FORCE_LINK";

/// The classes in which a declaration string can be passed.
inline constexpr llvm::StringLiteral StringClassNames[] = {"FBindString",
                                                           "FString"};

/// A function of FAngelscriptBinds that takes a declaration string.
struct BindFunction {
  llvm::StringLiteral Name;
  Bind::Kind Kind;
  /// The C++ side says nothing about the signature.
  bool IsErased;
  /// The name of a class may come before the declaration.
  bool MayNameClass = false;
};

inline constexpr BindFunction BindFunctions[] = {
    {"Method", Bind::Method, false},
    {"Constructor", Bind::Constructor, false},
    {"ImplicitConstructor", Bind::Constructor, false},
    {"Destructor", Bind::Destructor, false},
    {"Factory", Bind::Factory, false},
    {"Property", Bind::Property, false},
    {"BindGlobalFunction", Bind::GlobalFunction, false},
    {"BindGlobalVariable", Bind::GlobalVariable, false},
    {"GenericMethod", Bind::Method, true},
    {"BindMethodDirect", Bind::Method, true, true},
    {"BindGlobalGenericFunction", Bind::GlobalFunction, true},
    {"BindGlobalFunctionDirect", Bind::GlobalFunction, true},
    {"BindGlobalFunctionForTarget", Bind::GlobalFunction, false},
    {"BindGlobalVariableForTarget", Bind::GlobalVariable, false},
    {"BindMethodDirectForTarget", Bind::Method, true, true},
    {"BindGlobalGenericFunctionForTarget", Bind::GlobalFunction, true},
    {"BindGlobalFunctionDirectForTarget", Bind::GlobalFunction, true},
};

/// A function of FAngelscriptBinds that takes a type's name.
struct ClassFunction {
  llvm::StringLiteral Name;
  std::optional<Registration::Kind> Registers;
};

inline constexpr ClassFunction ClassFunctions[] = {
    {"ValueClass", Registration::Value},
    {"ReferenceClass", Registration::Reference},
    {"Enum", Registration::Enum},
    {"ExistingClass", std::nullopt},
    {"ValueClassForTarget", Registration::Value},
    {"ReferenceClassForTarget", Registration::Reference},
    {"EnumForTarget", Registration::Enum},
    {"ExistingClassForTarget", std::nullopt},
};

/// Whether a function of FAngelscriptBinds is known to register nothing that a
/// declaration string describes, though it may take a string.
inline bool registersNothing(llvm::StringRef Name) {
  for (llvm::StringRef Prefix : {"Has", "Get", "Is", "Should", "CheckFor",
                                 "Skip", "AddSkip", "Record", "Save", "Load"})
    if (Name.starts_with(Prefix))
      return true;
  return Name.contains("PreviousB") || Name == "AddFunctionEntry" ||
         Name == "RegisterFunctionBindingForTarget";
}

/// Its static functions take a binder, and only note how its last bind is
/// called from generated C++.
inline constexpr llvm::StringLiteral NativeFormClassName =
    "FScriptFunctionNativeForm";
/// Its functions only attach text to a bind.
inline constexpr llvm::StringLiteral DocumentationClassName =
    "FAngelscriptDocs";

/// Whether a function of this name may tell if a script type is registered, as
/// `GetTypeInfo`, `GetTypeIdByDecl` and `GetByAngelscriptTypeName` do.
inline bool mayLookUpType(llvm::StringRef Name) {
  return Name.contains("Type");
}

/// These make the engine pass a hidden parameter: the first two to the bind
/// before them, and the newer binder's to the bind that they are called on.
inline constexpr llvm::StringLiteral MetadataFunctions[] = {
    "PreviousBindPassScriptFunctionAsFirstParam",
    "PreviousBindPassScriptObjectTypeAsFirstParam",
    "PassScriptFunctionAsFirstParam", "PassScriptObjectTypeAsFirstParam"};
/// How the name of a modifier starts that changes the C++ signature.
inline constexpr llvm::StringLiteral MetadataModifierPrefix = "Pass";
/// How a message names those.
inline constexpr llvm::StringLiteral MetadataFunctionPattern =
    "PreviousBindPass...AsFirstParam()";
inline constexpr llvm::StringLiteral MetadataModifierPattern =
    "Pass...AsFirstParam()";
/// It binds a function whose declaration differs from the C++ on purpose.
inline constexpr llvm::StringLiteral TemplateCallbackFunction =
    "TemplateCallback";
/// Newer versions of the fork wrap the bound function in a call of this.
inline constexpr llvm::StringLiteral ThunkFunction = "GetThunk";
/// Parts of the names of the macros that pick an overload with a cast.
inline constexpr llvm::StringLiteral CastMacroWords[] = {"METHODPR", "FUNCPR"};

/// The only script functions that can be overloaded by their result.
inline constexpr llvm::StringLiteral ConversionOperators[] = {
    "opConv", "opImplConv", "opCast", "opImplCast"};

} // namespace bindcheck::engine

#endif
