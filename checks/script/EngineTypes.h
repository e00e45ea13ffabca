// The script types that the engine itself registers.

#ifndef BINDCHECK_SCRIPT_ENGINETYPES_H
#define BINDCHECK_SCRIPT_ENGINETYPES_H

#include "model/NameScope.h"
#include <optional>

namespace bindcheck::script {

/// The highest order at which the engine registers a type.
constexpr int64_t LastEngineOrder = -99;

struct EngineTemplate {
  llvm::StringLiteral Name;
  unsigned Arity;
  /// It cannot hold another container.
  bool IsContainer;
  int64_t Order;
};

const EngineTemplate *findEngineTemplate(llvm::StringRef Name);

/// The order at which the engine registers the type, if it does.
std::optional<int64_t> engineOrder(llvm::StringRef Name, const NamedType &Cpp);

/// Whether the class is a UObject. Of one that is only declared, only its name
/// can tell, which UnrealHeaderTool enforces.
bool isObjectClass(const CppType &Class);

/// Whether it is a type of the parameter that the engine can pass after self.
bool isMetadata(const CppType &Type);

/// Whether the name has the prefix of a UObject or an actor.
bool hasObjectPrefix(llvm::StringRef Name);

} // namespace bindcheck::script

#endif
