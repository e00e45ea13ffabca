// The fork's API for binding C++ to script, which looks like this:
//
//   const FAngelscriptBinds::FBind Bind_Door(EOrder::Late, [] {
//     FAngelscriptBinds::FNamespace Scope("Doors");
//     auto Door = FAngelscriptBinds::ExistingClass("UDoor");
//     Door.Method("bool Open()", METHOD(UDoor, Open));
//   });

#ifndef BINDCHECK_ENGINE_BINDER_H
#define BINDCHECK_ENGINE_BINDER_H

#include "model/Binds.h"

namespace bindcheck::engine {

inline constexpr llvm::StringLiteral BindsClassName = "FAngelscriptBinds";
/// An object of this nested class runs its function at start-up.
inline constexpr llvm::StringLiteral FBindClassName = "FBind";
/// While an object of this nested class lives, binds go into its namespace.
inline constexpr llvm::StringLiteral NamespaceClassName = "FNamespace";
/// The script engine's own call, whose namespace lasts beyond any scope.
inline constexpr llvm::StringLiteral SetNamespaceFunction =
    "SetDefaultNamespace";

inline constexpr llvm::StringLiteral OrderEnumName = "EOrder";
/// Part of the name of an FBind's parameter that takes the order as a number.
inline constexpr llvm::StringLiteral OrderParameterWord = "Order";
inline constexpr std::pair<llvm::StringLiteral, int64_t> NamedOrders[] = {
    {"Early", -100}, {"Normal", 0}, {"Late", 100}};

/// The class that keeps a narrow literal as it is.
inline constexpr llvm::StringLiteral BindStringClassName = "FBindString";
/// The classes in which a declaration string can be passed.
inline constexpr llvm::StringLiteral StringClassNames[] = {BindStringClassName,
                                                           "FString"};

/// A function of FAngelscriptBinds that takes a declaration string.
struct BindFunction {
  llvm::StringLiteral Name;
  Bind::Kind Kind;
  /// The C++ side says nothing about the signature.
  bool IsErased;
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
    {"BindMethodDirect", Bind::Method, true},
    {"BindGlobalGenericFunction", Bind::GlobalFunction, true},
    {"BindGlobalFunctionDirect", Bind::GlobalFunction, true},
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
};

/// Whether the name of one of those functions is a single word, as `Method` is,
/// which other code is bound to use too. `ValueClass` is not.
inline bool isEverydayWord(llvm::StringRef Name) {
  return Name.drop_front().lower() == Name.drop_front();
}

/// These make the engine pass the bind before them a hidden parameter.
inline constexpr llvm::StringLiteral MetadataFunctions[] = {
    "PreviousBindPassScriptFunctionAsFirstParam",
    "PreviousBindPassScriptObjectTypeAsFirstParam"};
/// How a message names those.
inline constexpr llvm::StringLiteral MetadataFunctionPattern =
    "PreviousBindPass...AsFirstParam()";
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
