#include "engine/Operators.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck::engine {

/// Each also has a form that ends in `_r`, and one that ends in `Assign`.
constexpr StringLiteral BinaryOperators[] = {
    "opAdd", "opSub", "opMul", "opDiv", "opMod", "opPow",
    "opOr",  "opAnd", "opXor", "opShl", "opShr", "opUShr"};
constexpr StringLiteral UnaryOperators[] = {
    "opNeg", "opCom", "opPreInc", "opPreDec", "opPostInc", "opPostDec"};

static bool isAssignment(StringRef Name) {
  return Name == AssignOperator ||
         (Name.consume_back("Assign") && is_contained(BinaryOperators, Name));
}

std::optional<OperatorShape> findOperator(StringRef Name) {
  if (Name == "opEquals")
    return OperatorShape{1, script::Primitive::Bool};
  if (Name == "opCmp")
    return OperatorShape{1, script::Primitive::Int32};
  if (is_contained(UnaryOperators, Name))
    return OperatorShape{0};
  if (isAssignment(Name))
    return OperatorShape{1};
  Name.consume_back("_r");
  return is_contained(BinaryOperators, Name) ? std::optional(OperatorShape{1})
                                             : std::nullopt;
}

bool hasSeldomUsedResult(StringRef Name) {
  return isAssignment(Name) ||
         (is_contained(UnaryOperators, Name) &&
          (Name.ends_with("Inc") || Name.ends_with("Dec")));
}

bool isReversedAssignment(StringRef Name) {
  return Name.consume_back("_r") && isAssignment(Name);
}

} // namespace bindcheck::engine
