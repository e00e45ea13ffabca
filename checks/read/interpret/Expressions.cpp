#include "read/interpret/Arithmetic.h"
#include "read/interpret/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace bindcheck::interpret {

/// The expression whose value \p E only hands on, if there is one.
static const Expr *wrappedBy(const Expr *E) {
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return llvm::is_contained({CK_NoOp, CK_ConstructorConversion,
                               CK_UserDefinedConversion,
                               CK_FunctionToPointerDecay, CK_BuiltinFnToFnPtr,
                               CK_BaseToDerivedMemberPointer},
                              Cast->getCastKind())
               ? Cast->getSubExpr()
               : nullptr;
  switch (E->getStmtClass()) {
  case Stmt::ParenExprClass:
  case Stmt::ExprWithCleanupsClass:
  case Stmt::ConstantExprClass:
  case Stmt::CXXBindTemporaryExprClass:
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return cast<Expr>(*E->child_begin());
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return cast<CXXRewrittenBinaryOperator>(E)->getSemanticForm();
  case Stmt::CXXDefaultArgExprClass:
    return cast<CXXDefaultArgExpr>(E)->getExpr();
  case Stmt::InitListExprClass: {
    const auto *List = cast<InitListExpr>(E);
    return List->isSemanticForm() && List->getNumInits() == 1 &&
                   !List->isTypeDependent() &&
                   (List->isTransparent() || List->isStringLiteralInit())
               ? List->getInit(0)
               : nullptr;
  }
  default:
    return nullptr;
  }
}

const Expr *Interpreter::skipWrappers(const Expr *E) {
  while (const Expr *Inner = wrappedBy(E))
    E = Inner;
  return E;
}

Value Interpreter::evaluate(const Expr *E) {
  const Step ThisStep(*this);
  if (!E || ThisStep.isPastLimit())
    return {};
  E = skipWrappers(E);
  // Only an error leaves one in the tree. It has no type.
  if (isa<ParenListExpr>(E))
    return evaluateOther(*E);
  if (const auto *String = dyn_cast<StringLiteral>(E))
    return Value::ofLiteral(*String).bornAt(Clock);
  if (E->isPRValue() &&
      (E->getType()->isRecordType() || E->getType()->isArrayType()))
    return materialize(*E, SD_FullExpression);
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return evaluateCast(*Cast);
  if (isa<CallExpr, ConditionalOperator, CXXDefaultInitExpr>(E)) {
    Cell &Result = Memory.create();
    initialize(Result, E);
    return Result.read();
  }

  switch (E->getStmtClass()) {
  case Stmt::DeclRefExprClass:
    return evaluateName(*E, *cast<DeclRefExpr>(E)->getDecl());
  case Stmt::MemberExprClass:
    return evaluateMember(*cast<MemberExpr>(E));
  case Stmt::CXXThisExprClass:
    return Top->This;
  case Stmt::ArraySubscriptExprClass: {
    const auto *Element = cast<ArraySubscriptExpr>(E);
    const Value Pointer = evaluate(Element->getBase());
    return subscript(Pointer, evaluate(Element->getIdx()).integer(), Memory);
  }
  case Stmt::UnaryOperatorClass:
    return evaluateUnary(*cast<UnaryOperator>(E));
  case Stmt::BinaryOperatorClass:
  case Stmt::CompoundAssignOperatorClass:
    return evaluateBinary(*cast<BinaryOperator>(E));
  case Stmt::MaterializeTemporaryExprClass: {
    const auto *Temporary = cast<MaterializeTemporaryExpr>(E);
    return materialize(*Temporary->getSubExpr(),
                       Temporary->getStorageDuration());
  }
  case Stmt::CXXNewExprClass:
    return evaluateNew(*cast<CXXNewExpr>(E));
  case Stmt::CXXDeleteExprClass: {
    const auto *Delete = cast<CXXDeleteExpr>(E);
    destroy(evaluate(Delete->getArgument()),
            Delete->getArgument()->getType()->getPointeeCXXRecordDecl());
    return {};
  }
  case Stmt::CXXNullPtrLiteralExprClass:
  case Stmt::ImplicitValueInitExprClass:
  case Stmt::CXXScalarValueInitExprClass:
    return E->getType()->isFloatingType() ? Value()
                                          : Value::ofInteger(0).bornAt(Clock);
  default:
    return evaluateOther(*E);
  }
}

Value Interpreter::evaluateOther(const Expr &E) {
  if (const Value Constant = fold(E, Code.AST); Constant.isKnown())
    return Constant.bornAt(Clock);
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(E))
    return {};
  for (const Stmt *Child : E.children()) {
    if (const auto *Operand = dyn_cast_or_null<Expr>(Child))
      Memory.exposeBlindly(evaluate(Operand));
    else
      execute(Child);
  }
  return {};
}

Value Interpreter::evaluateName(const Expr &E, const ValueDecl &Named) {
  if (auto *Local = Top->Variables.find(&Named); Local != Top->Variables.end())
    return Local->second;
  if (const auto *Variable = dyn_cast<VarDecl>(&Named))
    return addressOf(*Variable);
  if (const auto *Binding = dyn_cast<BindingDecl>(&Named))
    return evaluate(Binding->getBinding());
  if (isa<FunctionDecl, FieldDecl, IndirectFieldDecl>(Named))
    return Value::ofCode(E).bornAt(Clock);
  return fold(E, Code.AST).bornAt(Clock);
}

Value Interpreter::evaluateMember(const MemberExpr &Member) {
  const Value Object = evaluate(Member.getBase());
  const auto *Field = dyn_cast<FieldDecl>(Member.getMemberDecl());
  if (!Field)
    return evaluateName(Member, *Member.getMemberDecl());
  if (!Object.cell() || Field->getParent()->isUnion()) {
    Memory.expose(Object);
    return {};
  }
  Cell &Part = Memory.member(*Object.cell(), *Field);
  return Field->getType()->isReferenceType() ? Part.read()
                                             : Value::ofAddress(Part);
}

/// Follows a cast between a class and its base. Null if the object is not known
/// to have that shape.
static Cell *castObject(const CastExpr &Cast, Cell *Object, Store &Memory) {
  const bool IsDown = Cast.getCastKind() == CK_BaseToDerived;
  for (const CXXBaseSpecifier *Base : Cast.path()) {
    if (Base->isVirtual() || (IsDown && !Object->isBase()))
      return nullptr;
    Object = IsDown ? Object->Whole
                    : &Memory.member(*Object,
                                     *Base->getType()->getAsCXXRecordDecl());
  }
  return Object;
}

Value Interpreter::evaluateCast(const CastExpr &Cast) {
  const Value Operand = evaluate(Cast.getSubExpr());
  Cell *Object = Operand.cell();
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    return Object ? Object->read() : Value();
  case CK_ToVoid:
    return {};
  case CK_NullToPointer:
  case CK_NullToMemberPointer:
    return Value::ofInteger(0);
  case CK_IntegralCast:
  case CK_IntegralToBoolean:
    return convert(Operand, Cast.getType(), Code.AST);
  case CK_PointerToBoolean:
  case CK_MemberPointerToBoolean:
    return Operand.truth() ? Value::ofInteger(*Operand.truth()) : Value();
  case CK_ArrayToPointerDecay:
    if (!Object)
      return Operand;
    // An array that is made from a literal holds that, and no elements.
    if (!Object->read().literal())
      return Value::ofAddress(Memory.element(*Object, 0));
    if (exposureThrough(Cast.getType()) == Exposure::Readable)
      return Object->read();
    break;
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
    if (!Object)
      return Operand;
    if (Cell *Converted = castObject(Cast, Object, Memory))
      return Value::ofAddress(*Converted);
    break;
  default:
    if (Operand.code() && !functionsOf(Cast).empty())
      return Value::ofCode(Cast).bornAt(Operand.Birth);
  }
  Memory.exposeBlindly(Operand, exposureThrough(Cast.getType()));
  return {};
}

Value Interpreter::assign(const Expr &Place, Value Address, Value Content) {
  if (const VarDecl *Variable = variableAround(Place);
      Variable && Variable->hasGlobalStorage())
    AssignedGlobals.insert(Variable->getCanonicalDecl());
  Memory.write(Address, Content);
  return Address;
}

Value Interpreter::evaluateUnary(const UnaryOperator &Operation) {
  const Expr &Source = *Operation.getSubExpr();
  const Value Operand = evaluate(&Source);
  auto Apply = [&](BinaryOperatorKind Operator, Value Left, int64_t Right) {
    return convert(calculate(Operator, Left,
                             Value::ofInteger(Right).bornAt(Clock),
                             Source.getType(), Memory),
                   Operation.getType(), Code.AST);
  };
  switch (Operation.getOpcode()) {
  case UO_AddrOf:
    return Operand.code() == Source.IgnoreParens()
               ? Value::ofCode(Operation).bornAt(Operand.Birth)
               : Operand;
  case UO_Deref:
    return subscript(Operand, 0, Memory);
  case UO_Plus:
  case UO_Extension:
    return Operand;
  case UO_Minus:
    return Apply(BO_Mul, Operand, -1);
  case UO_Not:
    return Apply(BO_Xor, Operand, -1);
  case UO_LNot:
    return Apply(BO_EQ, Operand, 0);
  default:
    if (!Operation.isIncrementDecrementOp())
      return {};
    const Value Old = Store::load(Operand);
    assign(Source, Operand,
           Apply(Operation.isIncrementOp() ? BO_Add : BO_Sub, Old, 1));
    return Operation.isPrefix() ? Operand : Old;
  }
}

Value Interpreter::evaluateBinary(const BinaryOperator &Operation) {
  const Expr &LeftSide = *Operation.getLHS();
  if (Operation.isLogicalOp()) {
    const std::optional<bool> Truth = test(&Operation).Truth;
    return Truth ? Value::ofInteger(*Truth) : Value();
  }
  if (Operation.isPtrMemOp())
    return evaluateOther(Operation);
  if (!Operation.isAssignmentOp()) {
    const Value Left = evaluate(&LeftSide);
    const Value Right = evaluate(Operation.getRHS());
    if (Operation.isCommaOp())
      return Right;
    return convert(calculate(Operation.getOpcode(), Left, Right,
                             LeftSide.getType(), Memory),
                   Operation.getType(), Code.AST);
  }

  Value Content = evaluate(Operation.getRHS());
  const Value Address = evaluate(&LeftSide);
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&Operation)) {
    const QualType Type = Compound->getComputationLHSType();
    Content = convert(calculate(BinaryOperator::getOpForCompoundAssignment(
                                    Operation.getOpcode()),
                                convert(Store::load(Address), Type, Code.AST),
                                Content, Type, Memory),
                      LeftSide.getType(), Code.AST);
  }
  return assign(LeftSide, Address, Content);
}

} // namespace bindcheck::interpret
