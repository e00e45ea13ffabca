// A method with the name of an operator, in a shape that the operator never
// finds:
//
//   Coin.Method("int opEquals(const FCoin& Other) const", ...); // needs bool

#include "engine/Operators.h"
#include "script/Lexer.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static void checkOperator(CheckContext &C, const Bind &Call) {
  const script::Declaration &Syntax = *Call.Syntax;
  const script::Slot &Result = Syntax.Result;
  auto Add = [&](StringRef Token, const Twine &Problem) {
    C.Reports
        .add(CheckId::OperatorShape, Site::token(Call, Token),
             quote(Result.Name) + " " + Problem)
        .effect(Severity::Medium,
                "the method registers, but a script that uses the operator "
                "does not find it");
  };
  if (engine::isReversedAssignment(Result.Name))
    return Add(Result.Name,
               "is no operator: an assignment has no reversed form");
  const std::optional<engine::OperatorShape> Shape =
      engine::findOperator(Result.Name);
  if (!Shape)
    return;
  if (!Syntax.HasGapInParameters &&
      Syntax.Parameters.size() != Shape->ParameterCount)
    return Add(Result.Name, "must have " +
                                countOf(Shape->ParameterCount, "parameter") +
                                " to be an operator, but has " +
                                Twine(Syntax.Parameters.size()));
  // If the result does not fit the C++ either, that is the fault to mend.
  if (Shape->Result != script::Primitive::None &&
      !Result.DataType.Name.empty() && !Result.HasGap &&
      Result.DataType.Builtin != Shape->Result && !C.hasMisfit(Call, Result))
    Add(Result.DataType.Name,
        "must return " + quote(primitiveName(Shape->Result)) +
            " to be an operator, but returns " + quote(Result.Text));
}

void checkOperatorShape(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds)
    if (Call.BindKind == Bind::Method && !Call.Syntax->Error &&
        Call.Syntax->Result.Name.starts_with(engine::OperatorPrefix))
      checkOperator(C, Call);
}

} // namespace bindcheck
