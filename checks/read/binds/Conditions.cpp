#include "read/binds/Conditions.h"
#include "engine/Binder.h"
#include "read/binds/Mentions.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

bool isInInstance(const DeclContext *Context) {
  for (; Context; Context = Context->getParent())
    if (const auto *Function = dyn_cast<FunctionDecl>(Context);
        (Function && Function->isTemplateInstantiation()) ||
        isa<ClassTemplateSpecializationDecl>(Context))
      return true;
  return false;
}

/// Whether its callers can tell \p Context anything but which binder to use.
static bool takesSettings(const DeclContext *Context) {
  for (; Context; Context = Context->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Context);
    const auto *Method = dyn_cast<CXXMethodDecl>(Context);
    if ((Method && Method->isInstance() && !Method->getParent()->isLambda()) ||
        (Function &&
         !all_of(Function->parameters(), [](const ParmVarDecl *Parameter) {
           return isBinder(Parameter->getType());
         })))
      return true;
  }
  return false;
}

/// `if (!Class) return;` guards against a failure, and chooses nothing.
static bool isNullTest(const Stmt &Part) {
  if (const auto *Cast = dyn_cast<CastExpr>(&Part))
    return Cast->getCastKind() == CK_PointerToBoolean;
  const auto *Comparison = dyn_cast<BinaryOperator>(&Part);
  return Comparison && Comparison->isEqualityOp() &&
         isa<CXXNullPtrLiteralExpr>(Comparison->getRHS()->IgnoreParenCasts());
}

/// Whether \p Condition reads what may differ from call to call of its
/// function: a parameter, a local variable, a member, or a template's answer.
static bool readsSettings(const Expr &Condition) {
  bool IsFound = false;
  forEachPart(Condition, [&](const Stmt &Part) {
    const VarDecl *Variable = variableNamed(Part);
    const auto *Call = dyn_cast<CallExpr>(&Part);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    IsFound |= isa<CXXThisExpr>(Part) ||
               (Variable && Variable->hasLocalStorage() &&
                !isBinder(Variable->getType())) ||
               (Callee && Callee->isTemplateInstantiation() &&
                Call->getType()->isIntegralOrEnumerationType());
    return !IsFound && !isNullTest(Part);
  });
  return IsFound;
}

/// As `ExistingClass("FCoin").GetTypeInfo() != nullptr` does, also by way of a
/// local variable.
static bool mayAskForType(const Expr &Condition) {
  auto Asks = [](const Stmt &Part) {
    const auto *Call = dyn_cast<CallExpr>(&Part);
    return Call && engine::mayLookUpType(identifierOf(Call->getDirectCallee()));
  };
  return holds(Condition, [&](const Stmt &Part) {
    const VarDecl *Variable = variableNamed(Part);
    return Asks(Part) ||
           (Variable && Variable->isLocalVarDecl() && Variable->getInit() &&
            holds(*Variable->getInit(), Asks));
  });
}

Branch describeBranch(const Expr *Condition, const DeclContext *Context) {
  Branch Result;
  if (!Condition)
    return Result;
  // A call in the condition may ask the engine what is registered, and a local
  // variable may hold such an answer.
  Result.MayAskEngine = holds(*Condition, [](const Stmt &Part) {
    const VarDecl *Variable = variableNamed(Part);
    return isa<CallExpr>(Part) || (Variable && Variable->hasLocalStorage());
  });
  const bool ReadsSettings = readsSettings(*Condition);
  Result.MayDependOnInstance = ReadsSettings && isInInstance(Context);
  Result.MayDependOnOrder = Result.MayDependOnInstance ||
                            (ReadsSettings && takesSettings(Context)) ||
                            mayAskForType(*Condition);
  return Result;
}

} // namespace bindcheck
