#include "read/CallbackReader.h"
#include "model/KnownNames.h"
#include "read/CodeIndex.h"
#include "read/Expressions.h"
#include "script/EngineTypes.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {
namespace {

/// How an object is reached: by `this`, a variable, or some other expression.
struct Handle {
  bool IsThis = false;
  const ValueDecl *Variable = nullptr;
  const Expr *Other = nullptr;

  bool isSameAs(const Handle &That) const;
};

/// Follows `*`, `&`, smart pointers, casts and copies back to their origin.
Handle handleOf(const Expr *E, unsigned Steps = 0);

Handle handleOf(const ValueDecl *Named, unsigned Steps = 0) {
  constexpr unsigned MaxSteps = 16;
  const auto *Variable = dyn_cast<VarDecl>(Named);
  if (Variable && Variable->getInit() && Variable->hasLocalStorage() &&
      !isa<ParmVarDecl>(Variable) && Steps < MaxSteps) {
    Handle Origin = handleOf(Variable->getInit(), Steps + 1);
    if (!Origin.Other || isa<MemberExpr>(Origin.Other))
      return Origin;
  }
  return {false, Named};
}

Handle handleOf(const Expr *E, unsigned Steps) {
  E = unwrap(E);
  if (isa<CXXThisExpr>(E))
    return {true};
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return handleOf(Reference->getDecl(), Steps);
  if (isa<ExplicitCastExpr, UnaryOperator>(E))
    return handleOf(cast<Expr>(*E->child_begin()), Steps);
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    StringRef Name = identifierOf(Call->getDirectCallee());
    if (Call->getNumArgs() == 1 &&
        (isa<CXXOperatorCallExpr>(Call) || Name == "MakeWeakObjectPtr" ||
         Name == "Cast" || Name == "CastChecked"))
      return handleOf(Call->getArg(0), Steps);
  }
  return {false, nullptr, E};
}

bool Handle::isSameAs(const Handle &That) const {
  const auto *Member = dyn_cast_or_null<MemberExpr>(Other);
  const auto *Its = dyn_cast_or_null<MemberExpr>(That.Other);
  if (Member && Its)
    return Member->getMemberDecl() == Its->getMemberDecl() &&
           handleOf(Member->getBase()).isSameAs(handleOf(Its->getBase()));
  return (IsThis && That.IsThis) || (Variable && Variable == That.Variable);
}

/// What a delegate is part of.
struct Home {
  bool IsLocal = false;
  Handle Owner;
};

Home homeOf(const ValueDecl *Named, unsigned Steps);

Home homeOf(const Expr *E, unsigned Steps = 0) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return homeOf(Reference->getDecl(), Steps);
  // A method that returns the delegate is taken for a member's accessor.
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E))
    E = Call->getCallee()->IgnoreParens();
  if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    if (isa<VarDecl>(Member->getMemberDecl()))
      return {};
    return Member->isArrow() ? Home{false, handleOf(Member->getBase())}
                             : homeOf(Member->getBase(), Steps);
  }
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    return homeOf(Element->getBase(), Steps);
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E))
    if (Call->getOperator() == OO_Subscript)
      return homeOf(Call->getArg(0), Steps);
  return {false, handleOf(E)};
}

Home homeOf(const ValueDecl *Named, unsigned Steps) {
  constexpr unsigned MaxSteps = 16;
  const auto *Variable = dyn_cast<VarDecl>(Named);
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
Home homeOfResult(ArrayRef<const Stmt *> Parents) {
  for (const Stmt *Parent : llvm::reverse(Parents.drop_back())) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(Parent))
      if (const auto *Variable = dyn_cast<VarDecl>(*Declarations->decl_begin()))
        return {Variable->hasLocalStorage(), {}};
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Parent))
      return Call->getOperator() == OO_Equal ? homeOf(Call->getArg(0)) : Home();
    if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Parent)) {
      const Expr *Object = Call->getImplicitObjectArgument();
      // A temporary that is executed on the spot outlives nothing.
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

class CallbackReader {
public:
  explicit CallbackReader(Unit &U) : U(U) {}

  void walk(const Stmt *S) {
    if (!S)
      return;
    if (Parents.size() == MaxCodeDepth)
      return U.giveUp(toLocation(Parents.front()->getBeginLoc()));
    Parents.push_back(S);
    if (const auto *Call = dyn_cast<CallExpr>(S))
      read(*Call);
    const auto *Lambda = dyn_cast<LambdaExpr>(S);
    if (Lambda && Lambda->isGenericLambda()) {
      for (const FunctionDecl *Each :
           Lambda->getDependentCallOperator()->specializations())
        walk(Each->getBody());
    } else {
      for (const Stmt *Child : S->children())
        walk(Child);
    }
    Parents.pop_back();
  }

private:
  void read(const CallExpr &Call) {
    const auto *Callee =
        dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
    StringRef Name = identifierOf(Callee);
    if (!is_contained(LambdaFunctions, Name) || Call.getNumArgs() == 0 ||
        !identifierOf(Callee->getParent()).contains("Delegate"))
      return;
    const Expr *Argument = unwrap(Call.getArg(0));
    const CXXRecordDecl *Closure = closureOf(Argument);
    if (!Closure)
      return;

    const Expr *Named = Call.getCallee()->IgnoreParenImpCasts();
    const auto *Member = dyn_cast<MemberExpr>(Named);
    Home Of =
        Member && !Callee->isStatic() ? homeOf(Member) : homeOfResult(Parents);
    Callback Out;
    Out.DelegateIsLocal = Of.IsLocal;
    for (const LambdaCapture &Each : Closure->captures())
      readCapture(Each, *Closure, Of, isa<LambdaExpr>(Argument), Out);
    if (Out.Captures.empty())
      return;
    const auto *Static = dyn_cast<DeclRefExpr>(Named);
    SourceLocation Loc = Static ? Static->getLocation() : Named->getExprLoc();
    SourceLocation LambdaLoc = Call.getArg(0)->getBeginLoc();
    Out.Function = {Name, toLocation(Loc),
                    Loc.isFileID() && LambdaLoc.isFileID()
                        ? static_cast<uint32_t>(Name.size())
                        : 0};
    Out.LambdaAt = toLocation(LambdaLoc);
    U.Out.Callbacks.push_back(std::move(Out));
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
  bool isGuarded(const Handle &Object, const CXXRecordDecl &Closure) const {
    return any_of(Closure.captures(), [&](const LambdaCapture &Each) {
      if (!Each.capturesVariable())
        return false;
      const CppType &Type =
          *U.Types.read(Each.getCapturedVar()->getType().getNonReferenceType());
      return (Type.isA("TWeakObjectPtr") || Type.isA("FWeakObjectPtr") ||
              Type.isA("TStrongObjectPtr")) &&
             handleOf(Each.getCapturedVar()).isSameAs(Object);
    });
  }

  void readCapture(const LambdaCapture &Capture, const CXXRecordDecl &Closure,
                   const Home &Of, bool IsInline, Callback &Out) {
    Callback::Capture Read{"this", toLocation(Capture.getLocation()), false,
                           true};
    Handle Object{true};
    const CppType *Class = nullptr;
    if (Capture.getCaptureKind() == LCK_This && classAround(Closure)) {
      Class = U.Types.read(classAround(Closure));
    } else if (Capture.capturesVariable()) {
      const ValueDecl *Variable = Capture.getCapturedVar();
      const CppType *Type =
          U.Types.read(Variable->getType().getNonReferenceType());
      Object = handleOf(Variable);
      Read.Name = identifierOf(Variable);
      Read.IsNameable = IsInline && Type->is(CppType::Pointer);
      // The name of `[Self = this]` does not exist outside the lambda.
      if (Variable->isInitCapture()) {
        const Expr *Initial = unwrap(cast<VarDecl>(Variable)->getInit());
        Read.IsNameable &= isa<CXXThisExpr, DeclRefExpr>(Initial) &&
                           Initial->getType()->isPointerType();
        if (Read.IsNameable)
          Read.Name = isa<CXXThisExpr>(Initial)
                          ? "this"
                          : identifierOf(namedBy(Initial));
      }
      if (Type->is(CppType::Pointer))
        Class = Type->Pointee;
      else if (Type->Name == "TObjectPtr" && !Type->Arguments.empty())
        Class = Type->Arguments.front();
      else if (Capture.getCaptureKind() == LCK_ByRef)
        Class = Type;
    }
    if (!Class || !script::isObjectClass(*Class) || isGuarded(Object, Closure))
      return;
    // A weak pointer can be made only from a class that is defined.
    Read.IsNameable &= Class->HasKnownBases;
    Read.OwnsDelegate = Object.isSameAs(Of.Owner);
    Out.Captures.push_back(Read);
  }

  Unit &U;
  SmallVector<const Stmt *, 32> Parents;
};

} // namespace

void readCallbacks(Unit &U) {
  CodeIndex::Code Code = CodeIndex(U.AST, "Lambda").collect();
  CallbackReader Reader(U);
  for (const VarDecl *Each : Code.Variables)
    Reader.walk(Each->getInit());
  for (const FunctionDecl *Each : Code.Functions)
    Reader.walk(Each->getBody());
}

} // namespace bindcheck
