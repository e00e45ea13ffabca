#include "read/FlowWalker.h"
#include "read/Mentions.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {

Value FlowWalker::visitBody(const FunctionDecl &Function,
                            ArrayRef<const Expr *> Arguments) {
  SaveAndRestore Context(Site.Context,
                         static_cast<const DeclContext *>(&Function));
  SaveAndRestore Condition(Site.When.Condition);
  SaveAndRestore Caller(Now, Frame());
  Now.Function = &Function;
  Now.Arguments = Arguments;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Each : Constructor->inits())
      visit(Each->getInit());
  visit(Function.getBody());
  return Now.Result.value_or(Value());
}

void FlowWalker::visitChildren(const Stmt &S) {
  for (const Stmt *Child : S.children())
    visit(Child);
}

void FlowWalker::visitFlow(const Stmt &S) {
  const auto *Logic = dyn_cast<BinaryOperator>(&S);
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *Each : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Each))
        declare(*Variable);
  } else if (const auto *Block = dyn_cast<CompoundStmt>(&S)) {
    visitBlock(*Block);
  } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
    SaveAndRestore Scope(Site.Namespace);
    visit(If->getInit());
    visit(If->getConditionVariableDeclStmt());
    visitBranches(If->getCond(), If->getThen(), If->getElse());
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&S)) {
    visitBranches(Choice->getCond(), Choice->getTrueExpr(),
                  Choice->getFalseExpr());
  } else if (Logic && Logic->getOpcode() == BO_LAnd) {
    visitBranches(Logic->getLHS(), Logic->getRHS(), nullptr);
  } else if (Logic && Logic->getOpcode() == BO_LOr) {
    visitBranches(Logic->getLHS(), nullptr, Logic->getRHS());
  } else if (isa<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt, SwitchStmt,
                 CXXCatchStmt>(S)) {
    visitLoopOrSwitch(S);
  } else if (const auto *Case = dyn_cast<SwitchCase>(&S)) {
    visitLabel(S, Case->getSubStmt());
  } else if (const auto *Label = dyn_cast<LabelStmt>(&S)) {
    visitLabel(S, Label->getSubStmt());
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    Value Returned = visit(Return->getRetValue());
    Now.Result = !Now.Result || *Now.Result == Returned ? Returned : Value();
    ++Now.Returns;
    Now.IsUnreachable = true;
  } else if (isa<BreakStmt, ContinueStmt, GotoStmt>(S)) {
    ++(isa<GotoStmt>(S) ? Now.Returns : Now.Breaks);
    Now.IsUnreachable = true;
  } else {
    visitChildren(S);
  }
}

void FlowWalker::visitBlock(const CompoundStmt &Block) {
  SaveAndRestore Scope(Site.Namespace);
  for (const Stmt *Each : Block.body())
    if (!Now.IsUnreachable || isa<SwitchCase, LabelStmt>(Each))
      visit(Each);
}

void FlowWalker::visitLabel(const Stmt &Label, const Stmt *Labelled) {
  if (isa<SwitchCase>(Label) && Now.ChosenCase) {
    Now.IsUnreachable &= *Now.ChosenCase != &Label;
  } else {
    // Whether the code above has run by now is not followed.
    Now.IsUnreachable = false;
    fork(/*IsProbing=*/true);
  }
  if (!Now.IsUnreachable || isa<SwitchCase>(Labelled))
    visit(Labelled);
}

static const SwitchCase *findCase(const SwitchStmt &Switch,
                                  const llvm::APSInt &Wanted,
                                  const ASTContext &AST) {
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Each = Switch.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Each);
    Expr::EvalResult Label;
    if (!Case)
      Default = Each;
    else if (!Case->getLHS()->isValueDependent() &&
             Case->getLHS()->EvaluateAsInt(Label, AST) &&
             llvm::APSInt::isSameValue(Label.Val.getInt(), Wanted))
      return Case;
  }
  return Default;
}

bool FlowWalker::isOnce(const Stmt &Loop) {
  const auto *Do = dyn_cast<DoStmt>(&Loop);
  std::optional<llvm::APSInt> Again = evaluate(Do ? Do->getCond() : nullptr);
  return Again && Again->isZero();
}

void FlowWalker::visitLoopOrSwitch(const Stmt &S) {
  unsigned ReturnsBefore = Now.Returns;
  unsigned BreaksBefore = Now.Breaks;
  SaveAndRestore OuterCase(Now.ChosenCase, {});
  const auto *Switch = dyn_cast<SwitchStmt>(&S);
  if (Switch)
    if (std::optional<llvm::APSInt> Constant = evaluate(Switch->getCond()))
      Now.ChosenCase = findCase(*Switch, *Constant, U.AST);

  // A later round sees what an earlier one has changed.
  if (!isa<SwitchStmt, CXXCatchStmt>(S) && !isOnce(S))
    forEachChange(S, [&](const VarDecl &Variable, bool IsAssigned) {
      Variables.forget(Variable, /*EvenBinder=*/IsAssigned);
    });

  // A `do` runs at least once, and is how a macro makes a statement.
  if (isa<DoStmt>(S)) {
    visitChildren(S);
    Now.IsUnreachable &= Now.Breaks == BreaksBefore;
  } else {
    inBranch(/*IsProbing=*/false, [&] {
      Now.IsUnreachable = Now.ChosenCase.has_value();
      visitChildren(S);
    });
  }
  Now.Breaks = BreaksBefore;
  if (Now.Returns != ReturnsBefore)
    fork(/*IsProbing=*/true);
}

void FlowWalker::fork(bool IsProbing) {
  Site.When.Condition = U.Out.make(Branch{Site.When.Condition, IsProbing});
}

void FlowWalker::inBranch(bool IsProbing, llvm::function_ref<void()> Body) {
  SaveAndRestore Condition(Site.When.Condition);
  SaveAndRestore Scope(Site.Namespace);
  SaveAndRestore Reach(Now.IsUnreachable);
  size_t Mark = Variables.mark();
  fork(IsProbing);
  Body();
  Variables.forgetSince(Mark);
}

bool FlowWalker::namesChangedParameter(const Expr &Condition) {
  if (!Now.Changed) {
    SmallVector<const VarDecl *, 0> &Changed = Now.Changed.emplace();
    forEachChange(*Now.Function->getBody(), [&](const VarDecl &Variable, bool) {
      if (isa<ParmVarDecl>(Variable) &&
          Variable.getType().getNonReferenceType()->isScalarType() &&
          !is_contained(Changed, &Variable))
        Changed.push_back(&Variable);
    });
  }
  const ArrayRef<const VarDecl *> Changed = *Now.Changed;
  return holds(Condition, [&](const Stmt &Part) {
    return is_contained(Changed, variableNamed(Part));
  });
}

std::optional<llvm::APSInt> FlowWalker::evaluate(const Expr *Condition) {
  if (!Condition || Condition->isValueDependent())
    return std::nullopt;
  Expr::EvalResult Plain;
  if (Condition->EvaluateAsInt(Plain, U.AST))
    return Plain.Val.getInt();

  auto IsUsable = [](const Expr *Each) { return !Each->isValueDependent(); };
  APValue Given;
  if (Now.Arguments.empty() ||
      Now.Arguments.size() != Now.Function->getNumParams() ||
      !all_of(Now.Arguments, IsUsable) ||
      !Condition->EvaluateWithSubstitution(Given, U.AST, Now.Function,
                                           Now.Arguments) ||
      !Given.isInt() || namesChangedParameter(*Condition))
    return std::nullopt;
  // Another call may take the other branch.
  ++Events;
  return Given.getInt();
}

void FlowWalker::visitBranches(const Expr *Condition, const Stmt *Then,
                               const Stmt *Else) {
  if (std::optional<llvm::APSInt> Constant = evaluate(Condition)) {
    visit(Constant->getBoolValue() ? Then : Else);
    return;
  }
  visit(Condition);
  // A call may ask what is registered already, and a local may hold the answer.
  bool IsProbing =
      Condition && holds(*Condition, [](const Stmt &Part) {
        const VarDecl *Variable = variableNamed(Part);
        return isa<CallExpr>(Part) || (Variable && Variable->hasLocalStorage());
      });
  unsigned ExitsBefore = Now.Returns + Now.Breaks;
  SmallVector<Bind *, 2> Other = LastBinds;
  inBranch(IsProbing, [&] { visit(Then); });
  std::swap(Other, LastBinds);
  inBranch(IsProbing, [&] { visit(Else); });
  for (Bind *Each : Other)
    if (!is_contained(LastBinds, Each))
      LastBinds.push_back(Each);
  if (Now.Returns + Now.Breaks != ExitsBefore)
    fork(IsProbing);
}

} // namespace bindcheck
