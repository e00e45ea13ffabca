// The lives of variables and temporaries, from initializer to destructor.

#include "read/interpret/Arithmetic.h"
#include "read/interpret/Interpreter.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck::interpret {

static bool needsDestructor(const CXXRecordDecl *Class) {
  return Class && Class->hasDefinition() && !Class->hasTrivialDestructor();
}

static bool needsDestructor(QualType Type) {
  return needsDestructor(
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
}

static bool isConstant(QualType Type, const ASTContext &AST) {
  if (!Type.isConstant(AST))
    return false;
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return !(Class && Class->hasDefinition() && Class->hasMutableFields());
}

// Variables.

void Interpreter::runRoot(const ValueDecl &Root) {
  Frame Outermost;
  Outermost.Context = Root.getDeclContext();
  SaveAndRestore Caller(Top, &Outermost);
  Cell &Result = Memory.create();
  if (const auto *Variable = dyn_cast<VarDecl>(&Root))
    initializeStatic(*Variable);
  else if (const auto *Field = dyn_cast<FieldDecl>(&Root))
    initializeFully(Result, Field->getInClassInitializer());
  else
    call({cast<FunctionDecl>(&Root), nullptr, {}, {}, Result});
  Memory.expose(Value::ofAddress(Result));
}

void Interpreter::declare(const VarDecl &Variable) {
  // A static one is initialized in only one of its function's calls.
  if (Variable.isStaticLocal())
    return maybe(0, [&] { initializeStatic(Variable); });
  if (!Variable.hasLocalStorage())
    return;

  const bool IsResult = Variable.isNRVOVariable() && Top->Made;
  Cell &Object = IsResult ? Top->Made->Result : Memory.create();
  if (Variable.getType()->isReferenceType()) {
    initializeFully(Object, Variable.getInit());
    Top->Variables[&Variable] = Object.read();
  } else {
    Top->Variables[&Variable] = Value::ofAddress(Object);
    initializeFully(Object, Variable.getInit());
    Object.IsConstant = !IsResult && isConstant(Variable.getType(), Code.AST);
    if (!IsResult && needsDestructor(Variable.getType()))
      Locals.push_back(&Object);
  }
  if (const auto *Whole = dyn_cast<DecompositionDecl>(&Variable))
    for (const BindingDecl *Binding : Whole->bindings())
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(*Holder);
}

/// Its value is kept if it is the same in every call, and nothing changes it.
void Interpreter::initializeStatic(const VarDecl &Variable) {
  Cell &Object = Memory.create();
  const Expr *Initializer = Variable.getInit();
  initializeFully(Object, Initializer);
  const auto *Function = dyn_cast<FunctionDecl>(Variable.getDeclContext());

  const bool IsKept =
      Initializer && !Variable.getType()->isReferenceType() &&
      (isConstant(Variable.getType(), Code.AST) ||
       (Function &&
        !Code.mayChange(*Function, Variable, holdsFixedToken(&Object)))) &&
      !(Function && holds(*Initializer, isLocal));
  Statics[Variable.getCanonicalDecl()] = IsKept ? &Object : nullptr;
  if (IsKept)
    Memory.freeze(Object);
  else
    Memory.expose(Value::ofAddress(Object));
}

/// For a variable that the present frame does not have: a static one, or a
/// constant that a lambda need not capture.
Value Interpreter::addressOf(const VarDecl &Variable) {
  auto [Entry, IsNew] = Statics.try_emplace(Variable.getCanonicalDecl());
  if (!IsNew)
    return Entry->second ? Value::ofAddress(*Entry->second) : Value();
  const VarDecl *Definition = nullptr;
  const Expr *Initializer =
      !isa<ParmVarDecl>(Variable) && isConstant(Variable.getType(), Code.AST)
          ? Variable.getAnyInitializer(Definition)
          : nullptr;
  if (!Initializer || (!Variable.getType()->isScalarType() &&
                       !Code.Own.contains(Definition->getLocation())))
    return {};

  Cell &Object = Memory.create(fold(*Initializer, Code.AST));
  if (!Object.read().isKnown()) {
    Frame Outermost;
    Outermost.Context = Definition->getDeclContext();
    SaveAndRestore Caller(Top, &Outermost);
    SaveAndRestore Folding(IsFolding, true);
    // Its values are older than any call.
    SaveAndRestore Time(Clock, uint32_t{0});
    initializeFully(Object, Initializer);
  }
  Memory.freeze(Object);
  Statics[Variable.getCanonicalDecl()] = &Object;
  return Value::ofAddress(Object);
}

// Initializers.

Value Interpreter::materialize(const Expr &E, StorageDuration Duration) {
  Cell &Object = Memory.create();
  initialize(Object, &E);
  if (needsDestructor(E.getType())) {
    if (Duration == SD_FullExpression)
      Temporaries.emplace_back(&Object, Here);
    else if (Duration == SD_Automatic)
      Locals.push_back(&Object);
  }
  return Value::ofAddress(Object);
}

void Interpreter::initializeFully(Cell &Object, const Expr *E) {
  const size_t TemporaryCount = Temporaries.size();
  initialize(Object, E);
  destroyTemporaries(TemporaryCount);
}

/// For an lvalue, \p Object is a reference and gets the address.
void Interpreter::initialize(Cell &Object, const Expr *E) {
  const Step ThisStep(*this);
  if (!E || ThisStep.isPastLimit())
    return;
  E = skipWrappers(E);
  const bool IsObject =
      E->isPRValue() && !isa<StringLiteral, ParenListExpr>(E) &&
      (E->getType()->isRecordType() || E->getType()->isArrayType());
  const auto *Comma = dyn_cast<BinaryOperator>(E);
  if (const auto *Site = dyn_cast<CallExpr>(E)) {
    evaluateCall(*Site, Object);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    choose(
        test(Choice->getCond()),
        [&] { initialize(Object, Choice->getTrueExpr()); },
        [&] { initialize(Object, Choice->getFalseExpr()); });
  } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E)) {
    Code.noteRun(*Default->getField());
    SaveAndRestore This(
        Top->This, Object.Whole ? Value::ofAddress(*Object.Whole) : Top->This);
    initialize(Object, Default->getExpr());
  } else if (!IsObject) {
    Memory.write(Object, evaluate(E));
  } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(E)) {
    const auto Arguments = evaluateArguments(
        {Construction->getArgs(), Construction->getNumArgs()});
    if (!E->getType()->isArrayType())
      call({Construction->getConstructor(), E, Value::ofAddress(Object),
            Arguments, Object});
  } else if (const auto *Base = dyn_cast<CXXInheritedCtorInitExpr>(E)) {
    call({Base->getConstructor(), E, Value::ofAddress(Object),
          Top->Made->Arguments, Object});
  } else if (const auto *List = dyn_cast<InitListExpr>(E)) {
    initializeFromList(Object, *List);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    initializeClosure(Object, *Lambda);
  } else if (const auto *View = dyn_cast<CXXStdInitializerListExpr>(E)) {
    // It holds its length, and has the elements as its own.
    Memory.copy(Object, evaluate(View->getSubExpr()).cell());
    if (const auto *Array =
            Code.AST.getAsConstantArrayType(View->getSubExpr()->getType()))
      Memory.write(Object, Value::ofInteger(Array->getSize().getSExtValue()));
  } else if (const auto *Copy = dyn_cast<ArrayInitLoopExpr>(E)) {
    Memory.copy(Object,
                evaluate(Copy->getCommonExpr()->getSourceExpr()).cell());
  } else if (Comma && Comma->isCommaOp()) {
    evaluate(Comma->getLHS());
    initialize(Object, Comma->getRHS());
  } else {
    evaluateOther(*E);
  }
  if (IsObject)
    Object.Class = E->getType()->getAsCXXRecordDecl();
}

void Interpreter::initializeFromList(Cell &Object, const InitListExpr &List) {
  SmallVector<const Decl *> Members;
  const CXXRecordDecl *Class = List.getType()->getAsCXXRecordDecl();
  if (Class && (Class->isUnion() || !Class->hasDefinition())) {
    evaluateOther(List);
    return;
  }
  if (Class) {
    for (const CXXBaseSpecifier &Base : Class->bases())
      Members.push_back(Base.getType()->getAsCXXRecordDecl());
    for (const FieldDecl *Field : Class->fields())
      if (!Field->isBitField() || Field->getIdentifier())
        Members.push_back(Field);
  }
  for (unsigned I = 0; I < List.getNumInits(); ++I)
    initialize(I < Members.size() && Members[I]
                   ? Memory.member(Object, *Members[I])
                   : Memory.element(Object, I),
               List.getInit(I));
}

void Interpreter::initializeMembers(Cell &Object,
                                    const CXXConstructorDecl &Constructor) {
  for (const CXXCtorInitializer *Initializer : Constructor.inits()) {
    const Decl *Member = Initializer->getMember();
    if (Initializer->isBaseInitializer())
      Member = Initializer->getBaseClass()->getAsCXXRecordDecl();
    else if (!Initializer->isDelegatingInitializer())
      Object.Class = Constructor.getParent();

    Cell &Part = Member ? Memory.member(Object, *Member)
                 : Initializer->isDelegatingInitializer() ? Object
                                                          : Memory.create();
    initializeFully(Part, Initializer->getInit());
    // It is in an anonymous union or struct.
    if (Initializer->isIndirectMemberInitializer())
      Memory.expose(Value::ofAddress(Part));
  }
  Object.Class = Constructor.getParent();
}

Value Interpreter::evaluateNew(const CXXNewExpr &New) {
  Cell &Object = Memory.create();
  const Value Address = Value::ofAddress(Object);
  for (const Expr *Place : New.placement_arguments())
    Memory.exposeBlindly(evaluate(Place));
  if (New.isArray())
    evaluate(New.getArraySize().value_or(nullptr));
  initialize(Object, New.getInitializer());
  if (!New.isArray() && New.getNumPlacementArgs() == 0)
    return Address;
  Memory.expose(Address);
  return {};
}

// Destructors.

/// \p Class is what the code takes the object for.
void Interpreter::destroy(Value Address, const CXXRecordDecl *Class) {
  const Step ThisStep(*this);
  if (ThisStep.isPastLimit() || Address.integer())
    return;
  Cell *Object = Address.cell();
  // Only `delete` names a class, and it ends the whole of the object.
  while (Class && Object && Object->isBase())
    Address = Value::ofAddress(*(Object = Object->Whole));
  if (Object && Object->Class)
    Class = Object->Class;
  if (Class && !needsDestructor(Class))
    return;
  if (const auto *Destructor = Class ? Class->getDestructor() : nullptr)
    call({Destructor, nullptr, Address, {}, Memory.create()});
  if (!Object)
    return;
  for (Cell *Part = Object->LastPart; Part; Part = Part->PreviousPart)
    if (Part->Class || Part->LastPart)
      destroy(Value::ofAddress(*Part), nullptr);
  Host.noteDestroyed(*Object);
}

void Interpreter::destroyTemporaries(size_t KeptCount) {
  while (Temporaries.size() > KeptCount) {
    const auto [Object, Where] = Temporaries.pop_back_val();
    const Value Address = Value::ofAddress(*Object);
    // In `A && B(Temporary())`, it may never have been made.
    if (Where == Here || !Where)
      destroy(Address, nullptr);
    else
      maybe(Where->AllDoubts, [&] { destroy(Address, nullptr); });
  }
}

/// Each way out of a scope destroys them, so they stay in the list.
void Interpreter::destroyLocals(size_t KeptCount) {
  for (size_t I = Locals.size(); I > KeptCount; --I)
    destroy(Value::ofAddress(*Locals[I - 1]), nullptr);
}

void Interpreter::inScope(Action Body) {
  const size_t LocalCount = Locals.size();
  Body();
  if (IsReachable)
    destroyLocals(LocalCount);
  Locals.truncate(LocalCount);
}

} // namespace bindcheck::interpret
