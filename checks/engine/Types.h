// The script types that the engine itself registers.

#ifndef BINDCHECK_ENGINE_TYPES_H
#define BINDCHECK_ENGINE_TYPES_H

#include "model/NameScope.h"
#include "script/Parser.h"
#include <optional>

namespace bindcheck::engine {

/// The highest order at which the engine registers a reflected type.
constexpr int64_t LastReflectedOrder = -99;
/// It registers a few by hand as late as this.
constexpr int64_t LastEngineOrder = 100;

inline constexpr llvm::StringLiteral CharacterAlias = "TCHAR";
/// An enum in the old style is `namespace EFoo { enum Type { ... }; }`, and
/// script calls it `EFoo`.
inline constexpr llvm::StringLiteral OldEnumName = "Type";
inline constexpr char EnumPrefix = 'E';
/// The engine adds a last value with such a name to each reflected enum.
inline constexpr llvm::StringLiteral EnumEndSuffix = "_MAX";
/// Script's `FOnHit__Door` is the delegate FOnHit inside ADoor, UDoor or so on.
inline constexpr llvm::StringLiteral NestedDelegateSeparator = "__";
inline constexpr llvm::StringLiteral ClassPrefixes[] = {"U", "A", "F", "I", ""};
/// What the binds of a template call its type parameters.
inline constexpr llvm::StringLiteral TemplateParameterNames[] = {"T", "K", "V"};

struct EngineTemplate {
  llvm::StringLiteral Name;
  script::TemplateShape Shape;
  /// It holds values of its arguments, and not a pointer to one.
  bool HoldsValues;
  int64_t Order;
};

const EngineTemplate *findEngineTemplate(llvm::StringRef Name);

/// Parses a declaration string, knowing the engine's templates.
script::Declaration parseDeclaration(llvm::StringRef Text, script::Form As,
                                     llvm::BumpPtrAllocator &Arena);

/// The order at which the engine registers the type, if it does.
std::optional<int64_t> engineOrder(llvm::StringRef Name, const NamedType &Cpp);

/// Whether every version of the fork has the type, whatever its specifiers say.
bool isAlwaysRegistered(llvm::StringRef Name);
std::vector<llvm::StringRef> alwaysRegisteredNames();

/// Whether a reflected type, or one of the fork's own, could have this name.
/// An enum needs no prefix, but cannot be given members as a class can.
bool mayBeEngineName(llvm::StringRef Name, bool IsClass);

/// Whether the fork registers each dynamic delegate as this C++ type.
bool standsForDynamicDelegates(const CppType &Type);

/// \p Name has no prefix. \p Class is the C++ class around it, if any.
std::string scriptNameOfDelegate(llvm::StringRef Name, llvm::StringRef Class);

/// The names under which the engine may register \p Type by itself, the most
/// likely first.
llvm::SmallVector<std::string, 2> possibleScriptNames(const CppType &Type);

/// Script's `FJsonObject` is not the C++ class of that name, but one that is
/// private to the fork. Returns that class, or null for any other name.
const CppType *privateClassFor(llvm::StringRef Name);

/// Whether the class is a UObject. If it is only declared, its prefix decides,
/// since UnrealHeaderTool enforces that.
bool isObjectClass(const CppType &Class);

/// The types whose values stand for a class, and the functions that test an
/// object's class without such a value.
inline constexpr llvm::StringLiteral ClassValueTypes[] = {
    "UClass", "TSubclassOf", "TSoftClassPtr"};
inline constexpr llvm::StringLiteral ClassTests[] = {
    "IsA", "Cast", "CastChecked", "ExactCast"};

/// Whether it can be the metadata: the function or type object that the engine
/// passes after self when a bind asks for it.
bool isMetadata(const CppType &Type);

/// Whether it is the one parameter in which a generic function gets all of its
/// arguments.
bool isGenericCall(const CppType &Type);

/// Whether the name has the prefix of a struct or an enum.
bool hasValuePrefix(llvm::StringRef Name);

/// Whether the name has the prefix of a UObject or an actor.
bool hasObjectPrefix(llvm::StringRef Name);

} // namespace bindcheck::engine

#endif
