#include "read/binds/Conditions.h"
#include "engine/Binder.h"
#include "read/binds/Expressions.h"

using namespace clang;

namespace bindcheck {

/// Whether its callers can tell \p Context anything but which binder to use.
static bool takesSettings(const DeclContext *Context) {
  for (; Context; Context = Context->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Context);
    const auto *Method = dyn_cast<CXXMethodDecl>(Context);
    if ((Method && Method->isInstance() &&
         (!Method->getParent()->isLambda() ||
          Method->getParent()->capture_size() > 0)) ||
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
    IsFound |= (interpret::isLocal(Part) &&
                !(Variable && isBinder(Variable->getType()))) ||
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

unsigned findDoubts(const Expr &Condition,
                    const interpret::Interpreter &Machine) {
  using namespace interpret;
  unsigned Doubts = mayAskForType(Condition) ? unsigned{OnOrder} : 0;
  forEachPart(Condition, [&](const Stmt &Part) {
    // A call may ask the engine what is registered, and a variable may hold the
    // answer. The engine's own globals, such as GIsEditor, do not.
    const VarDecl *Variable = variableNamed(Part);
    const bool IsOwnState =
        Variable && Variable->hasGlobalStorage() &&
        !Variable->getType().isConstQualified() &&
        Variable->hasDefinition() != VarDecl::DeclarationOnly;
    if (isa<CallExpr>(Part) || isLocal(Part) || IsOwnState ||
        (Variable && Machine.hasAssigned(*Variable)))
      Doubts |= OnHistory;
    if (IsOwnState && !Machine.isFresh())
      Doubts |= OnCaller;
    return !isa<LambdaExpr>(Part);
  });
  if (!readsSettings(Condition))
    return Doubts;
  if (isInInstance(&Machine.context()))
    Doubts |= OnInstance;
  if (Machine.isInPass() || takesSettings(&Machine.context()))
    Doubts |= OnCaller;
  return Doubts;
}

} // namespace bindcheck
