// The names in Unreal and the fork by which binds are recognised.

#ifndef BINDCHECK_MODEL_KNOWNNAMES_H
#define BINDCHECK_MODEL_KNOWNNAMES_H

#include "model/Binds.h"

namespace bindcheck {

inline constexpr llvm::StringLiteral BindsClassName = "FAngelscriptBinds";
inline constexpr llvm::StringLiteral HandleTypeName = "FDelegateHandle";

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

/// A template that delegates are instances of, or derive from.
struct DelegateTemplate {
  llvm::StringLiteral Name;
  Delegate::Kind Kind;
  bool IsMulticast;
};

inline constexpr DelegateTemplate DelegateTemplates[] = {
    {"TDelegate", Delegate::Native, false},
    {"TMulticastDelegate", Delegate::Native, true},
    {"TBaseDynamicDelegate", Delegate::Dynamic, false},
    {"TDynamicDelegate", Delegate::Dynamic, false},
    {"TBaseDynamicMulticastDelegate", Delegate::Dynamic, true},
    {"TDynamicMulticastDelegate", Delegate::Dynamic, true},
    {"TSparseDynamicDelegate", Delegate::Dynamic, true}};

/// The delegate functions that hold a lambda with no weak owner.
inline constexpr llvm::StringLiteral LambdaFunctions[] = {
    "BindLambda", "AddLambda", "CreateLambda"};

/// How the name of a delegate macro ends, by its number of parameters.
inline constexpr llvm::StringLiteral CountSuffixes[] = {"",
                                                        "_OneParam",
                                                        "_TwoParams",
                                                        "_ThreeParams",
                                                        "_FourParams",
                                                        "_FiveParams",
                                                        "_SixParams",
                                                        "_SevenParams",
                                                        "_EightParams",
                                                        "_NineParams"};

inline constexpr llvm::StringLiteral MulticastPrefix = "MULTICAST_";

/// One of the forty macros.
struct MacroShape {
  bool IsMulticast = false;
  bool IsBind = false;
  unsigned Count = 0;

  std::string name(llvm::StringRef Stem) const;
  static std::optional<MacroShape> parse(llvm::StringRef Name,
                                         llvm::StringRef Stem);
  static std::vector<MacroShape> all();
};

/// A C++ name without its scope.
inline llvm::StringRef lastPart(llvm::StringRef Name) {
  return Name.substr(Name.rfind(':') + 1);
}

/// Whether a file of this name is one that other files include.
bool isHeaderPath(llvm::StringRef Path);

} // namespace bindcheck

#endif
