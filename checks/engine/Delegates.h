// Unreal's delegates, and the macros that wrap them for script.

#ifndef BINDCHECK_ENGINE_DELEGATES_H
#define BINDCHECK_ENGINE_DELEGATES_H

#include "model/Wrappers.h"

namespace bindcheck::engine {

/// What adding a callback to a multicast delegate returns.
inline constexpr llvm::StringLiteral HandleTypeName = "FDelegateHandle";

/// A template that delegates are instances of, or derive from.
struct DelegateTemplate {
  llvm::StringLiteral Name;
  Delegate::Kind Kind;
  bool IsMulticast;
};

inline constexpr DelegateTemplate DelegateTemplates[] = {
    {"TDelegate", Delegate::Native, false},
    {"TMulticastDelegate", Delegate::Native, true},
    {"TDelegateRegistration", Delegate::Native, false},
    {"TMulticastDelegateRegistration", Delegate::Native, true},
    {"TBaseDynamicDelegate", Delegate::Dynamic, false},
    {"TDynamicDelegate", Delegate::Dynamic, false},
    {"TBaseDynamicMulticastDelegate", Delegate::Dynamic, true},
    {"TDynamicMulticastDelegate", Delegate::Dynamic, true},
    {"TSparseDynamicDelegate", Delegate::Dynamic, true}};

/// Whether the type is a delegate of that kind, or derives from one.
bool isDelegate(const CppType &Type, Delegate::Kind Kind);

/// The functions that take a callback with no weak owner.
inline constexpr llvm::StringLiteral LambdaFunctions[] = {
    "BindLambda",          "AddLambda", "CreateLambda", "SetTimer",
    "SetTimerForNextTick", "AddRaw",    "BindRaw"};
inline constexpr llvm::StringLiteral TimerPrefix = "SetTimer";
inline constexpr llvm::StringLiteral RawSuffix = "Raw";

/// The functions that end a callback which is named by its handle.
inline constexpr llvm::StringLiteral RemoveByHandleFunctions[] = {"Remove",
                                                                  "ClearTimer"};
/// Those that end any callback of their delegate.
inline constexpr llvm::StringLiteral ClearFunctions[] = {"Clear", "Unbind"};
/// It ends the callbacks that have an owner, which a plain lambda has not.
inline constexpr llvm::StringLiteral RemoveByOwnerFunction = "RemoveAll";

/// Part of the name of every class that has those functions.
inline constexpr llvm::StringLiteral DelegateWord = "Delegate";
inline constexpr llvm::StringLiteral TimerManagerWord = "TimerManager";
/// An object of these classes takes its timers with it when it dies.
inline constexpr llvm::StringLiteral TimerOwnerNames[] = {"UWorld",
                                                          "UGameInstance"};
/// An object of this class lives until the program ends.
inline constexpr llvm::StringLiteral ModuleClassName = "IModuleInterface";
inline constexpr llvm::StringLiteral WeakTimerFunction =
    "FTimerDelegate::CreateWeakLambda";
/// `BindLambda` becomes `BindWeakLambda` to take an owner.
inline constexpr llvm::StringLiteral LambdaSuffix = "Lambda";
inline constexpr llvm::StringLiteral WeakLambdaSuffix = "WeakLambda";

inline constexpr llvm::StringLiteral DynamicMacroPrefix = "DECLARE_DYNAMIC_";
/// The macro that declares a twin, before its count suffix.
inline constexpr llvm::StringLiteral TwinMacro = "DECLARE_DYNAMIC_DELEGATE";

/// How the names start of the two variables that DIRECT_DELEGATE declares.
inline constexpr llvm::StringLiteral DirectDelegatePrefixes[] = {
    "DirectDelegateType_", "DirectDelegateMethods_"};
/// DIRECT_DELEGATE_TYPE specializes this variable template of this namespace.
inline constexpr llvm::StringLiteral DirectDelegateNamespace =
    "DirectDelegatePrivate";
inline constexpr llvm::StringLiteral GivenNameTemplate = "GivenName";
/// Part of the name of a delegate's macro whose first argument is the result.
inline constexpr llvm::StringLiteral ResultMacroWord = "_RetVal";
/// The FBinds with which both of our headers register FDelegateHandle.
inline constexpr llvm::StringLiteral HandleBindPrefixes[] = {
    "DirectDelegatePrivate::Handle", "DelegateWrapperHandle"};

/// The orders at which a BIND registers its type and that type's methods.
constexpr int64_t WrapperTypeOrder = -200;
constexpr int64_t WrapperMethodsOrder = 10100;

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

/// The wrapper macros' names, and what they add to a native delegate's name,
/// unless the options say otherwise.
inline constexpr llvm::StringLiteral DefaultMacroName = "DELEGATE_WRAPPER";
inline constexpr llvm::StringLiteral DefaultDynamicSuffix = "_Dynamic";
inline constexpr llvm::StringLiteral DefaultWrapperSuffix = "Wrapper";
inline constexpr llvm::StringLiteral MulticastPrefix = "MULTICAST_";

/// What the name of a macro says: `[MULTICAST_]STEM[_BIND][_OneParam...]`.
struct MacroShape {
  bool IsMulticast = false;
  bool IsBind = false;
  unsigned Count = 0;

  std::string name(llvm::StringRef Stem) const;
  static std::optional<MacroShape> parse(llvm::StringRef Name,
                                         llvm::StringRef Stem);
  static std::vector<MacroShape> all();
};

} // namespace bindcheck::engine

#endif
