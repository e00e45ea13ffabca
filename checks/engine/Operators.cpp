#include "engine/Operators.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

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

std::string scriptNameOfOperator(StringRef CppName, size_t ParameterCount) {
  if (!CppName.consume_front("operator"))
    return "";
  if (CppName == "()")
    return "opCall";
  if (ParameterCount == 0)
    return StringSwitch<std::string>(CppName)
        .Case("-", "opNeg")
        .Case("~", "opCom")
        .Case("++", "opPreInc")
        .Case("--", "opPreDec")
        .Default("");
  if (CppName == "==" || CppName == "[]")
    return CppName == "==" ? "opEquals" : "opIndex";
  const bool Assigns = CppName.consume_back("=");
  const StringRef Stem = StringSwitch<StringRef>(CppName)
                             .Case("", OperatorPrefix)
                             .Case("+", "opAdd")
                             .Case("-", "opSub")
                             .Case("*", "opMul")
                             .Case("/", "opDiv")
                             .Case("%", "opMod")
                             .Case("|", "opOr")
                             .Case("&", "opAnd")
                             .Case("^", "opXor")
                             .Case("<<", "opShl")
                             .Case(">>", "opShr")
                             .Default("");
  return Stem.empty() ? "" : Stem.str() + (Assigns ? "Assign" : "");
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
