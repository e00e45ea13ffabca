#include "read/binds/CallbackReader.h"
#include "engine/Delegates.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "read/binds/CallbackRemoval.h"
#include "read/binds/Conditions.h"
#include "read/binds/Definitions.h"
#include "read/binds/Expressions.h"
#include "read/interpret/Interpreter.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {
namespace {

/// How an object is reached: by `this`, a variable, or some other expression.
struct ObjectPath {
  bool IsThis = false;
  const ValueDecl *Variable = nullptr;
  const Expr *Other = nullptr;

  bool isSameAs(const ObjectPath &That) const;
};

/// Follows `*`, `&`, smart pointers, casts and copies back to their origin.
ObjectPath pathOf(const Expr *E, unsigned Steps = 0);

ObjectPath pathOf(const ValueDecl *Referent, unsigned Steps = 0) {
  constexpr unsigned MaxSteps = 16;
  const auto *Variable = dyn_cast<VarDecl>(Referent);
  if (Variable && Variable->getInit() && Variable->hasLocalStorage() &&
      !isa<ParmVarDecl>(Variable) && Steps < MaxSteps) {
    ObjectPath Origin = pathOf(Variable->getInit(), Steps + 1);
    if (!Origin.Other || isa<MemberExpr>(Origin.Other))
      return Origin;
  }
  return {false, Referent};
}

ObjectPath pathOf(const Expr *E, unsigned Steps) {
  E = unwrap(E);
  if (isa<CXXThisExpr>(E))
    return {true};
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return pathOf(Reference->getDecl(), Steps);
  if (isa<ExplicitCastExpr, UnaryOperator>(E))
    return pathOf(cast<Expr>(*E->child_begin()), Steps);
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    StringRef Name = identifierOf(Call->getDirectCallee());
    if (Call->getNumArgs() == 1 &&
        (isa<CXXOperatorCallExpr>(Call) ||
         is_contained(engine::SameObjectFunctions, Name)))
      return pathOf(Call->getArg(0), Steps);
  }
  return {false, nullptr, E};
}

bool ObjectPath::isSameAs(const ObjectPath &That) const {
  const auto *Member = dyn_cast_or_null<MemberExpr>(Other);
  const auto *OtherMember = dyn_cast_or_null<MemberExpr>(That.Other);
  if (Member && OtherMember)
    return Member->getMemberDecl() == OtherMember->getMemberDecl() &&
           pathOf(Member->getBase()).isSameAs(pathOf(OtherMember->getBase()));
  return (IsThis && That.IsThis) || (Variable && Variable == That.Variable);
}

/// What a delegate is part of.
struct DelegateHome {
  bool IsLocal = false;
  ObjectPath Owner;
  /// It is in a timer manager, which few objects own, though many hand it out.
  bool IsTimer = false;
};

DelegateHome homeOf(const ValueDecl *Referent, unsigned Steps);

DelegateHome homeOf(const Expr *E, unsigned Steps = 0) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return homeOf(Reference->getDecl(), Steps);
  // In `Game->GetOnEnd().AddLambda(...)`, the delegate is taken to be a member
  // of Game.
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
    E = Call->getCallee()->IgnoreParens();
  if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    if (isa<VarDecl>(Member->getMemberDecl()))
      return {};
    return Member->isArrow() ? DelegateHome{false, pathOf(Member->getBase())}
                             : homeOf(Member->getBase(), Steps);
  }
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    return homeOf(Element->getBase(), Steps);
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E))
    if (Call->getOperator() == OO_Subscript)
      return homeOf(Call->getArg(0), Steps);
  return {false, pathOf(E)};
}

DelegateHome homeOf(const ValueDecl *Referent, unsigned Steps) {
  constexpr unsigned MaxSteps = 16;
  const auto *Variable = dyn_cast<VarDecl>(Referent);
  if (!Variable || !Variable->hasLocalStorage())
    return {};
  if (!Variable->getType()->isReferenceType())
    return {true, {}};
  if (Variable->getInit() && !isa<ParmVarDecl>(Variable) && Steps < MaxSteps)
    return homeOf(Variable->getInit(), Steps + 1);
  return {false, {false, Variable}};
}

/// Where the delegate goes that CreateLambda makes. \p Parents ends with the
/// call itself.
DelegateHome homeOfResult(ArrayRef<const Stmt *> Parents) {
  for (const Stmt *Parent : llvm::reverse(Parents.drop_back())) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(Parent))
      if (const auto *Variable = dyn_cast<VarDecl>(*Declarations->decl_begin()))
        return {Variable->hasLocalStorage(), {}};
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Parent))
      return Call->getOperator() == OO_Equal ? homeOf(Call->getArg(0))
                                             : DelegateHome();
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Parent)) {
      const Expr *Object = Call->getImplicitObjectArgument();
      // In `CreateLambda(...).Execute()`, the delegate ends with the statement.
      if (Object && isa<CallExpr>(unwrap(Object)) &&
          !unwrap(Object)->isLValue() && !Object->getType()->isPointerType())
        return {true, {}};
      return homeOf(Call);
    }
    if (isa<CallExpr>(Parent) || !isa<Expr>(Parent))
      break;
  }
  return {};
}

bool startsTimer(const Stmt *S) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(S);
  return Call &&
         identifierOf(Call->getMethodDecl()).starts_with(engine::TimerPrefix);
}

/// Whether \p E is a global variable, a member of one, or what a function with
/// no object and no arguments returns by reference.
bool isGlobal(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(namedBy(E)))
    return Variable->hasGlobalStorage();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return isGlobal(Member->getBase());
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
    return Call->isLValue() && Call->getNumArgs() == 0 &&
           isGlobal(Call->getCallee());
  const auto *Call = dyn_cast<CallExpr>(E);
  return Call && Call->isLValue() && Call->getNumArgs() == 0;
}

/// Whether \p Class is a module, or has a function like `static FGame &Get()`.
bool livesToTheEnd(const CXXRecordDecl &Class) {
  return !Class.forallBases([](const CXXRecordDecl *Base) {
    return identifierOf(Base) != engine::ModuleClassName;
  }) || any_of(Class.methods(), [&](const CXXMethodDecl *Method) {
    return Method->isStatic() && Method->param_empty() &&
           declaresSameEntity(
               Method->getReturnType()->getPointeeCXXRecordDecl(), &Class);
  });
}

/// Whether \p Variable is set to a class default object, and to nothing else.
bool isDefaultObject(const ValueDecl *Variable, const Stmt &Code) {
  const auto *Local = dyn_cast_or_null<VarDecl>(Variable);
  if (!Local || !Local->getInit() || isa<ParmVarDecl>(Local))
    return false;
  const auto *Call = dyn_cast_or_null<CallExpr>(pathOf(Local->getInit()).Other);
  return Call &&
         is_contained(engine::DefaultObjectFunctions,
                      identifierOf(Call->getDirectCallee())) &&
         !interpret::findChanges(Code).count(Local);
}

/// Whether \p Part is like `Self.Reset(this)` or `Task->Self = Strong(Task)`,
/// where Self is \p Field.
bool storesOwnerIn(const Stmt &Part, const FieldDecl &Field) {
  const auto *Call = dyn_cast<CallExpr>(&Part);
  if (!Call || Call->getNumArgs() == 0)
    return false;
  const auto *OfMethod = dyn_cast<CXXMemberCallExpr>(Call);
  const Expr *Object =
      OfMethod ? OfMethod->getImplicitObjectArgument() : Call->getArg(0);
  const auto *Member =
      Object ? dyn_cast<MemberExpr>(Object->IgnoreParenImpCasts()) : nullptr;
  return Member && Member->getMemberDecl() == &Field &&
         pathOf(Member->getBase())
             .isSameAs(pathOf(Call->getArg(Call->getNumArgs() - 1)));
}

/// Whether an object of \p Class may keep itself alive, with a TStrongObjectPtr
/// among its members.
bool mayHoldItself(ReadContext &Ctx, const CppType &Class) {
  const CXXRecordDecl *Definition = Ctx.Types.definitionOf(Class);
  if (!Definition)
    return false;
  auto HoldsOwner = [&](const FieldDecl *Field) {
    const CppType &Type = *Ctx.Types.read(Field->getType());
    if (Type.Name != engine::StrongPtrName || Type.Arguments.empty())
      return false;
    return any_of(Definition->methods(), [&](const CXXMethodDecl *Method) {
      if (!Method->isUserProvided())
        return false;
      const Stmt *Body = Ctx.Own.bodyOf(*Method);
      if (!Body)
        return Type.Arguments.front()->Id == Class.Id;
      if (const auto *Constructor =
              dyn_cast<CXXConstructorDecl>(Method->getDefinition()))
        for (const CXXCtorInitializer *Initializer : Constructor->inits())
          if (Initializer->getMember() == Field &&
              pathOf(Initializer->getInit()).IsThis)
            return true;
      return holds(
          *Body, [&](const Stmt &Part) { return storesOwnerIn(Part, *Field); });
    });
  };
  return any_of(Definition->fields(), HoldsOwner);
}

class CallbackReader {
public:
  explicit CallbackReader(ReadContext &Ctx) : Ctx(Ctx) {}

  void readCode(const NamedDecl &Owner, const Stmt *Code) {
    CodeOwner = &Owner;
    walk(Code);
  }

private:
  void walk(const Stmt *S) {
    if (!S)
      return;
    if (Parents.size() == interpret::MaxDepth)
      return Ctx.giveUp(toLocation(Parents.front()->getBeginLoc()));
    Parents.push_back(S);
    if (const auto *Call = dyn_cast<CallExpr>(S))
      read(*Call);
    const auto *Lambda = dyn_cast<LambdaExpr>(S);
    if (Lambda && Lambda->isGenericLambda()) {
      for (const FunctionDecl *Function :
           Lambda->getDependentCallOperator()->specializations())
        walk(Ctx.Own.bodyOf(*Function));
    } else {
      for (const Stmt *Child : S->children())
        walk(Child);
    }
    Parents.pop_back();
  }

  void read(const CallExpr &Call) {
    const auto *Callee =
        dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
    StringRef Name = identifierOf(Callee);
    if (!is_contained(engine::LambdaFunctions, Name) || Call.getNumArgs() == 0)
      return;
    Callback Result;
    Result.CallbackKind =
        Name.starts_with(engine::TimerPrefix) ? Callback::Timer
        : Name.ends_with(engine::RawSuffix)   ? Callback::Raw
                                              : Callback::Lambda;
    const bool IsTimer = Result.CallbackKind == Callback::Timer;
    if (!identifierOf(Callee->getParent())
             .contains(IsTimer ? engine::TimerManagerWord
                               : engine::DelegateWord))
      return;
    const Expr *Given = Call.getArg(IsTimer && Call.getNumArgs() > 1 ? 1 : 0);
    const Expr *Argument = unwrap(Given);
    const Expr *Referent = Call.getCallee()->IgnoreParenImpCasts();
    const auto *Member = dyn_cast<MemberExpr>(Referent);
    const auto *Method = dyn_cast<CXXMethodDecl>(CodeOwner);
    const CXXRecordDecl *Class = Method ? Method->getParent() : nullptr;

    if (Result.CallbackKind == Callback::Raw) {
      if (Class && Member && isa<CXXThisExpr>(Argument) &&
          isGlobal(Member->getBase()) && !livesToTheEnd(*Class))
        Result.Captures.push_back(
            {"this", toLocation(Argument->getBeginLoc())});
    } else if (const CXXRecordDecl *Closure = closureOf(Argument)) {
      DelegateHome Home = Member && !Callee->isStatic() ? homeOf(Member)
                                                        : homeOfResult(Parents);
      Home.IsTimer = any_of(Parents, startsTimer);
      Result.DelegateIsLocal = Home.IsLocal;
      for (const LambdaCapture &Capture : Closure->captures())
        readCapture(Capture, *Closure, Home, isa<LambdaExpr>(Argument), Result);
    }
    if (Result.Captures.empty() ||
        Removals.mayBeRemoved(
            {Parents, Class, Result.CallbackKind == Callback::Raw}))
      return;
    const auto *Static = dyn_cast<DeclRefExpr>(Referent);
    SourceLocation Loc =
        Static ? Static->getLocation() : Referent->getExprLoc();
    SourceLocation LambdaLoc = Given->getBeginLoc();
    Result.Function = {Name, toLocation(Loc),
                       Loc.isFileID() && LambdaLoc.isFileID()
                           ? static_cast<uint32_t>(Name.size())
                           : 0};
    Result.LambdaAt = toLocation(LambdaLoc);
    const ValueDecl *Receiver =
        Member ? namedBy(unwrap(Member->getBase())) : nullptr;
    Result.Context = Ctx.Model.keep(CodeOwner->getQualifiedNameAsString() +
                                    ": " + identifierOf(Receiver).str());
    Ctx.Model.Callbacks.push_back(std::move(Result));
  }

  /// The class whose `this` a lambda captures.
  static const CXXRecordDecl *classAround(const CXXRecordDecl &Closure) {
    for (const DeclContext *Outer = Closure.getParent(); Outer;
         Outer = Outer->getParent())
      if (const auto *Class = dyn_cast<CXXRecordDecl>(Outer);
          Class && !Class->isLambda())
        return Class;
    return nullptr;
  }

  /// Whether the lambda also holds a pointer that tells if the object lives, or
  /// keeps it alive.
  bool isGuarded(const ObjectPath &Object, const CXXRecordDecl &Closure) const {
    return any_of(Closure.captures(), [&](const LambdaCapture &Capture) {
      if (!Capture.capturesVariable())
        return false;
      const CppType &Type = *Ctx.Types.read(
          Capture.getCapturedVar()->getType().getNonReferenceType());
      return any_of(engine::GuardClassNames,
                    [&](StringRef Name) { return Type.isA(Name); }) &&
             pathOf(Capture.getCapturedVar()).isSameAs(Object);
    });
  }

  void readCapture(const LambdaCapture &Capture, const CXXRecordDecl &Closure,
                   const DelegateHome &Home, bool IsInline, Callback &Result) {
    Callback::Capture Fact{"this", toLocation(Capture.getLocation()), false,
                           true};
    ObjectPath Object{true};
    const CppType *Class = nullptr;
    if (Capture.getCaptureKind() == LCK_This && classAround(Closure)) {
      Class = Ctx.Types.read(classAround(Closure));
    } else if (Capture.capturesVariable()) {
      const ValueDecl *Variable = Capture.getCapturedVar();
      const CppType *Type =
          Ctx.Types.read(Variable->getType().getNonReferenceType());
      Object = pathOf(Variable);
      Fact.Name = identifierOf(Variable);
      Fact.IsNameable = IsInline && Type->is(CppType::Pointer);
      // The name of `[Self = this]` does not exist outside the lambda.
      if (Variable->isInitCapture()) {
        const Expr *Initializer = unwrap(cast<VarDecl>(Variable)->getInit());
        Fact.IsNameable &= isa<CXXThisExpr, DeclRefExpr>(Initializer) &&
                           Initializer->getType()->isPointerType();
        if (Fact.IsNameable)
          Fact.Name = isa<CXXThisExpr>(Initializer)
                          ? "this"
                          : identifierOf(namedBy(Initializer));
      }
      if (Type->is(CppType::Pointer))
        Class = Type->Pointee;
      else if (const CppType *Target = engine::objectPtrTarget(*Type))
        Class = Target;
      else if (Capture.getCaptureKind() == LCK_ByRef)
        Class = Type;
    }
    auto HoldsItself = [&](const CppType *Part) {
      return mayHoldItself(Ctx, *Part);
    };
    if (!Class || !engine::isObjectClass(*Class) ||
        isGuarded(Object, Closure) ||
        isDefaultObject(Object.Variable, *Parents.front()) ||
        HoldsItself(Class) || any_of(Class->Bases, HoldsItself))
      return;
    // In another instance of a template, the object may be no UObject.
    Fact.IsNameable &= !interpret::isInInstance(Closure.getParent());
    // A weak pointer can be made only from a class that is defined.
    Fact.IsNameable &= Class->HasKnownBases;
    Fact.OwnsDelegate =
        Home.IsTimer ? any_of(engine::TimerOwnerNames,
                              [&](StringRef Name) { return Class->isA(Name); })
                     : Object.isSameAs(Home.Owner);
    Result.Captures.push_back(Fact);
  }

  ReadContext &Ctx;
  RemovalFinder Removals{Ctx.Own};
  /// The function or global variable whose code is being read.
  const NamedDecl *CodeOwner = nullptr;
  SmallVector<const Stmt *, 32> Parents;
};

} // namespace

void readCallbacks(ReadContext &Ctx) {
  const Definitions Code = findDefinitions(Ctx);
  CallbackReader Reader(Ctx);
  for (const VarDecl *Variable : Code.Variables)
    Reader.readCode(*Variable, Variable->getInit());
  for (const FunctionDecl *Function : Code.Functions)
    Reader.readCode(*Function, Ctx.Own.bodyOf(*Function));
}

} // namespace bindcheck
