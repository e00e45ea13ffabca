// Conditions, and how the ways through the code part and meet again.

#include "base/Assert.h"
#include "read/interpret/Interpreter.h"

using namespace clang;

namespace bindcheck::interpret {

/// For a condition that is not even in sight.
unsigned Interpreter::allDoubts() const {
  return OnHistory | OnCaller |
         (isInInstance(Top->Context) ? unsigned{OnInstance} : 0);
}

void Interpreter::enterPath(unsigned Doubts, uint32_t TrustedSince) {
  const Path Outer = Here ? *Here : Path();
  Here = new (Memory.arena().Allocate<Path>())
      Path{Here, Doubts, Outer.AllDoubts | Doubts,
           std::max(Outer.TrustedSince, TrustedSince)};
}

void Interpreter::enterPath(unsigned Doubts) {
  enterPath(Doubts, Doubts & OnCaller ? Top->BeginTime : 0);
}

/// Runs \p Body, and goes on from all the states that have arrived at its end.
/// \p Role, if any, says which jumps lead there.
void Interpreter::withJunction(Junction *Frame::*Role, Action Body) {
  Junction End{Top->Innermost, Here, Locals.size()};
  Top->Innermost = &End;
  Junction *OuterOfRole = Role ? std::exchange(Top->*Role, &End) : nullptr;
  Body();
  BINDCHECK_ASSERT(Top->Innermost == &End, "junctions must nest");
  arrive();
  Top->Innermost = End.Outer;
  if (Role)
    Top->*Role = OuterOfRole;

  Memory.resume(End.States);
  IsReachable = End.States.Last.has_value();
  Here = End.Origin;
  // What follows `if (Condition) return;` is under that condition.
  if (End.Bypass)
    enterPath(End.Bypass->Doubts, End.Bypass->TrustedSince);
}

/// The present state is one of those at the innermost junction.
void Interpreter::arrive() {
  if (IsReachable)
    Memory.addState(Top->Innermost->States);
}

void Interpreter::bypassUntil(const Junction *Target) {
  for (Junction *Passed = Top->Innermost; Passed != Target;
       Passed = Passed->Outer) {
    Path &Bypass = Passed->Bypass ? *Passed->Bypass : Passed->Bypass.emplace();
    if (Here) {
      Bypass.Doubts |= Here->AllDoubts;
      Bypass.TrustedSince = std::max(Bypass.TrustedSince, Here->TrustedSince);
    }
  }
}

void Interpreter::jump(Junction *Target) {
  // Only code with an error, or in a statement expression, has nowhere to go.
  if (!Target || !IsReachable)
    return;
  destroyLocals(Target->LocalCount);
  bypassUntil(Target);
  Memory.addState(Target->States);
  IsReachable = false;
}

void Interpreter::choose(Verdict Condition, Action Then, Action Else) {
  if (Condition.Truth)
    return *Condition.Truth ? Then() : Else();
  withJunction(nullptr, [&] {
    const Store::Mark Fork = Memory.mark();
    enterPath(Condition.Doubts);
    Then();
    arrive();
    Memory.rollBack(Fork);
    IsReachable = true;
    Here = Top->Innermost->Origin;
    enterPath(Condition.Doubts);
    Else();
  });
}

void Interpreter::maybe(unsigned Doubts, Action Body) {
  withJunction(nullptr, [&] {
    arrive();
    enterPath(Doubts);
    Body();
  });
}

Interpreter::Verdict Interpreter::test(const Expr *Condition) {
  const Step ThisStep(*this);
  if (ThisStep.isPastLimit())
    return {};
  Condition = skipWrappers(Condition);
  if (const auto *Not = dyn_cast<UnaryOperator>(Condition);
      Not && Not->getOpcode() == UO_LNot) {
    const Verdict Operand = test(Not->getSubExpr());
    return Operand.Truth ? Verdict{!*Operand.Truth} : Operand;
  }
  const auto *Logic = dyn_cast<BinaryOperator>(Condition);
  if (!Logic || !Logic->isLogicalOp()) {
    const std::optional<bool> Truth = evaluate(Condition).truth();
    return {Truth, Truth ? 0 : Host.doubtsAbout(*Condition)};
  }

  const bool Deciding = Logic->getOpcode() == BO_LOr;
  const Verdict Left = test(Logic->getLHS());
  if (Left.Truth)
    return Left.Truth == Deciding ? Left : test(Logic->getRHS());
  Verdict Right;
  maybe(Left.Doubts, [&] { Right = test(Logic->getRHS()); });
  return Right.Truth == Deciding
             ? Right
             : Verdict{std::nullopt, Left.Doubts | Right.Doubts};
}

/// For a condition that is a full expression, or is left out.
Interpreter::Verdict Interpreter::testFully(const Expr *Condition) {
  const size_t TemporaryCount = Temporaries.size();
  const Verdict Result = Condition ? test(Condition) : Verdict{true};
  destroyTemporaries(TemporaryCount);
  return Result;
}

} // namespace bindcheck::interpret
