// The methods that script uses as operators, and the shape that each must have.

#ifndef BINDCHECK_ENGINE_OPERATORS_H
#define BINDCHECK_ENGINE_OPERATORS_H

#include "script/Declaration.h"

namespace bindcheck::engine {

inline constexpr llvm::StringLiteral OperatorPrefix = "op";
inline constexpr llvm::StringLiteral AssignOperator = "opAssign";

struct OperatorShape {
  unsigned ParameterCount;
  /// None if any result will do.
  script::Primitive Result = script::Primitive::None;
};

/// Nothing for a name that is no operator's, or whose shape is free.
std::optional<OperatorShape> findOperator(llvm::StringRef Name);

/// `opAdd` for `operator+` with one parameter. Empty for an operator that
/// script lacks, and for any other name.
std::string scriptNameOfOperator(llvm::StringRef CppName,
                                 size_t ParameterCount);

/// Whether it is like `opAddAssign_r`, which script never looks for.
bool isReversedAssignment(llvm::StringRef Name);

/// Whether scripts use the operator as a statement, as in `A += B;`.
bool hasSeldomUsedResult(llvm::StringRef Name);

/// How the name of a function with the attribute `property` has to start.
inline constexpr llvm::StringLiteral GetterPrefix = "Get";
inline constexpr llvm::StringLiteral SetterPrefix = "Set";

} // namespace bindcheck::engine

#endif
