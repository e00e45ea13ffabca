#include "read/interpret/Arithmetic.h"
#include "read/interpret/Interpreter.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck::interpret {

struct Interpreter::Loop {
  const Stmt *Body;
  const Expr *Condition;
  const Stmt *ConditionVariable = nullptr;
  const Expr *Increment = nullptr;
  /// The declaration of a range-based loop's variable.
  const Stmt *Element = nullptr;
  bool IsDo = false;
};

void Interpreter::execute(const Stmt *S) {
  if (!S || (!IsReachable && !isa<LabelStmt, SwitchCase>(S)))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    const size_t TemporaryCount = Temporaries.size();
    evaluate(E);
    return destroyTemporaries(TemporaryCount);
  }
  const Step ThisStep(*this);
  if (ThisStep.isPastLimit())
    return;
  if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *Declaration : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declaration))
        declare(*Variable);
  } else if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    executeLabel(Label->getSubStmt());
  } else if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    executeLabel(Case->getSubStmt());
  } else {
    inScope([&] { executeControl(*S); });
  }
}

void Interpreter::executeControl(const Stmt &S) {
  switch (S.getStmtClass()) {
  case Stmt::IfStmtClass:
    return executeIf(cast<IfStmt>(S));
  case Stmt::SwitchStmtClass:
    return withJunction(&Frame::AfterBreak, [&] {
      inScope([&] { executeSwitch(cast<SwitchStmt>(S)); });
    });
  case Stmt::ForStmtClass: {
    const auto &For = cast<ForStmt>(S);
    execute(For.getInit());
    return executeLoop({For.getBody(), For.getCond(),
                        For.getConditionVariableDeclStmt(), For.getInc()});
  }
  case Stmt::CXXForRangeStmtClass: {
    const auto &For = cast<CXXForRangeStmt>(S);
    execute(For.getInit());
    for (const Stmt *Hidden :
         {For.getRangeStmt(), For.getBeginStmt(), For.getEndStmt()})
      execute(Hidden);
    return executeLoop({For.getBody(), For.getCond(), nullptr, For.getInc(),
                        For.getLoopVarStmt()});
  }
  case Stmt::WhileStmtClass: {
    const auto &While = cast<WhileStmt>(S);
    return executeLoop({While.getBody(), While.getCond(),
                        While.getConditionVariableDeclStmt()});
  }
  case Stmt::DoStmtClass: {
    Loop Parts{cast<DoStmt>(S).getBody(), cast<DoStmt>(S).getCond()};
    Parts.IsDo = true;
    return executeLoop(Parts);
  }
  case Stmt::ReturnStmtClass:
    return executeReturn(cast<ReturnStmt>(S));
  case Stmt::BreakStmtClass:
    return jump(Top->AfterBreak);
  case Stmt::ContinueStmtClass:
    return jump(Top->AfterContinue);
  case Stmt::GotoStmtClass:
  case Stmt::IndirectGotoStmtClass:
    // It is not followed. The rest of the function may run, or may not.
    enterPath(allDoubts());
    return bypassUntil(Top->AfterReturn);
  case Stmt::CXXCatchStmtClass:
    return maybe(allDoubts(), [&] {
      executeLabel(cast<CXXCatchStmt>(S).getHandlerBlock());
    });
  default:
    for (const Stmt *Child : S.children())
      execute(Child);
  }
}

/// Such a variable's object, left by an earlier pass of a loop, is dead.
static bool beginsAfter(const ValueDecl &Variable, const Stmt &Place) {
  const auto *Local = dyn_cast<VarDecl>(&Variable);
  return Local && Local->hasLocalStorage() && Local->getLocation().isValid() &&
         Variable.getASTContext().getSourceManager().isBeforeInTranslationUnit(
             Place.getBeginLoc(), Local->getLocation());
}

/// For a place that a jump may reach from anywhere in the function.
void Interpreter::executeLabel(const Stmt *Statement) {
  IsReachable = true;
  Memory.expose(Top->This);
  for (const auto &[Variable, Object] : Top->Variables)
    if (!Statement || !beginsAfter(*Variable, *Statement))
      Memory.exposeBlindly(Object);
  enterPath(OnHistory);
  execute(Statement);
}

void Interpreter::executeIf(const IfStmt &If) {
  execute(If.getInit());
  execute(If.getConditionVariableDeclStmt());
  choose(
      If.isConsteval() ? Verdict{If.isNegatedConsteval()}
      : If.isConstexpr()
          ? Verdict{fold(*If.getCond(), Code.AST).truth(), OnInstance}
          : testFully(If.getCond()),
      [&] { inScope([&] { execute(If.getThen()); }); },
      [&] { inScope([&] { execute(If.getElse()); }); });
}

void Interpreter::executeReturn(const ReturnStmt &Return) {
  const VarDecl *Named = Return.getNRVOCandidate();
  if (Top->Made && Return.getRetValue() && !(Named && Named->isNRVOVariable()))
    initializeFully(Top->Made->Result, Return.getRetValue());
  jump(Top->AfterReturn);
}

/// The case for \p Selector, or else the default, or else null.
static const SwitchCase *findCase(const SwitchStmt &Switch,
                                  std::optional<int64_t> Selector,
                                  const ASTContext &AST) {
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Candidate = Switch.getSwitchCaseList(); Candidate;
       Candidate = Candidate->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Candidate);
    if (!Case)
      Default = Candidate;
    else if (Selector && fold(*Case->getLHS(), AST).integer() <= Selector &&
             Selector <=
                 fold(*(Case->getRHS() ? Case->getRHS() : Case->getLHS()), AST)
                     .integer())
      return Case;
  }
  return Default;
}

void Interpreter::executeSwitch(const SwitchStmt &Switch) {
  execute(Switch.getInit());
  execute(Switch.getConditionVariableDeclStmt());
  Cell &Selector = Memory.create();
  initializeFully(Selector, Switch.getCond());
  const std::optional<int64_t> Number = Selector.read().integer();
  const SwitchCase *Chosen = findCase(Switch, Number, Code.AST);
  const unsigned Doubts = Number ? 0 : Host.doubtsAbout(*Switch.getCond());
  if (Number && !Chosen)
    return;
  if (!Chosen)
    arrive();

  Store::Mark Fork = Memory.mark();
  auto EnterUnknownCase = [&] {
    Store::Merge Entries;
    if (IsReachable)
      Memory.addState(Entries);
    Memory.rollBack(Fork);
    Fork = Memory.mark();
    Memory.addState(Entries);
    Memory.resume(Entries);
    Here = Top->Innermost->Origin;
    enterPath(Doubts);
  };
  const Stmt *Body = Switch.getBody();
  SmallVector<const Stmt *> Statements{Body};
  if (const auto *Block = dyn_cast_or_null<CompoundStmt>(Body))
    Statements.assign(Block->body_begin(), Block->body_end());
  bool HasEntered = IsReachable = false;
  for (const Stmt *Statement : Statements) {
    while (const auto *Case = dyn_cast_or_null<SwitchCase>(Statement)) {
      if (!Number)
        EnterUnknownCase();
      if (!Number || Case == Chosen)
        HasEntered = IsReachable = true;
      Statement = Case->getSubStmt();
    }
    execute(Statement);
  }
  // The case lies deeper, inside another statement.
  if (!HasEntered)
    maybe(allDoubts(), [&] { executeLabel(Body); });
}

Interpreter::Verdict Interpreter::testLoop(const Loop &Parts) {
  execute(Parts.ConditionVariable);
  Verdict Result = testFully(Parts.Condition);
  // A range that has an error has no condition. Any other's chooses nothing.
  if (Parts.Element && (!Parts.Condition || !Result.Truth))
    Result = {std::nullopt, OnHistory};
  return Result;
}

/// Returns whether another pass follows.
Interpreter::Verdict Interpreter::executePass(const Loop &Parts) {
  withJunction(&Frame::AfterContinue, [&] {
    inScope([&] {
      execute(Parts.Element);
      execute(Parts.Body);
    });
  });
  execute(Parts.Increment);
  return IsReachable && !IsPastLimit ? testLoop(Parts) : Verdict{false};
}

void Interpreter::executeLoop(const Loop &Parts) {
  Verdict GoesOn = Parts.IsDo ? Verdict{true} : testLoop(Parts);
  const Path *Origin = Here;

  // As long as it is known that there is another pass, run just that pass.
  auto ExecuteKnownPasses = [&] {
    // In `while (true) { if (Unknown) break; }`, nothing is counting.
    const bool IsCounted = Parts.Condition && holds(*Parts.Condition, isLocal);
    SaveAndRestore BeginTime(Top->BeginTime);
    SaveAndRestore IsInPass(Top->IsInPass);
    for (unsigned Pass = 0; GoesOn.Truth == true && (Pass == 0 || !isIdle()) &&
                            Pass < MaxPasses && (IsCounted || Here == Origin);
         ++Pass) {
      // A `do` with one pass is how a macro makes a statement.
      if (IsCounted || Pass > 0) {
        Top->BeginTime = ++Clock;
        Top->IsInPass = true;
      }
      GoesOn = executePass(Parts);
    }
  };

  // Then forget what a pass changes, until one pass stands for all the rest.
  auto ExecuteOtherPasses = [&] {
    const Path *Entry = Here;
    if (!GoesOn.Truth)
      arrive();
    for (unsigned Doubts = OnHistory; GoesOn.Truth != false;) {
      Store::Merge Heads;
      Memory.addState(Heads);
      Here = Entry;
      enterPath(Doubts |= GoesOn.Doubts);
      GoesOn = executePass(Parts);
      if (GoesOn.Truth == false)
        return;
      if (!GoesOn.Truth)
        arrive();
      Memory.addState(Heads);
      Memory.resume(Heads);
      if (!Heads.HasForgotten) {
        IsReachable = false;
        return;
      }
    }
  };

  withJunction(&Frame::AfterBreak, [&] {
    limitIdleWork(ExecuteKnownPasses);
    limitIdleWork(ExecuteOtherPasses);
  });
}

} // namespace bindcheck::interpret
