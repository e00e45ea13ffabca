// The code of each FBind is followed into the helpers that it calls. That gives
// every call its order, its binder, its namespace and its branch.

#include "read/binds/BindReader.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Values.h"
#include "read/binds/BinderWalker.h"
#include "read/binds/Mentions.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {
namespace {

class BindReader final : BinderWalker {
public:
  BindReader(ReadContext &Ctx, const BindsByLocation &Macros,
             const CXXRecordDecl &Binds)
      : BinderWalker(Ctx, Binds), Macros(Macros),
        BindsClass(Binds.getCanonicalDecl()), FBindClass(findBindObjectClass()),
        NamespaceClass(nested(engine::NamespaceClassName)) {}

  void run() {
    CodeIndex::Code Code = Index.collect(FBindClass);
    noteOverrides(Code.Functions);
    for (const VarDecl *Variable : Code.Variables) {
      SaveAndRestore GlobalGuard(Global, Variable);
      startRun(std::nullopt, Variable->getLocation(),
               Variable->getDeclContext(), [&] { declare(*Variable); });
    }
    // A helper is best read from its caller, which knows its arguments. Callers
    // tend to come later in a file, so go backwards.
    for (const FunctionDecl *Function : llvm::reverse(Code.Functions))
      runAlone(*Function);
    for (const FieldDecl *Field : Code.Fields)
      if (!VisitedCode.contains(Field))
        startRun(std::nullopt, Field->getLocation(), Field->getParent(),
                 [&] { visit(Field->getInClassInitializer()); });
    while (!Lambdas.empty())
      runAlone(*Lambdas.pop_back_val());
  }

private:
  const Decl *nested(StringRef Name) const {
    const NamedDecl *Class =
        Ctx.Names.member(Name, {BindsClass->getDefinition(), {}}).Decl;
    return Class ? Class->getCanonicalDecl() : nullptr;
  }

  /// FBind, or what the newer binder has in its place.
  const Decl *findBindObjectClass() const {
    if (const Decl *Class = nested(engine::FBindClassName))
      return Class;
    const NamedDecl *Class = Ctx.Names
                                 .member(engine::PhasedBindClassName,
                                         {Ctx.AST.getTranslationUnitDecl(), {}})
                                 .Decl;
    return Class ? Class->getCanonicalDecl() : nullptr;
  }

  size_t factCount() const {
    return Ctx.Model.Binds.size() + Ctx.Model.Registrations.size() +
           Ctx.Model.EnumValues.size();
  }

  bool mayHaveLost(StringRef Word) const {
    return !Ctx.Errors.empty() &&
           Ctx.Errors.mayHaveSwallowed(
               Word, "", Ctx.SM.getLocForEndOfFile(Ctx.SM.getMainFileID()));
  }

  // Runs.

  void runAlone(const FunctionDecl &Function) {
    // In the fork's own source, one overload passes its string on to another.
    const StringRef Name = identifierOf(&Function);
    if (VisitedCode.contains(&Function) ||
        (isOfBinder(Function) && (findNamed(engine::ClassFunctions, Name) ||
                                  findNamed(engine::BindFunctions, Name))))
      return;
    startRun(std::nullopt, Function.getLocation(), &Function, [&] {
      // A virtual function may have callers that could not be followed, in any
      // namespace.
      const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Site.IsNamespaceLost |= Method && Method->isVirtual();
      // An unknown caller may ask for the metadata of a bind that it is given.
      if (Bind *Returned = enter(Function, {}).as<Bind>())
        Returned->doubtMetadata();
    });
  }

  /// For an FBind or the like, \p Object has what its arguments tell.
  void startRun(std::optional<int64_t> Order, SourceLocation Loc,
                const DeclContext *Context, llvm::function_ref<void()> Body,
                const BindRun *Object = nullptr) {
    BindRun *Run =
        SpareRun ? std::exchange(SpareRun, nullptr) : Ctx.Model.make(BindRun());
    *Run = Object ? *Object : BindRun();
    Run->Order = MayLackRegistration ? std::nullopt : Order;
    Run->IsCertain &= Global && !Site.When.Condition;
    // An FBind that a BIND makes through a helper is still that BIND's.
    Run->Macro = Site.When.Run ? Site.When.Run->Macro : nullptr;
    if (!Run->Macro)
      Run->Macro = Macros.around(Loc, Ctx.SM);
    Run->At = Run->Macro ? Run->Macro->Name.At : toLocation(Loc);
    if (Run->IsCertain && Global->isInline() && Global->isExternallyVisible())
      Run->InlineName = Ctx.Model.keep(Global->getQualifiedNameAsString());
    else if (Run->IsCertain && !Run->Macro &&
             Ctx.AST.GetGVALinkageForVariable(Global) == GVA_Internal)
      Run->IncludedAt = toLocation(includeInSource(Global->getLocation()));

    // An unknown caller may have opened a namespace. That would hold for every
    // bind in the run, so they can still be compared with each other.
    SaveAndRestore Outer(Site, CallSite{{Run, 0, nullptr}, Context, ""});
    Site.IsNamespaceLost = MayLackNamespace;
    SaveAndRestore OuterLast(LastBinds, {});
    RunMemory OuterRun = std::exchange(ThisRun, RunMemory());
    ThisRun.IsFBind = Object;
    const size_t FactsBefore = factCount();
    Body();
    if (!Object)
      noteUnreadCode();
    Run->UnreadHelperSequence = ThisRun.UnreadHelperSequence;
    ThisRun = std::move(OuterRun);
    if (Object)
      Ctx.Model.BindObjects.push_back(Run);
    else if (factCount() == FactsBefore)
      SpareRun = Run;
  }

  /// The #include in a source file that leads to \p Loc, if that is in a
  /// header.
  SourceLocation includeInSource(SourceLocation Loc) const {
    SourceLocation Include;
    for (Loc = Ctx.SM.getExpansionLoc(Loc);
         Loc.isValid() && engine::isHeaderPath(Ctx.SM.getFilename(Loc));)
      Loc = Include = Ctx.SM.getIncludeLoc(Ctx.SM.getFileID(Loc));
    return Include;
  }

  /// For the constructor of FBind or FAngelscriptBind, and for RegisterBinds.
  void visitBindObject(const FunctionDecl &Callee,
                       ArrayRef<const Expr *> Arguments, SourceLocation Loc) {
    BindRun Object;
    Object.HasPhase = identifierOf(cast<CXXMethodDecl>(Callee).getParent()) ==
                      engine::PhasedBindClassName;
    Object.IsCertain = true;
    Object.IsDirectDelegate =
        any_of(engine::DirectDelegatePrefixes, [&](StringRef Prefix) {
          return identifierOf(Global).starts_with(Prefix);
        });
    const FunctionDecl *Function = nullptr;
    SmallVector<StringRef, 3> Texts;
    for (const Expr *Argument : Arguments) {
      const KnownValue Value = visit(Argument);
      const QualType Type = Argument->getType();
      if (isString(Type) || classNameOf(Type) == engine::NameClassName) {
        Texts.push_back(Object.HasPhase ? readWholeText(Ctx, Value.text()).Value
                                        : "");
      } else if (!Function) {
        const CXXRecordDecl *Closure = closureOf(unwrap(Argument));
        Function = Closure && !Value.Data ? callOperatorOf(*Closure)
                                          : Value.as<const FunctionDecl>();
      } else if (Object.HasPhase && !Argument->isDefaultArgument() &&
                 (Type->isBooleanType() || !Type->isIntegerType())) {
        // This is the condition under which the bind runs.
        const std::optional<llvm::APSInt> Constant =
            Type->isBooleanType() ? evaluate(Argument) : std::nullopt;
        Object.IsCertain = Constant && Constant->getBoolValue();
      }
    }
    Texts.resize(2);
    Object.Name = Texts[0];
    Object.Module = Texts[1];
    // The fork's own constructors only hand their arguments on.
    if (!Function &&
        (isInBinderCode() || declaresSameEntity(dyn_cast_or_null<CXXRecordDecl>(
                                                    Site.Context->getParent()),
                                                FBindClass)))
      return;
    noteBindingCode();
    startRun(
        readOrder(Ctx, Callee, Arguments), Loc,
        Function ? Function : Site.Context,
        [&] {
          if (Function)
            call(*Function, {}, {});
        },
        &Object);
  }

  /// Null for a generic lambda that is not called in just one way.
  static const FunctionDecl *callOperatorOf(const CXXRecordDecl &Closure) {
    const FunctionTemplateDecl *Generic =
        Closure.getDependentLambdaCallOperator();
    if (!Generic)
      return Closure.getLambdaCallOperator();
    return llvm::hasSingleElement(Generic->specializations())
               ? *Generic->spec_begin()
               : nullptr;
  }

  // Expressions.

  KnownValue visit(const Stmt *S) override {
    if (!S)
      return {};
    if (Depth == MaxCodeDepth)
      return giveUp();
    SaveAndRestore DepthGuard(Depth, Depth + 1);

    switch (S->getStmtClass()) {
    case Stmt::StringLiteralClass:
      return {cast<StringLiteral>(S)};
    case Stmt::DeclRefExprClass:
      return read(*cast<DeclRefExpr>(S), /*IsLoad=*/false);
    case Stmt::ImplicitCastExprClass:
      return visitCast(*cast<CastExpr>(S));
    case Stmt::ParenExprClass:
    case Stmt::ExprWithCleanupsClass:
    case Stmt::ConstantExprClass:
    case Stmt::MaterializeTemporaryExprClass:
    case Stmt::CXXBindTemporaryExprClass:
    case Stmt::CXXFunctionalCastExprClass:
    case Stmt::CXXStaticCastExprClass:
    case Stmt::CStyleCastExprClass:
    case Stmt::SubstNonTypeTemplateParmExprClass:
    case Stmt::CXXStdInitializerListExprClass:
      return visit(*S->child_begin());
    case Stmt::CXXDefaultInitExprClass:
      VisitedCode.insert(cast<CXXDefaultInitExpr>(S)->getField());
      return visit(cast<CXXDefaultInitExpr>(S)->getExpr());
    case Stmt::CXXDefaultArgExprClass:
      return visit(cast<CXXDefaultArgExpr>(S)->getExpr());
    case Stmt::UnaryOperatorClass:
      return visitUnary(*cast<UnaryOperator>(S));
    case Stmt::MemberExprClass:
      return visitMember(*cast<MemberExpr>(S));
    case Stmt::InitListExprClass:
      return visitList(*cast<InitListExpr>(S));
    case Stmt::BinaryOperatorClass:
    case Stmt::CompoundAssignOperatorClass:
      if (!visitFlagChange(*cast<BinaryOperator>(S)))
        visitFlow(*S);
      return {};
    case Stmt::CXXForRangeStmtClass:
      if (!visitTableLoop(*cast<CXXForRangeStmt>(S)))
        visitFlow(*S);
      return {};
    case Stmt::CallExprClass:
    case Stmt::CXXMemberCallExprClass:
    case Stmt::CXXOperatorCallExprClass:
      return visitCall(*cast<CallExpr>(S));
    case Stmt::CXXConstructExprClass:
    case Stmt::CXXTemporaryObjectExprClass:
      return visitConstruction(*cast<CXXConstructExpr>(S));
    case Stmt::LambdaExprClass:
      return visitLambda(*cast<LambdaExpr>(S));
    case Stmt::CXXNewExprClass:
      if (isClass(cast<CXXNewExpr>(S)->getAllocatedType()->getAsCXXRecordDecl(),
                  NamespaceClass))
        loseNamespace();
      visitChildren(*S);
      return {};
    case Stmt::UnaryExprOrTypeTraitExprClass:
    case Stmt::CXXNoexceptExprClass:
      return {};
    default:
      visitFlow(*S);
      return {};
    }
  }

  void declare(const VarDecl &Variable) override {
    KnownValue Initializer = visit(Variable.getInit());
    // What a reference is bound to may change later.
    if (Initializer.isChangeable() && Variable.getType()->isReferenceType())
      if (const VarDecl *Referent =
              variableNamed(*Variable.getInit()->IgnoreParenImpCasts());
          Referent && !KnownValues::isConstant(*Referent) &&
          !Variable.isImplicit())
        Initializer = {};
    Variables.set(Variable, Initializer);
    const QualType Type = Variable.getType().getNonReferenceType();
    const CXXRecordDecl *Class =
        Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
    if (!Class || !Variable.hasLocalStorage() || Initializer.Class)
      return;
    const bool IsNamespace =
        isClass(Class, NamespaceClass) && Type->isRecordType();
    const Literal Name =
        IsNamespace ? readWholeText(Ctx, Initializer.text()) : Literal();
    if (Name && Site.Namespace)
      Site.Namespace = Ctx.Model.keep(
          (*Site.Namespace + (Site.Namespace->empty() ? "" : "::") + Name.Value)
              .str());
    else if (mayHold(*Class, NamespaceClass))
      Site.Namespace = std::nullopt;
  }

  /// The body is read where the lambda is called, or at the end if no call is
  /// seen.
  KnownValue visitLambda(const LambdaExpr &Lambda) {
    for (const LambdaCapture &Capture : Lambda.captures())
      if (Lambda.isInitCapture(&Capture))
        declare(*cast<VarDecl>(Capture.getCapturedVar()));
    forgetChangedCaptures(Lambda);
    if (const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator())
      append_range(Lambdas, Generic->specializations());
    else
      Lambdas.push_back(Lambda.getCallOperator());
    return {callOperatorOf(*Lambda.getLambdaClass())};
  }

  // Calls.

  KnownValue visitConstruction(const CXXConstructExpr &Construction) {
    const CXXRecordDecl *Class =
        Construction.getConstructor()->getParent()->getCanonicalDecl();
    const ArrayRef<const Expr *> Arguments(Construction.getArgs(),
                                           Construction.getNumArgs());
    if (Class == FBindClass) {
      if (Construction.getConstructor()->isCopyOrMoveConstructor())
        return visit(Arguments.front());
      visitBindObject(*Construction.getConstructor(), Arguments,
                      Construction.getLocation());
      return {};
    }
    if (Class == NamespaceClass || Class == BindsClass) {
      // The newer binder's FNamespace takes the script engine first.
      const auto *Name = find_if(Arguments, [](const Expr *Argument) {
        return isString(Argument->getType());
      });
      return Arguments.empty()
                 ? KnownValue()
                 : visit(Name == Arguments.end() ? Arguments.front() : *Name);
    }
    if (std::optional<KnownValue> Copy = visitCopy(Construction))
      return *Copy;
    callWith(*Construction.getConstructor(), Arguments);
    return {};
  }

  /// Makes the namespace unknown for the rest of the run.
  void loseNamespace() {
    Site.IsNamespaceLost = true;
    noteBindingCode();
  }

  KnownValue visitCall(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
    if (!Callee) {
      const auto *Function = visit(Call.getCallee()).as<const FunctionDecl>();
      return Function ? callWith(*Function, Arguments) : callUnknown(Arguments);
    }
    const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
    const Expr *Object = nullptr;
    if (Method && isa<CXXOperatorCallExpr>(Call)) {
      Object = Arguments.front();
      Arguments = Arguments.drop_front();
    } else if (const auto *Member = dyn_cast<MemberExpr>(
                   Call.getCallee()->IgnoreParenImpCasts())) {
      Object = Member->getBase();
    }
    KnownValue Self = visit(Object);
    if (isOfBinder(*Callee) &&
        identifierOf(Callee) == engine::RegisterBindsFunction) {
      visitBindObject(*Callee, Arguments, Call.getExprLoc());
      return {};
    }
    if (std::optional<KnownValue> Result = visitBinderCall(Call, Object, Self))
      return *Result;
    if (std::optional<KnownValue> Result =
            visitValueCall(*Callee, Call.getEndLoc(), Self, Arguments))
      return *Result;
    if (identifierOf(Callee) == engine::SetNamespaceFunction)
      loseNamespace();
    return Method ? callMethod(*Method, Call, Object, Arguments)
                  : callWith(*Callee, Arguments);
  }

  const BindsByLocation &Macros;
  const CXXRecordDecl *BindsClass;
  const Decl *FBindClass;
  const Decl *NamespaceClass;

  // Clang drops a statement that has an error, so one of these may be missing
  // from the AST.
  const bool MayLackNamespace = mayHaveLost(engine::NamespaceClassName);
  const bool MayLackRegistration = llvm::any_of(
      engine::ClassFunctions, [this](const engine::ClassFunction &Function) {
        return Function.Registers && mayHaveLost(Function.Name);
      });

  /// The global whose initializer is being followed. That code does run.
  const VarDecl *Global = nullptr;
  /// A run that turned out to hold no binds, as most do. It is used again, to
  /// save memory.
  BindRun *SpareRun = nullptr;
  SmallVector<const FunctionDecl *> Lambdas;
  unsigned Depth = 0;
};

} // namespace

void readBinds(ReadContext &Ctx, const BindsByLocation &Macros) {
  if (const CXXRecordDecl *Binds = findUsedBindsClass(Ctx))
    BindReader(Ctx, Macros, *Binds).run();
}

} // namespace bindcheck
