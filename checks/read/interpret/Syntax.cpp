#include "read/interpret/Syntax.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace bindcheck::interpret {

const ValueDecl *namedBy(const Expr *E) {
  if (const auto *Address = dyn_cast<UnaryOperator>(E))
    if (Address->getOpcode() == UO_AddrOf)
      E = Address->getSubExpr()->IgnoreParens();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return Member->getMemberDecl();
  const auto *Reference = dyn_cast<DeclRefExpr>(E);
  return Reference ? Reference->getDecl() : nullptr;
}

static const Expr *wholeOf(const Expr *Place) {
  while (true) {
    Place = Place->IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(Place))
      Place = Member->getBase();
    else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Place))
      Place = Element->getBase();
    else
      return Place;
  }
}

const VarDecl *variableAround(const Expr &Place) {
  return variableNamed(*wholeOf(&Place));
}

bool isLocal(const Stmt &Part) {
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&Part))
    return Lambda->capture_size() > 0;
  const auto *Reference = dyn_cast<DeclRefExpr>(&Part);
  const VarDecl *Variable = variableNamed(Part);
  return isa<CXXThisExpr>(Part) || (Variable && Variable->hasLocalStorage()) ||
         (Reference && isa<BindingDecl>(Reference->getDecl()));
}

bool isInInstance(const DeclContext *Context) {
  for (; Context; Context = Context->getParent())
    if (const auto *Function = dyn_cast<FunctionDecl>(Context);
        (Function && Function->isTemplateInstantiation()) ||
        isa<ClassTemplateSpecializationDecl>(Context))
      return true;
  return false;
}

SmallVector<const FunctionDecl *, 1> operatorsOf(const LambdaExpr &Lambda) {
  if (const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator())
    return {Generic->spec_begin(), Generic->spec_end()};
  return {Lambda.getCallOperator()};
}

SmallVector<const FunctionDecl *, 1> functionsOf(const Expr &Origin) {
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&Origin))
    return operatorsOf(*Lambda);
  if (const auto *Function =
          dyn_cast_or_null<FunctionDecl>(namedBy(Origin.IgnoreParenCasts())))
    return {Function};
  return {};
}

/// The lvalue that \p Part does no more than read.
static const Expr *placeReadBy(const Stmt &Part) {
  if (const auto *Cast = dyn_cast<CastExpr>(&Part))
    return Cast->getCastKind() == CK_LValueToRValue ||
                   Cast->getCastKind() == CK_ToVoid ||
                   (Cast->isGLValue() && Cast->getType().isConstQualified())
               ? Cast->getSubExpr()
               : nullptr;

  const auto *Loop = dyn_cast<CXXForRangeStmt>(&Part);
  if (!Loop || !Loop->getLoopVariable())
    return nullptr;
  const QualType Type = Loop->getLoopVariable()->getType();
  return !Type->isReferenceType() || Type->getPointeeType().isConstQualified()
             ? Loop->getRangeInit()
             : nullptr;
}

Changes findChanges(const Stmt &Code) {
  Changes Result;
  llvm::SmallPtrSet<const Stmt *, 32> Reads;
  forEachPart(Code, [&](const Stmt &Part) {
    if (const Expr *Place = placeReadBy(Part))
      Reads.insert(wholeOf(Place));
    if (const VarDecl *Variable = variableNamed(Part);
        Variable && !Reads.contains(&Part))
      Result.try_emplace(Variable, false);
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Part);
        Call && Call->getOperator() == OO_Equal)
      if (const VarDecl *Variable = variableAround(*Call->getArg(0)))
        Result[Variable] = true;
    return !isa<UnaryExprOrTypeTraitExpr>(Part);
  });
  return Result;
}

} // namespace bindcheck::interpret
