#include "read/binds/FlowWalker.h"
#include "read/binds/Conditions.h"
#include "read/binds/Mentions.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {

/// For code that a jump may reach or pass, under whatever condition.
static Branch afterJump(Branch Flags) {
  Flags.MayAskEngine = true;
  return Flags;
}

KnownValue FlowWalker::visitBody(const FunctionDecl &Function,
                                 ArrayRef<const Expr *> Arguments) {
  SaveAndRestore Context(Site.Context,
                         static_cast<const DeclContext *>(&Function));
  SaveAndRestore Condition(Site.When.Condition);
  SaveAndRestore Caller(Current, Frame());
  Current.Function = &Function;
  Current.Arguments = Arguments;
  Current.BodyMark = Variables.mark();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      visit(Initializer->getInit());
  visit(Function.getBody());
  return Current.Result.value_or(KnownValue());
}

void FlowWalker::noteTextTest(SourceLocation At) {
  if (Current.TextTestAt.isInvalid())
    Current.TextTestCondition = Site.When.Condition;
  Current.TextTestAt = At;
}

bool FlowWalker::mayBeRuledOut(const VarDecl &Variable) const {
  return Current.TextTestAt.isValid() && Site.When.Condition &&
         Site.When.Condition != Current.TextTestCondition &&
         Variable.hasLocalStorage() &&
         isBefore(Ctx.SM, Variable.getLocation(), Current.TextTestAt);
}

void FlowWalker::visitChildren(const Stmt &S) {
  for (const Stmt *Child : S.children())
    visit(Child);
}

void FlowWalker::visitFlow(const Stmt &S) {
  const auto *Logic = dyn_cast<BinaryOperator>(&S);
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *Declaration : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declaration))
        visitVariable(*Variable);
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
    KnownValue ReturnValue = visit(Return->getRetValue());
    Current.Result = !Current.Result || *Current.Result == ReturnValue
                         ? ReturnValue
                         : KnownValue();
    ++Current.Returns;
    Current.IsUnreachable = true;
  } else if (isa<BreakStmt, ContinueStmt, GotoStmt>(S)) {
    ++(isa<GotoStmt>(S) ? Current.Returns : Current.Breaks);
    Current.IsUnreachable = true;
  } else {
    visitChildren(S);
  }
}

void FlowWalker::visitVariable(const VarDecl &Variable) {
  // A static local is initialized in only one of its function's calls. An FBind
  // starts a run of its own.
  const StringRef Class = classNameOf(Variable.getType());
  if (Variable.isStaticLocal() && Class != engine::FBindClassName &&
      Class != engine::PhasedBindClassName)
    inBranch({}, [&] { declare(Variable); });
  else
    declare(Variable);
}

void FlowWalker::visitBlock(const CompoundStmt &Block) {
  SaveAndRestore Scope(Site.Namespace);
  for (const Stmt *Statement : Block.body())
    if (!Current.IsUnreachable || isa<SwitchCase, LabelStmt>(Statement))
      visit(Statement);
}

void FlowWalker::visitLabel(const Stmt &Label, const Stmt *Statement) {
  if (isa<SwitchCase>(Label) && Current.ChosenCase) {
    Current.IsUnreachable &= *Current.ChosenCase != &Label;
  } else {
    // A jump can arrive here from anywhere, so the code above may not have run.
    Current.IsUnreachable = false;
    Variables.forgetSince(isa<SwitchCase>(Label) ? Current.SwitchMark
                                                 : Current.BodyMark);
    startCondition(afterJump({}));
  }
  if (!Current.IsUnreachable || isa<SwitchCase>(Statement))
    visit(Statement);
}

static const SwitchCase *findCase(const SwitchStmt &Switch,
                                  const llvm::APSInt &Selector,
                                  const ASTContext &AST) {
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Candidate = Switch.getSwitchCaseList(); Candidate;
       Candidate = Candidate->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Candidate);
    Expr::EvalResult Label;
    if (!Case)
      Default = Candidate;
    else if (!Case->getLHS()->isValueDependent() &&
             Case->getLHS()->EvaluateAsInt(Label, AST) &&
             llvm::APSInt::isSameValue(Label.Val.getInt(), Selector))
      return Case;
  }
  return Default;
}

bool FlowWalker::isOnce(const Stmt &Loop) {
  const auto *Do = dyn_cast<DoStmt>(&Loop);
  std::optional<llvm::APSInt> Again = evaluate(Do ? Do->getCond() : nullptr);
  return Again && Again->isZero();
}

/// Null for a `do`, a range-based `for` and a `catch`.
static const Expr *entryConditionOf(const Stmt &S) {
  if (const auto *For = dyn_cast<ForStmt>(&S))
    return For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return While->getCond();
  const auto *Switch = dyn_cast<SwitchStmt>(&S);
  return Switch ? Switch->getCond() : nullptr;
}

void FlowWalker::visitLoopOrSwitch(const Stmt &S) {
  const Expr *Condition = entryConditionOf(S);
  const std::optional<llvm::APSInt> Constant = evaluate(Condition);
  if (isa<WhileStmt>(S) && Constant && Constant->isZero())
    return;
  unsigned ReturnsBefore = Current.Returns;
  unsigned BreaksBefore = Current.Breaks;
  SaveAndRestore OuterCase(Current.ChosenCase, {});
  const auto *Switch = dyn_cast<SwitchStmt>(&S);
  SaveAndRestore OuterMark(Current.SwitchMark,
                           Switch ? Variables.mark() : Current.SwitchMark);
  if (Switch && Constant)
    Current.ChosenCase = findCase(*Switch, *Constant, Ctx.AST);
  Branch Flags = describeBranch(Constant ? nullptr : Condition, Site.Context);
  // A loop's counter chooses nothing. A switch's labels each start a branch.
  if (!Switch)
    Flags.MayDependOnOrder = Flags.MayDependOnInstance = false;

  // A variable that the loop changes has no known value in any round.
  if (!isa<SwitchStmt, CXXCatchStmt>(S) && !isOnce(S))
    forEachChange(S, [&](const VarDecl &Variable, bool IsAssigned) {
      Variables.forget(Variable, /*EvenBinder=*/IsAssigned);
    });

  // A `do` runs at least once, and is how a macro makes a statement.
  if (isa<DoStmt>(S)) {
    visitChildren(S);
    Current.IsUnreachable &= Current.Breaks == BreaksBefore;
  } else {
    inBranch(Flags, [&] {
      Current.IsUnreachable = Current.ChosenCase.has_value();
      visitChildren(S);
    });
  }
  Current.Breaks = BreaksBefore;
  if (Current.Returns != ReturnsBefore)
    startCondition(afterJump(Flags));
}

void FlowWalker::startCondition(Branch Flags) {
  Flags.Parent = Site.When.Condition;
  Flags.MayDependOnOrder |= Site.When.mayDependOnOrder();
  Flags.MayDependOnInstance |= Site.When.mayDependOnInstance();
  Site.When.Condition = Ctx.Model.make(Flags);
}

void FlowWalker::inBranch(Branch Flags, llvm::function_ref<void()> Body) {
  SaveAndRestore Condition(Site.When.Condition);
  SaveAndRestore Scope(Site.Namespace);
  SaveAndRestore Reach(Current.IsUnreachable);
  size_t Mark = Variables.mark();
  startCondition(Flags);
  Body();
  Variables.forgetSince(Mark);
}

bool FlowWalker::namesChangedParameter(const Expr &Condition) {
  if (!Current.ChangedParameters) {
    SmallVector<const VarDecl *, 0> &ChangedParameters =
        Current.ChangedParameters.emplace();
    forEachChange(
        *Current.Function->getBody(), [&](const VarDecl &Variable, bool) {
          if (isa<ParmVarDecl>(Variable) &&
              Variable.getType().getNonReferenceType()->isScalarType() &&
              !is_contained(ChangedParameters, &Variable))
            ChangedParameters.push_back(&Variable);
        });
  }
  const ArrayRef<const VarDecl *> ChangedParameters =
      *Current.ChangedParameters;
  return holds(Condition, [&](const Stmt &Part) {
    return is_contained(ChangedParameters, variableNamed(Part));
  });
}

std::optional<llvm::APSInt> FlowWalker::evaluate(const Expr *Condition) {
  if (!Condition || Condition->isValueDependent())
    return std::nullopt;
  Expr::EvalResult Evaluation;
  if (Condition->EvaluateAsInt(Evaluation, Ctx.AST))
    return Evaluation.Val.getInt();

  auto IsUsable = [](const Expr *Argument) {
    return !Argument->isValueDependent();
  };
  APValue Argument;
  if (Current.Arguments.empty() ||
      Current.Arguments.size() != Current.Function->getNumParams() ||
      !all_of(Current.Arguments, IsUsable) ||
      !Condition->EvaluateWithSubstitution(Argument, Ctx.AST, Current.Function,
                                           Current.Arguments) ||
      !Argument.isInt() || namesChangedParameter(*Condition))
    return std::nullopt;
  // Another call may take the other branch.
  ++EventCount;
  return Argument.getInt();
}

void FlowWalker::mergeLastBinds(ArrayRef<Bind *> Others) {
  // A long row of conditional binds would make the list as long.
  constexpr size_t MaxLastBinds = 16;
  for (Bind *Call : Others) {
    if (is_contained(LastBinds, Call))
      continue;
    if (LastBinds.size() == MaxLastBinds)
      LastBinds.pop_back_val()->doubtMetadata();
    LastBinds.push_back(Call);
  }
}

void FlowWalker::visitBranches(const Expr *Condition, const Stmt *Then,
                               const Stmt *Else) {
  if (std::optional<llvm::APSInt> Constant = evaluate(Condition)) {
    visit(Constant->getBoolValue() ? Then : Else);
    return;
  }
  visit(Condition);
  const Branch Flags = describeBranch(Condition, Site.Context);
  unsigned ExitsBefore = Current.Returns + Current.Breaks;
  SmallVector<Bind *, 2> Other = LastBinds;
  inBranch(Flags, [&] { visit(Then); });
  std::swap(Other, LastBinds);
  inBranch(Flags, [&] { visit(Else); });
  mergeLastBinds(Other);
  if (Current.Returns + Current.Breaks != ExitsBefore)
    startCondition(Flags);
}

} // namespace bindcheck
