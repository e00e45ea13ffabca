#include "read/binds/ValueWalker.h"
#include "engine/Delegates.h"
#include "engine/Values.h"
#include "read/binds/Mentions.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace bindcheck {

constexpr TypeFlags DefaultFlags{false, false, TypeFlags::DefaultAlignment};

static bool isCallback(QualType Type) {
  return Type->isFunctionPointerType() ||
         is_contained(engine::FunctionHolders, classNameOf(Type));
}

// Variables.

KnownValue ValueWalker::read(const DeclRefExpr &Reference, bool IsLoad) {
  if (const auto *Function = dyn_cast<FunctionDecl>(Reference.getDecl()))
    return Function->isCXXInstanceMember() ? KnownValue()
                                           : KnownValue{Function};
  const auto *Variable = dyn_cast<VarDecl>(Reference.getDecl());
  if (!Variable)
    return {};

  KnownValue Result = Variables.get(*Variable, IsLoad);
  // A binder's class may have been named by the string.
  if ((Result.text() || Result.Class) && mayBeRuledOut(*Variable))
    return {};
  if (Result || Variable->hasLocalStorage() ||
      !KnownValues::isConstant(*Variable))
    return Result;
  const QualType Type = Reference.getType();
  if (!(isString(Type) || isCallback(Type) ||
        classNameOf(Type) == engine::FlagsClassName) ||
      is_contained(OpenConstants, Variable))
    return {};
  OpenConstants.push_back(Variable);
  Result = visit(Variable->getAnyInitializer());
  OpenConstants.pop_back();
  // A constant can be made of two others, each of which is too.
  Variables.set(*Variable, Result);
  return Result;
}

KnownValue ValueWalker::visitCast(const CastExpr &Cast) {
  bool IsLoad = isLoad(Cast);
  const Expr *Operand = Cast.getSubExpr();
  for (; isa<ImplicitCastExpr>(Operand);
       Operand = cast<CastExpr>(Operand)->getSubExpr())
    IsLoad |= isLoad(*cast<CastExpr>(Operand));
  const auto *Reference = dyn_cast<DeclRefExpr>(Operand);
  return Reference ? read(*Reference, IsLoad) : visit(Operand);
}

KnownValue ValueWalker::load(const Expr *E) {
  const auto *Reference = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Reference ? read(*Reference, /*IsLoad=*/true) : visit(E);
}

KnownValue ValueWalker::visitUnary(const UnaryOperator &Operation) {
  const KnownValue Operand = visit(Operation.getSubExpr());
  const bool IsSame =
      !Operand.isChangeable() || Operand.as<const FunctionDecl>();
  return IsSame ? Operand : KnownValue();
}

void ValueWalker::forgetChangedCaptures(const LambdaExpr &Lambda) {
  auto HoldsValue = [&](const LambdaCapture &Capture) {
    const auto *Variable = Capture.capturesVariable()
                               ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                               : nullptr;
    return Variable && Variables.peek(*Variable).isChangeable();
  };
  if (any_of(Lambda.captures(), HoldsValue))
    forEachChange(*Lambda.getBody(), [&](const VarDecl &Variable, bool) {
      Variables.forget(Variable, /*EvenBinder=*/false);
    });
}

std::optional<KnownValue>
ValueWalker::visitCopy(const CXXConstructExpr &Construction) {
  const CXXConstructorDecl &Constructor = *Construction.getConstructor();
  const StringRef Class = identifierOf(Constructor.getParent());
  if (Construction.getNumArgs() == 0) {
    if (Class == engine::FlagsClassName && !Constructor.isUserProvided())
      return KnownValue{&DefaultFlags};
    return std::nullopt;
  }
  const Expr *Source = Construction.getArg(0);
  if (Construction.getNumArgs() > 1 &&
      !Construction.getArg(1)->isDefaultArgument())
    return std::nullopt;
  if (is_contained(engine::TextClassNames, Class)) {
    const KnownValue Value = load(Source);
    return Value.text() ? Value : KnownValue();
  }
  if (isa<CXXStdInitializerListExpr>(Source) ||
      is_contained(engine::FunctionHolders, Class) ||
      (Class.contains(engine::BindWord) &&
       Constructor.isCopyOrMoveConstructor() && !Constructor.isUserProvided()))
    return load(Source);
  return std::nullopt;
}

// Strings.

KnownValue ValueWalker::join(const StringLiteral *Format,
                             ArrayRef<KnownText> Parts) {
  if (!Format && none_of(Parts, [](KnownText Part) { return !Part.isNull(); }))
    return {};
  return {buildText(Ctx.Model, Format, Parts)};
}

std::optional<KnownValue>
ValueWalker::visitValueCall(const FunctionDecl &Callee, SourceLocation Loc,
                            KnownValue Self, ArrayRef<const Expr *> Arguments) {
  const StringRef Name = identifierOf(&Callee);
  const OverloadedOperatorKind Operator = Callee.getOverloadedOperator();
  if (Self.text() && Arguments.empty() &&
      (Operator == OO_Star || is_contained(engine::TextGetters, Name)))
    return Self;
  // To ask whether a string is empty only guards against there being none.
  const auto *String = Self.as<const StringLiteral>();
  const bool IsGuard =
      String && String->getLength() > 0 && Name == engine::IsEmptyFunction;
  if (Self.text() && !IsGuard &&
      Callee.getReturnType()->isIntegralOrEnumerationType())
    noteTextTest(Loc);
  if (const auto *Function = Self.as<const FunctionDecl>()) {
    if (isa<CXXConversionDecl>(Callee) &&
        Callee.getReturnType()->isFunctionPointerType())
      return Self;
    if (Operator == OO_Call &&
        !cast<CXXMethodDecl>(Callee).getParent()->isLambda())
      return callWith(*Function, Arguments);
  }
  if (Arguments.size() == 1 && is_contained(engine::SameValueFunctions, Name))
    return load(Arguments.front());
  if ((Operator != OO_Plus && Name != engine::PrintfFunction) ||
      Arguments.empty() ||
      classNameOf(Callee.getReturnType()) != engine::StringClassName)
    return std::nullopt;

  SmallVector<KnownText, 4> Parts;
  if (Operator == OO_Plus && isa<CXXMethodDecl>(Callee))
    Parts.push_back(Self.text());
  for (const Expr *Argument : Arguments)
    Parts.push_back(load(Argument).text());
  if (Operator == OO_Plus)
    return join(nullptr, Parts);
  const auto *Format =
      llvm::dyn_cast_if_present<const StringLiteral *>(Parts.front());
  return Format ? join(Format, ArrayRef(Parts).drop_front()) : KnownValue();
}

// Flags.

void ValueWalker::setFlag(TypeFlags &Flags, StringRef Name, const Expr *Value) {
  std::optional<int64_t> Number;
  if (const std::optional<llvm::APSInt> Constant =
          Value && Value->getType()->isIntegralOrEnumerationType()
              ? evaluate(Value)
              : std::nullopt)
    Number = Constant->tryExtValue();
  const std::optional<bool> IsSet =
      Number ? std::optional(*Number != 0) : std::nullopt;
  if (Name == engine::PodFlag)
    Flags.IsPod = IsSet;
  else if (Name == engine::TemplateFlag)
    Flags.IsTemplate = IsSet;
  else if (Name == engine::AlignmentFlag)
    Flags.Alignment = Number;
  else if (Name == engine::ExtraFlags && IsSet != false && Flags.IsPod == false)
    Flags.IsPod.reset();
}

bool ValueWalker::visitFlagChange(const BinaryOperator &Assignment) {
  const auto *Member = dyn_cast<MemberExpr>(Assignment.getLHS());
  const VarDecl *Variable = Member && Assignment.isAssignmentOp()
                                ? variableNamed(*Member->getBase())
                                : nullptr;
  const auto *Old =
      Variable ? Variables.peek(*Variable).as<const TypeFlags>() : nullptr;
  if (!Old)
    return false;
  visit(Assignment.getRHS());
  TypeFlags *New = Ctx.Model.make(*Old);
  setFlag(*New, identifierOf(Member->getMemberDecl()),
          Assignment.getOpcode() == BO_Assign ? Assignment.getRHS() : nullptr);
  Variables.assign(*Variable, {static_cast<const TypeFlags *>(New)});
  return true;
}

KnownValue ValueWalker::visitList(const InitListExpr &List) {
  bool HoldsCode = false;
  for (const Expr *Element : List.inits())
    HoldsCode |= visit(Element).holdsCode();
  if (classNameOf(List.getType()) != engine::FlagsClassName ||
      List.isTransparent())
    return HoldsCode ? KnownValue{&List} : KnownValue();
  TypeFlags *Flags = Ctx.Model.make(DefaultFlags);
  for (auto [Field, Value] :
       zip(List.getType()->getAsCXXRecordDecl()->fields(), List.inits()))
    setFlag(*Flags, identifierOf(Field), Value);
  return {static_cast<const TypeFlags *>(Flags)};
}

// Tables of callbacks.

KnownValue ValueWalker::visitMember(const MemberExpr &Member) {
  const VarDecl *Variable =
      variableNamed(*Member.getBase()->IgnoreParenImpCasts());
  const auto *Row =
      Variable ? Variables.peek(*Variable).as<const InitListExpr>() : nullptr;
  const auto *Field = dyn_cast<FieldDecl>(Member.getMemberDecl());
  if (!Row || !Field) {
    visit(Member.getBase());
    return {};
  }
  // With bases, the fields would not be the first in the list.
  const CXXRecordDecl *Class = Row->getType()->getAsCXXRecordDecl();
  if (!Class || Class->getNumBases() > 0 ||
      Field->getFieldIndex() >= Row->getNumInits())
    return {};
  const KnownValue Value = visit(Row->getInit(Field->getFieldIndex()));
  return Value.holdsCode() ? Value : KnownValue();
}

/// Whether making \p List calls a function, other than to convert a value.
static bool callsFunction(const Expr &List) {
  bool IsFound = false;
  forEachPart(List, [&](const Stmt &Part) {
    const auto *Call = dyn_cast<CallExpr>(&Part);
    IsFound |=
        Call && !isa_and_nonnull<CXXConversionDecl>(Call->getDirectCallee());
    return !IsFound && !isa<LambdaExpr>(Part);
  });
  return IsFound;
}

bool ValueWalker::visitTableLoop(const CXXForRangeStmt &Loop) {
  const Expr *Range = Loop.getRangeInit();
  // The range is visited more than once, which must not repeat a bind.
  if (!Range || Loop.getInit() || !Loop.getLoopVariable() ||
      callsFunction(*Range))
    return false;
  KnownValue Value;
  if (const VarDecl *Variable = variableNamed(*Range->IgnoreImplicit()))
    Value = Variables.peek(*Variable);
  else if (isa<CXXStdInitializerListExpr>(Range->IgnoreImplicit()))
    Value = visit(Range);
  const auto *Table = Value.as<const InitListExpr>();
  // Under a condition, it is not certain which of the callbacks run.
  if (!Table || Table->getType()->isRecordType() ||
      holds(*Loop.getBody(), [](const Stmt &Part) {
        const auto *Logic = dyn_cast<BinaryOperator>(&Part);
        return (Logic && Logic->isLogicalOp()) ||
               isa<ConditionalOperator>(Part) ||
               !isa<Expr, CompoundStmt, DeclStmt>(Part);
      }))
    return false;
  for (const Expr *Element : Table->inits()) {
    const KnownValue Row = visit(Element);
    Variables.set(*Loop.getLoopVariable(),
                  Row.holdsCode() ? Row : KnownValue());
    visit(Loop.getBody());
  }
  return true;
}

} // namespace bindcheck
