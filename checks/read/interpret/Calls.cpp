// Calls, and what keeps the work on them linear in the code.
//
// A call that costs little is always interpreted. One that costs more is
// interpreted three times with equal arguments: the second shows that its
// effects are repeated, and later ones could show nothing new. A function that
// cannot lead to the model is interpreted only for its values, and only while
// that is cheap.

#include "base/Assert.h"
#include "read/interpret/Arithmetic.h"
#include "read/interpret/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck::interpret {

SmallVector<CallArgument, 4>
Interpreter::evaluateArguments(ArrayRef<const Expr *> Sources) {
  SmallVector<CallArgument, 4> Arguments;
  for (const Expr *Source : Sources)
    Arguments.push_back({Source, evaluate(Source)});
  return Arguments;
}

static const FunctionDecl *onlyFunctionOf(Value Callable) {
  if (!Callable.code())
    return nullptr;
  const auto Functions = functionsOf(*Callable.code());
  return Functions.size() == 1 ? Functions.front() : nullptr;
}

void Interpreter::evaluateCall(const CallExpr &Site, Cell &Result) {
  Call Made{Site.getDirectCallee(), &Site, {}, {}, Result};
  ArrayRef<const Expr *> Sources(Site.getArgs(), Site.getNumArgs());
  const Expr *Target = Site.getCallee()->IgnoreParenImpCasts();
  const auto *Member = dyn_cast<MemberExpr>(Target);
  const auto *Pointer = dyn_cast<BinaryOperator>(Target);
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Site);

  const Expr *Object = nullptr;
  if (Operator && isa_and_nonnull<CXXMethodDecl>(Made.Callee)) {
    Object = Sources.front();
    Sources = Sources.drop_front();
  } else if (Member && Made.Callee) {
    Object = Member->getBase();
  } else if (Pointer && Pointer->isPtrMemOp() && !Made.Callee &&
             isa<CXXMemberCallExpr>(Site)) {
    Object = Pointer->getLHS();
  }
  const bool IsObjectLast = Operator && Operator->isAssignmentOp();
  if (Object && !IsObjectLast)
    Made.Self = evaluate(Object);
  if (!Made.Callee) {
    const Value Callable =
        evaluate(Object ? Pointer->getRHS() : Site.getCallee());
    Made.Callee = onlyFunctionOf(Callable);
    if (!Made.Callee)
      Memory.expose(Callable);
  }
  const SmallVector<CallArgument, 4> Arguments = evaluateArguments(Sources);
  Made.Arguments = Arguments;
  if (Object && IsObjectLast)
    Made.Self = evaluate(Object);

  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Made.Callee);
  if (isa_and_nonnull<CXXDestructorDecl>(Method))
    destroy(Made.Self, Method->getParent());
  else if (Method && Method->isVirtual() && Object &&
           !(Member && Member->hasQualifier()))
    callVirtual(Made, Object);
  else
    call(Made);
}

void Interpreter::callVirtual(Call Made, const Expr *Object) {
  const auto &Named = cast<CXXMethodDecl>(*Made.Callee);
  const CXXMethodDecl *Overrider = nullptr;
  // While a base is being constructed, the whole has no class yet.
  for (Cell *Part = Made.Self.cell(); Part && Part->Class;
       Part = Part->isBase() ? Part->Whole : nullptr)
    if (const CXXMethodDecl *Declared =
            Named.getCorrespondingMethodDeclaredInClass(Part->Class)) {
      Overrider = Declared;
      Made.Self = Value::ofAddress(*Part);
    }
  if (!Overrider) {
    Memory.expose(std::exchange(Made.Self, {}));
    Overrider = Named.getDevirtualizedMethod(Object, /*IsAppleKext=*/false);
  }
  if (Overrider) {
    Made.Callee = Overrider;
    return call(Made);
  }

  // Any class may override it, also in another file.
  if (Code.matters(Named))
    maybe(allDoubts(), [&] { call(Made); });
  callUnread(Made, Code.Own.contains(Named.getLocation()) ? Unread::OutOfSight
                                                          : Unread::Foreign);
}

void Interpreter::callHeld(Cell *Holder, const Call &Made) {
  const Value Callable = Holder ? Holder->read() : Value();
  if (Callable.cell())
    return callHeld(Callable.cell(), Made);
  const FunctionDecl *Function = onlyFunctionOf(Callable);
  const bool UsesHolder = Holder && (!Function || isa<CXXMethodDecl>(Function));
  call({Function, Made.Site, UsesHolder ? Value::ofAddress(*Holder) : Value(),
        Made.Arguments, Made.Result});
}

void Interpreter::callAfresh(Cell *Holder) {
  auto OuterHistories = std::exchange(Histories, decltype(Histories)());
  SaveAndRestore Fresh(IsNextCallFresh, true);
  callHeld(Holder, {nullptr, nullptr, {}, {}, Memory.create()});
  Histories = std::move(OuterHistories);
}

void Interpreter::callUnread(const Call &Made, Unread Reason) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Made.Callee);
  if (!Method || Method->isInstance())
    Memory.expose(Made.Self, Method && Method->isConst() ? Exposure::Readable
                                                         : Exposure::Writable);
  for (const CallArgument &Given : Made.Arguments) {
    const QualType Type = Given.Source->getType();
    const Exposure Level = !Given.isAddress()        ? exposureThrough(Type)
                           : Type.isConstQualified() ? Exposure::Readable
                                                     : Exposure::Writable;
    if (Made.Callee && Made.Callee->isTemplateInstantiation() &&
        Reason != Unread::Skipped)
      Memory.exposeBlindly(Given.Given, Level);
    else
      Memory.expose(Given.Given, Level);
  }
  // No front end skips the body of such a function.
  if (Made.Site && Made.Callee && Made.Callee->isConstexpr() &&
      Made.Site->isPRValue() && !Made.Result.read().isKnown())
    Memory.write(Made.Result, fold(*Made.Site, Code.AST).bornAt(Clock));
  Host.noteUnread(Made, Reason);
}

/// For the members that the compiler writes. Returns whether that is all that
/// they do.
bool Interpreter::callImplicit(const Call &Made) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Made.Callee);
  if (isa_and_nonnull<CXXConversionDecl>(Method) &&
      Method->getParent()->isLambda()) {
    Memory.write(Made.Result, Store::load(Made.Self));
    return true;
  }
  if (!Method || Method->isUserProvided())
    return false;
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
  const bool IsAssignment =
      Method->isCopyAssignmentOperator() || Method->isMoveAssignmentOperator();
  if (!IsAssignment && !(Constructor && Constructor->isCopyOrMoveConstructor()))
    return isa<CXXDestructorDecl>(Method) || Method->isTrivial();

  const Value Source = Made.Arguments.front().Given;
  const bool IsPlain = Method->isTrivial() || !Code.Own.bodyOf(*Method);
  if (!IsPlain)
    Memory.write(Made.Self, Store::load(Source));
  else if (Made.Self.cell())
    Memory.copy(*Made.Self.cell(), Source.cell());
  else
    Memory.expose(Source, Exposure::Readable);
  if (IsAssignment)
    Memory.write(Made.Result, Made.Self);
  return IsPlain;
}

void Interpreter::call(const Call &Made) {
  if (IsPastLimit)
    return;
  if (!Made.Callee)
    return callUnread(Made, Unread::OutOfSight);
  if (Host.call(Made) || callImplicit(Made))
    return;
  const Stmt *Body = Code.Own.bodyOf(*Made.Callee);
  if (!Body || Made.Callee->isDependentContext())
    return callUnread(Made,
                      !Made.Callee->getBuiltinID() &&
                              Code.Own.contains(Made.Callee->getLocation())
                          ? Unread::OutOfSight
                          : Unread::Foreign);
  if (Code.matters(*Made.Callee))
    return callUnlessRepeated(Made, *Body);
  limitIdleWork([&] {
    if (isIdle() || Depth > MaxDepth / 2)
      callUnread(Made, Unread::Skipped);
    else
      callUnlessRepeated(Made, *Body);
  });
}

SmallVector<const Expr *, 8> Interpreter::callSites() const {
  SmallVector<const Expr *, 8> Sites;
  for (const Frame *Running = Top; Running; Running = Running->Caller)
    if (Running->Made && Running->Made->Site)
      Sites.push_back(Running->Made->Site);
  return Sites;
}

SmallVector<const DeclContext *, 8> Interpreter::callerContexts() const {
  SmallVector<const DeclContext *, 8> Contexts;
  for (const Frame *Running = Top->Caller; Running; Running = Running->Caller)
    Contexts.push_back(Running->Context);
  return Contexts;
}

void Interpreter::limitIdleWork(Action Body) {
  if (IdleDepth == 0)
    noteProgress();
  SaveAndRestore Inside(IdleDepth, IdleDepth + 1);
  Body();
}

bool Interpreter::isIdle() const {
  return Memory.Steps - IdleSince > MaxIdleSteps;
}

void Interpreter::callUnlessRepeated(const Call &Original, const Stmt &Body) {
  constexpr uint64_t CostlySteps = 1000;
  // DenseMap reserves the two highest keys.
  auto ToKey = [](size_t Hash) { return Hash >> 1; };
  SmallVector<size_t, 2> Keys{ToKey(llvm::hash_value(&Body))};
  const History Overall = Histories.lookup(Keys.front());

  Call Made = Original;
  if (Overall.RunningCount >= MaxRecursion) {
    callUnread(Made, Unread::Skipped);
    Made.Self = {};
    Made.Arguments = {};
  }
  if (Overall.RunningCount > 0 || Overall.CostlyCount > 0) {
    size_t Hash = llvm::hash_combine(&Body, Host.hashState(),
                                     Memory.hashDeeply(Made.Self));
    for (const CallArgument &Given : Made.Arguments)
      Hash = llvm::hash_combine(Hash, Memory.hashDeeply(Given.Given));
    Keys.push_back(ToKey(Hash));
    const History Alike = Histories.lookup(Keys.back());
    if (Alike.RunningCount > 0 || Alike.CostlyCount == 2)
      return callUnread(Made, Unread::Skipped);
  }

  for (size_t Key : Keys)
    ++Histories[Key].RunningCount;
  const uint64_t StepsBefore = Memory.Steps;
  enter(Made, Body);
  for (size_t Key : Keys) {
    History &Entry = Histories[Key];
    BINDCHECK_ASSERT(Entry.RunningCount > 0, "calls must nest");
    --Entry.RunningCount;
    Entry.CostlyCount += Memory.Steps - StepsBefore > CostlySteps;
  }
}

/// Gives the parameter's address. Through a pointer or a holder, a function can
/// get an argument of another type or kind than it declares.
Value Interpreter::bindParameter(const ParmVarDecl &Parameter,
                                 const CallArgument &Given) {
  const QualType Type = Parameter.getType();
  if (!Code.AST.hasSimilarType(Type.getNonReferenceType(),
                               Given.Source->getType())) {
    Memory.expose(Given.Given);
    return {};
  }
  if (!Given.isAddress())
    return Value::ofAddress(Memory.create(Given.Given));
  if (Type->isReferenceType() || Given.Source->isPRValue())
    return Given.Given;
  Cell &Copy = Memory.create();
  Memory.copy(Copy, Given.Given.cell());
  return Value::ofAddress(Copy);
}

void Interpreter::enter(const Call &Made, const Stmt &Body) {
  const FunctionDecl &Function = *Made.Callee->getDefinition();
  if (!IsFolding)
    Code.noteRun(Function);
  Frame Callee;
  Callee.Context = &Function;
  Callee.Made = &Made;
  Callee.Caller = Top;
  Callee.This = Made.Self;
  Callee.BeginTime = ++Clock;
  Callee.IsFresh = std::exchange(IsNextCallFresh, false);
  SaveAndRestore Caller(Top, &Callee);

  for (unsigned I = 0; I < Function.getNumParams(); ++I) {
    const ParmVarDecl &Parameter = *Function.getParamDecl(I);
    Value &Address = Callee.Variables[&Parameter];
    if (I < Made.Arguments.size())
      Address = bindParameter(Parameter, Made.Arguments[I]);
    else if (!Parameter.getType()->isReferenceType())
      Address = Value::ofAddress(Memory.create());
  }
  for (size_t I = Function.getNumParams(); I < Made.Arguments.size(); ++I)
    Memory.expose(Made.Arguments[I].Given);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
      Class && Class->isLambda() && Function.getOverloadedOperator() == OO_Call)
    bindCaptures(*Class, Made.Self.cell());

  withJunction(&Frame::AfterReturn, [&] {
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      initializeMembers(Made.Result, *Constructor);
    execute(&Body);
  });
  // What follows a call that never returns is still read.
  IsReachable = true;
}

} // namespace bindcheck::interpret
