// The code of each FBind is followed into the helpers that it calls. That gives
// every call its order, its binder, its namespace and its branch.

#include "read/binds/BindReader.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "read/binds/CallWalker.h"
#include "read/binds/Expressions.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {
namespace {

template <typename T> const T *findNamed(ArrayRef<T> Table, StringRef Name) {
  const T *Entry =
      find_if(Table, [Name](const T &Row) { return Row.Name == Name; });
  return Entry == Table.end() ? nullptr : Entry;
}

class BindReader final : CallWalker {
public:
  BindReader(ReadContext &Ctx, const BindsByLocation &Macros,
             const CXXRecordDecl &Binds)
      : CallWalker(Ctx), Macros(Macros), BindsClass(Binds.getCanonicalDecl()),
        FBindClass(nested(engine::FBindClassName)),
        NamespaceClass(nested(engine::NamespaceClassName)) {}

  BindCode run() {
    Index.addIncluders(BindsClass->getDefinition()->getLocation());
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
    return {FunctionsWithBinds.takeVector(), mayHaveSkippedMetadataFlag()};
  }

private:
  const Decl *nested(StringRef Name) const {
    const NamedDecl *Class =
        Ctx.Names.member(Name, {BindsClass->getDefinition(), {}}).Decl;
    return Class ? Class->getCanonicalDecl() : nullptr;
  }

  bool isOfBinder(const FunctionDecl &Function) const {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    return Method &&
           is_contained(Binders, Method->getParent()->getCanonicalDecl());
  }

  size_t factCount() const {
    return Ctx.Model.Binds.size() + Ctx.Model.Registrations.size();
  }

  bool mayHaveLost(StringRef Word) const {
    return !Ctx.Errors.empty() &&
           Ctx.Errors.mayHaveSwallowed(
               Word, "", Ctx.SM.getLocForEndOfFile(Ctx.SM.getMainFileID()));
  }

  // Runs.

  void runAlone(const FunctionDecl &Function) {
    // In the fork's own source, one overload passes its name on to another.
    if (VisitedCode.contains(&Function) ||
        (isOfBinder(Function) &&
         findNamed<engine::ClassFunction>(engine::ClassFunctions,
                                          identifierOf(&Function))))
      return;
    startRun(std::nullopt, Function.getLocation(), &Function, [&] {
      // A virtual function may have callers that could not be followed, in any
      // namespace.
      const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Site.IsNamespaceLost |= Method && Method->isVirtual();
      enter(Function, {});
    });
  }

  void startRun(std::optional<int64_t> Order, SourceLocation Loc,
                const DeclContext *Context, llvm::function_ref<void()> Body,
                bool IsFBind = false) {
    BindRun *Run =
        SpareRun ? std::exchange(SpareRun, nullptr) : Ctx.Model.make(BindRun());
    *Run = {};
    Run->Order = MayLackRegistration ? std::nullopt : Order;
    Run->IsCertain = IsFBind && Global && !Site.When.Condition;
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
    SaveAndRestore InBind(IsInFBind, IsFBind);
    const size_t FactsBefore = factCount();
    Body();
    if (!IsFBind)
      noteUnreadCode();
    if (factCount() == FactsBefore)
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

  void visitFBind(const CXXConstructExpr &Construction) {
    for (const Expr *Argument : Construction.arguments()) {
      const Expr *E = unwrap(Argument);
      while (isa<ExplicitCastExpr, UnaryOperator>(E))
        E = unwrap(cast<Expr>(*E->child_begin()));
      const CXXRecordDecl *Closure = closureOf(E);
      const FunctionDecl *Function =
          Closure ? Closure->getLambdaCallOperator()
                  : dyn_cast_or_null<FunctionDecl>(namedBy(E));
      if (!Function) {
        visit(Argument);
        continue;
      }
      if (const auto *Lambda = dyn_cast<LambdaExpr>(E))
        declareCaptures(*Lambda);
      ++EventCount;
      noteBindingCode();
      startRun(
          readOrder(Ctx, Construction), Construction.getLocation(), Function,
          [&] { call(*Function, {}, {}); }, /*IsFBind=*/true);
    }
  }

  // Expressions.

  KnownValue visit(const Stmt *S) override {
    if (!S)
      return {};
    if (Depth == MaxCodeDepth)
      return giveUp();
    SaveAndRestore DepthGuard(Depth, Depth + 1);

    switch (S->getStmtClass()) {
    case Stmt::StringLiteralClass: {
      const auto *Text = cast<StringLiteral>(S);
      return {Text->getCharByteWidth() == 1 ? Text : nullptr};
    }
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
      return visit(*S->child_begin());
    case Stmt::CXXDefaultInitExprClass:
      VisitedCode.insert(cast<CXXDefaultInitExpr>(S)->getField());
      return visit(cast<CXXDefaultInitExpr>(S)->getExpr());
    case Stmt::CXXDefaultArgExprClass:
      return visit(cast<CXXDefaultArgExpr>(S)->getExpr());
    case Stmt::UnaryOperatorClass:
      return {nullptr, visit(cast<UnaryOperator>(S)->getSubExpr()).Class};
    case Stmt::CallExprClass:
    case Stmt::CXXMemberCallExprClass:
    case Stmt::CXXOperatorCallExprClass:
      return visitCall(*cast<CallExpr>(S));
    case Stmt::CXXConstructExprClass:
    case Stmt::CXXTemporaryObjectExprClass:
      return visitConstruction(*cast<CXXConstructExpr>(S));
    case Stmt::LambdaExprClass:
      visitLambda(*cast<LambdaExpr>(S));
      return {};
    case Stmt::CXXNewExprClass:
      if (const CXXRecordDecl *Class =
              cast<CXXNewExpr>(S)->getAllocatedType()->getAsCXXRecordDecl();
          Class && Class->getCanonicalDecl() == NamespaceClass)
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

  KnownValue visitCast(const CastExpr &Cast) {
    const auto *Reference = dyn_cast<DeclRefExpr>(Cast.getSubExpr());
    if (!Reference)
      return visit(Cast.getSubExpr());
    return read(*Reference, isLoad(Cast));
  }

  KnownValue read(const DeclRefExpr &Reference, bool IsLoad) {
    const auto *Variable = dyn_cast<VarDecl>(Reference.getDecl());
    if (!Variable)
      return {};

    KnownValue Result = Variables.get(*Variable, IsLoad);
    const Expr *Initializer =
        Result ? nullptr : KnownValues::constantText(*Variable);
    if (!Initializer || is_contained(CallStack, Variable))
      return Result;
    CallStack.push_back(Variable);
    Result = visit(Initializer);
    CallStack.pop_back();
    return Result;
  }

  void declare(const VarDecl &Variable) override {
    KnownValue Initializer = visit(Variable.getInit());
    Variables.set(Variable, Initializer);
    const QualType Type = Variable.getType().getNonReferenceType();
    const CXXRecordDecl *Class =
        Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
    if (!Class || !Variable.hasLocalStorage() || Initializer.Class)
      return;
    if (Class->getCanonicalDecl() == NamespaceClass && Type->isRecordType() &&
        Initializer.Text && Site.Namespace)
      Site.Namespace = Ctx.Model.keep((*Site.Namespace +
                                       (Site.Namespace->empty() ? "" : "::") +
                                       Initializer.Text->getBytes())
                                          .str());
    else if (mayHold(*Class, NamespaceClass))
      Site.Namespace = std::nullopt;
  }

  void declareCaptures(const LambdaExpr &Lambda) {
    for (const LambdaCapture &Capture : Lambda.captures())
      if (Lambda.isInitCapture(&Capture))
        declare(*cast<VarDecl>(Capture.getCapturedVar()));
  }

  /// The body is read where the lambda is called, or at the end if no call is
  /// seen.
  void visitLambda(const LambdaExpr &Lambda) {
    declareCaptures(Lambda);
    if (const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator())
      append_range(Lambdas, Generic->specializations());
    else
      Lambdas.push_back(Lambda.getCallOperator());
  }

  // Calls.

  KnownValue visitConstruction(const CXXConstructExpr &Construction) {
    const CXXRecordDecl *Class =
        Construction.getConstructor()->getParent()->getCanonicalDecl();
    if (Class == FBindClass)
      visitFBind(Construction);
    else if (Class == NamespaceClass || Class == BindsClass ||
             identifierOf(Class) == engine::BindStringClassName)
      return Construction.getNumArgs() ? visit(Construction.getArg(0))
                                       : KnownValue();
    else
      callWith(*Construction.getConstructor(),
               {Construction.getArgs(), Construction.getNumArgs()});
    return {};
  }

  /// Makes the namespace unknown for the rest of the run.
  void loseNamespace() {
    Site.IsNamespaceLost = true;
    noteBindingCode();
    ++EventCount;
  }

  KnownValue visitCall(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
    if (!Callee) {
      visit(Call.getCallee());
      return callUnknown(Arguments);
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
    if (isOfBinder(*Callee))
      return visitBindsCall(Call, *Callee, Object, Self);
    if (identifierOf(Callee) == engine::SetNamespaceFunction)
      loseNamespace();
    if (Method)
      Callee = dispatch(*Method, Call, Object);
    return Callee ? callWith(*Callee, Arguments) : callUnknown(Arguments);
  }

  KnownValue visitBindsCall(const CallExpr &Call, const FunctionDecl &Callee,
                            const Expr *Object, KnownValue Self) {
    StringRef Name = identifierOf(&Callee);
    const auto *Binds =
        findNamed<engine::BindFunction>(engine::BindFunctions, Name);
    const auto *Names =
        Binds ? nullptr
              : findNamed<engine::ClassFunction>(engine::ClassFunctions, Name);
    if ((Binds || Names) && Call.getNumArgs() > 0) {
      ArrayRef<const Expr *> Arguments = argumentsFromString(Call);
      // A literal is read whatever class of string the fork converts it to.
      const Expr *String = unwrap(Arguments.front());
      StringCall Input{
          Call,
          visit(isa<StringLiteral>(String) ? String : Arguments.front()).Text,
          Arguments.drop_front()};
      Site.When.Sequence = ++EventCount;
      noteBindingCode();
      if (Names)
        return {nullptr, addClass(Ctx, Input, *Names, Site)};
      LastBinds = {&addBind(Ctx, Input, *Binds, Self.Class, Site)};
      return Self;
    }

    const auto *Variable =
        Object
            ? dyn_cast_or_null<VarDecl>(namedBy(Object->IgnoreParenImpCasts()))
            : nullptr;
    if (is_contained(engine::MetadataFunctions, Name)) {
      noteBindingCode();
      // If the call is under a condition of its own, the bind may or may not
      // get the metadata.
      for (Bind *Call : LastBinds)
        Call->TakesMetadata = followsAlways(*Call) ? Bind::Metadata::Yes
                                                   : Bind::Metadata::Unknown;
    } else if (Name == engine::TemplateCallbackFunction) {
      LastBinds.clear();
    } else if (Callee.getOverloadedOperator() == OO_Equal && Variable) {
      Variables.assign(*Variable, visit(Call.getArg(1)));
    } else {

      for (const Expr *Argument : Call.arguments())
        visit(Argument);
    }
    ++EventCount;
    return {};
  }

  /// Whether the present code runs whenever \p Earlier has.
  bool followsAlways(const Bind &Earlier) const {
    const Branch *EarlierCondition = Earlier.When.Condition;
    while (EarlierCondition && EarlierCondition != Site.When.Condition)
      EarlierCondition = EarlierCondition->Parent;
    return EarlierCondition == Site.When.Condition;
  }

  const BindsByLocation &Macros;
  const CXXRecordDecl *BindsClass;
  const Classes Binders = withBases(*BindsClass);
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

BindCode readBinds(ReadContext &Ctx, const BindsByLocation &Macros) {
  const CXXRecordDecl *Binds = findUsedBindsClass(Ctx);
  return Binds ? BindReader(Ctx, Macros, *Binds).run() : BindCode();
}

} // namespace bindcheck
