#include "read/interpret/Arithmetic.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace bindcheck::interpret {

constexpr unsigned MaxBits = 64;

Value fold(const Expr &E, const ASTContext &AST) {
  Expr::EvalResult Constant;
  if (E.isValueDependent() || E.getType().isNull() ||
      !E.getType()->isIntegralOrEnumerationType() ||
      !E.EvaluateAsInt(Constant, AST) ||
      Constant.Val.getInt().getBitWidth() > MaxBits)
    return {};
  return Value::ofInteger(
      Constant.Val.getInt().extOrTrunc(MaxBits).getSExtValue());
}

Value convert(Value Number, QualType Type, const ASTContext &AST) {
  if (!Number.integer() || !Type->isIntegralOrEnumerationType())
    return Type->isPointerType() ? Number : Value();
  const unsigned Width = AST.getIntWidth(Type);
  if (Width > MaxBits)
    return {};
  const uint64_t Bits =
      Type->isBooleanType()
          ? *Number.integer() != 0
          : *Number.integer() & llvm::maskTrailingOnes<uint64_t>(Width);
  return Value::ofInteger(Type->isSignedIntegerOrEnumerationType()
                              ? llvm::SignExtend64(Bits, Width)
                              : static_cast<int64_t>(Bits))
      .bornAt(Number.Birth);
}

Value advance(Value Pointer, std::optional<int64_t> Count, Store &Memory) {
  if (Count == 0)
    return Pointer;
  if (Cell *Element = Pointer.cell(); Element && Element->isElement() &&
                                      Count && llvm::isInt<32>(*Count) &&
                                      llvm::isUInt<31>(Element->Index + *Count))
    return Value::ofAddress(
        Memory.element(*Element->Whole, Element->Index + *Count));
  Memory.exposeBlindly(Pointer);
  return {};
}

Value subscript(Value Pointer, std::optional<int64_t> Index, Store &Memory) {
  const StringLiteral *String = Pointer.literal();
  if (!String) {
    const Value Address = advance(Pointer, Index, Memory);
    return Address.cell() || Address.code() ? Address : Value();
  }
  if (!Index || *Index < 0 || *Index > String->getLength())
    return {};
  const uint32_t Unit =
      *Index < String->getLength() ? String->getCodeUnit(*Index) : 0;
  // Beyond ASCII, it would depend on whether `char` has a sign.
  return isASCII(Unit) ? Value::ofAddress(Memory.create(Value::ofInteger(Unit)))
                       : Value();
}

static std::optional<uint64_t> calculateBits(BinaryOperatorKind Operator,
                                             const llvm::APSInt &Left,
                                             const llvm::APSInt &Right) {
  const bool CanShift = Right.ult(MaxBits);
  switch (Operator) {
  case BO_Add:
    return (Left + Right).getZExtValue();
  case BO_Sub:
    return (Left - Right).getZExtValue();
  case BO_Mul:
    return (Left * Right).getZExtValue();
  case BO_Div:
  case BO_Rem:
    if (Right.isZero())
      return std::nullopt;
    return (Operator == BO_Div ? Left / Right : Left % Right).getZExtValue();
  case BO_Shl:
  case BO_Shr:
    if (!CanShift)
      return std::nullopt;
    return (Operator == BO_Shl ? Left << Right.getZExtValue()
                               : Left >> Right.getZExtValue())
        .getZExtValue();
  case BO_And:
    return (Left & Right).getZExtValue();
  case BO_Or:
    return (Left | Right).getZExtValue();
  case BO_Xor:
    return (Left ^ Right).getZExtValue();
  case BO_EQ:
  case BO_NE:
    return (Left == Right) == (Operator == BO_EQ);
  case BO_LT:
  case BO_GE:
    return (Left < Right) == (Operator == BO_LT);
  case BO_GT:
  case BO_LE:
    return (Left > Right) == (Operator == BO_GT);
  default:
    return std::nullopt;
  }
}

Value calculate(BinaryOperatorKind Operator, Value Left, Value Right,
                QualType Type, Store &Memory) {
  const Cell *A = Left.cell();
  const Cell *B = Right.cell();
  if (A && B) {
    if (A != B && !(A->isElement() && A->Whole == B->Whole))
      return {};
    Left = Value::ofInteger(A->Index);
    Right = Value::ofInteger(B->Index);
  } else if (BinaryOperator::isAdditiveOp(Operator) && (A || B)) {
    std::optional<int64_t> Count = (A ? Right : Left).integer();
    if (Count && Operator == BO_Sub)
      Count = static_cast<int64_t>(-static_cast<uint64_t>(*Count));
    return advance(A ? Left : Right, Count, Memory);
  } else if (BinaryOperator::isEqualityOp(Operator) && Left.isKnown() &&
             Right.isKnown() && !Left.integer() != !Right.integer()) {
    // One is null, and the other points to something.
    return Value::ofInteger(Operator == BO_NE);
  }
  if (!Left.integer() || !Right.integer())
    return {};
  auto Widen = [&](Value Number) {
    return llvm::APSInt(llvm::APInt(MaxBits, *Number.integer()),
                        Type->isUnsignedIntegerOrEnumerationType());
  };
  const std::optional<uint64_t> Bits =
      calculateBits(Operator, Widen(Left), Widen(Right));
  return Bits ? Value::ofInteger(static_cast<int64_t>(*Bits))
                    .bornAt(std::min(Left.Birth, Right.Birth))
              : Value();
}

} // namespace bindcheck::interpret
