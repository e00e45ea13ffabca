// The code of each FBind is followed into the helpers that it calls. That gives
// every call its order, its binder, its namespace and its branch.

#include "read/BindReader.h"
#include "read/CallWalker.h"
#include "read/Expressions.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {
namespace {

template <typename T> const T *findNamed(ArrayRef<T> Table, StringRef Name) {
  const T *Found =
      find_if(Table, [Name](const T &Each) { return Each.Name == Name; });
  return Found == Table.end() ? nullptr : Found;
}

class BindReader final : CallWalker {
public:
  BindReader(Unit &U, const BindsByLocation &Macros, const CXXRecordDecl &Binds)
      : CallWalker(U), Macros(Macros), BindsClass(Binds.getCanonicalDecl()),
        FBindClass(nested("FBind")), NamespaceClass(nested("FNamespace")) {}

  bool run() {
    Index.addIncluders(BindsClass->getDefinition()->getLocation());
    CodeIndex::Code Code = Index.collect(FBindClass);
    noteOverrides(Code.Functions);
    for (const VarDecl *Each : Code.Variables) {
      SaveAndRestore Initialized(Global, Each);
      startRun(std::nullopt, Each->getLocation(), Each->getDeclContext(),
               [&] { declare(*Each); });
    }
    // Callers tend to come after their helpers, and know more.
    size_t WithCallers = factCount();
    for (const FunctionDecl *Each : llvm::reverse(Code.Functions))
      runAlone(*Each);
    for (const FieldDecl *Each : Code.Fields)
      if (!Reached.contains(Each))
        startRun(std::nullopt, Each->getLocation(), Each->getParent(),
                 [&] { visit(Each->getInClassInitializer()); });
    while (!Lambdas.empty())
      runAlone(*Lambdas.pop_back_val());
    bool HasOrphans = factCount() > WithCallers;
    return NeedsSkippedCode || (HasOrphans && RanSkippedCode);
  }

private:
  const Decl *nested(StringRef Name) const {
    const NamedDecl *Class =
        U.Names.member(Name, {BindsClass->getDefinition(), {}}).Decl;
    return Class ? Class->getCanonicalDecl() : nullptr;
  }

  bool isOfBinder(const FunctionDecl &Function) const {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    return Method &&
           is_contained(Binders, Method->getParent()->getCanonicalDecl());
  }

  size_t factCount() const {
    return U.Out.Binds.size() + U.Out.Registrations.size();
  }

  bool mayLack(StringRef Word) const {
    return !U.Errors.empty() &&
           U.Errors.mayHaveSwallowed(
               Word, "", U.SM.getLocForEndOfFile(U.SM.getMainFileID()));
  }

  // Runs.

  void runAlone(const FunctionDecl &Function) {
    // In the fork's own source, one overload passes its name on to another.
    if (Reached.contains(&Function) ||
        (isOfBinder(Function) &&
         findNamed<ClassFunction>(ClassFunctions, identifierOf(&Function))))
      return;
    startRun(std::nullopt, Function.getLocation(), &Function, [&] {
      // Its callers may be in this file all the same, and in several
      // namespaces.
      const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Site.IsNamespaceLost |= Method && Method->isVirtual();
      enter(Function, {});
    });
  }

  void startRun(std::optional<int64_t> Order, SourceLocation Loc,
                const DeclContext *Context, llvm::function_ref<void()> Body,
                bool IsFBind = false) {
    BindRun *Run =
        SpareRun ? std::exchange(SpareRun, nullptr) : U.Out.make(BindRun());
    *Run = {};
    Run->Order = MayLackRegistration ? std::nullopt : Order;
    Run->IsCertain = IsFBind && Global && !Site.When.Condition;
    // An FBind that a BIND makes through a helper is still that BIND's.
    Run->Macro = Site.When.Run ? Site.When.Run->Macro : nullptr;
    if (!Run->Macro)
      Run->Macro = Macros.around(Loc, U.SM);
    Run->At = Run->Macro ? Run->Macro->Name.At : toLocation(Loc);
    if (Run->IsCertain && Global->isInline() && Global->isExternallyVisible())
      Run->InlineName = U.Out.keep(Global->getQualifiedNameAsString());
    else if (Run->IsCertain && !Run->Macro &&
             U.AST.GetGVALinkageForVariable(Global) == GVA_Internal)
      Run->IncludedAt = toLocation(includeInSource(Global->getLocation()));

    // An unknown caller may have opened a namespace, but then for all alike.
    SaveAndRestore Outer(Site, CallSite{{Run, 0, nullptr}, Context, ""});
    Site.IsNamespaceLost = MayLackNamespace;
    SaveAndRestore OuterLast(LastBinds, {});
    SaveAndRestore InBind(IsInFBind, IsFBind);
    const size_t FactsBefore = factCount();
    Body();
    if (!IsFBind)
      doubtMetadata();
    if (factCount() == FactsBefore)
      SpareRun = Run;
  }

  /// The #include in a source file that leads to \p Loc, if that is in a
  /// header.
  SourceLocation includeInSource(SourceLocation Loc) const {
    SourceLocation Include;
    for (Loc = U.SM.getExpansionLoc(Loc);
         Loc.isValid() && isHeaderPath(U.SM.getFilename(Loc));)
      Loc = Include = U.SM.getIncludeLoc(U.SM.getFileID(Loc));
    return Include;
  }

  void visitFBind(const CXXConstructExpr &Made) {
    for (const Expr *Argument : Made.arguments()) {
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
      ++Events;
      startRun(
          readOrder(U, Made), Made.getLocation(), Function,
          [&] { call(*Function, {}, {}); }, /*IsFBind=*/true);
    }
  }

  // Expressions.

  Value visit(const Stmt *S) override {
    if (!S)
      return {};
    if (Depth == MaxCodeDepth)
      return giveUp();
    SaveAndRestore Nested(Depth, Depth + 1);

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
      Reached.insert(cast<CXXDefaultInitExpr>(S)->getField());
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

  Value visitCast(const CastExpr &Cast) {
    const auto *Reference = dyn_cast<DeclRefExpr>(Cast.getSubExpr());
    if (!Reference)
      return visit(Cast.getSubExpr());
    return read(*Reference, isLoad(Cast));
  }

  Value read(const DeclRefExpr &Reference, bool IsLoad) {
    const auto *Variable = dyn_cast<VarDecl>(Reference.getDecl());
    if (!Variable)
      return {};

    Value Known = Variables.get(*Variable, IsLoad);
    const Expr *Initial =
        Known ? nullptr : KnownValues::constantText(*Variable);
    if (!Initial || is_contained(Active, Variable))
      return Known;
    Active.push_back(Variable);
    Known = visit(Initial);
    Active.pop_back();
    return Known;
  }

  void declare(const VarDecl &Variable) override {
    Value Initial = visit(Variable.getInit());
    Variables.set(Variable, Initial);
    const QualType Type = Variable.getType().getNonReferenceType();
    const CXXRecordDecl *Class =
        Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
    if (!Class || !Variable.hasLocalStorage() || Initial.Class)
      return;
    if (Class->getCanonicalDecl() == NamespaceClass && Type->isRecordType() &&
        Initial.Text && Site.Namespace)
      Site.Namespace =
          U.Out.keep((*Site.Namespace + (Site.Namespace->empty() ? "" : "::") +
                      Initial.Text->getBytes())
                         .str());
    else if (mayHold(*Class, NamespaceClass))
      Site.Namespace = std::nullopt;
  }

  void declareCaptures(const LambdaExpr &Lambda) {
    for (const LambdaCapture &Each : Lambda.captures())
      if (Lambda.isInitCapture(&Each))
        declare(*cast<VarDecl>(Each.getCapturedVar()));
  }

  /// Its body is read where it is called, or failing that on its own.
  void visitLambda(const LambdaExpr &Lambda) {
    declareCaptures(Lambda);
    if (const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator())
      append_range(Lambdas, Generic->specializations());
    else
      Lambdas.push_back(Lambda.getCallOperator());
  }

  // Calls.

  Value visitConstruction(const CXXConstructExpr &Made) {
    const CXXRecordDecl *Class =
        Made.getConstructor()->getParent()->getCanonicalDecl();
    if (Class == FBindClass)
      visitFBind(Made);
    else if (Class == NamespaceClass || Class == BindsClass ||
             identifierOf(Class) == "FBindString")
      return Made.getNumArgs() ? visit(Made.getArg(0)) : Value();
    else
      callWith(*Made.getConstructor(), {Made.getArgs(), Made.getNumArgs()});
    return {};
  }

  /// From here to the end of the run, whatever scopes close.
  void loseNamespace() {
    Site.IsNamespaceLost = true;
    ++Events;
  }

  Value visitCall(const CallExpr &Call) {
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
    Value Self = visit(Object);
    if (isOfBinder(*Callee))
      return visitBindsCall(Call, *Callee, Object, Self);
    if (identifierOf(Callee) == "SetDefaultNamespace")
      loseNamespace();
    if (Method)
      Callee = dispatch(*Method, Call, Object);
    return Callee ? callWith(*Callee, Arguments) : callUnknown(Arguments);
  }

  Value visitBindsCall(const CallExpr &Call, const FunctionDecl &Callee,
                       const Expr *Object, Value Self) {
    StringRef Name = identifierOf(&Callee);
    const auto *Binds = findNamed<BindFunction>(BindFunctions, Name);
    const auto *Names =
        Binds ? nullptr : findNamed<ClassFunction>(ClassFunctions, Name);
    if ((Binds || Names) && Call.getNumArgs() > 0) {
      ArrayRef<const Expr *> Arguments = argumentsFromString(Call);
      // A literal is read whatever class of string the fork converts it to.
      const Expr *String = unwrap(Arguments.front());
      StringCall Read{
          Call,
          visit(isa<StringLiteral>(String) ? String : Arguments.front()).Text,
          Arguments.drop_front()};
      Site.When.Sequence = ++Events;
      if (Names)
        return {nullptr, addClass(U, Read, *Names, Site)};
      LastBinds = {&addBind(U, Read, *Binds, Self.Class, Site)};
      return Self;
    }

    const auto *Variable =
        Object
            ? dyn_cast_or_null<VarDecl>(namedBy(Object->IgnoreParenImpCasts()))
            : nullptr;
    if (Name == "PreviousBindPassScriptFunctionAsFirstParam" ||
        Name == "PreviousBindPassScriptObjectTypeAsFirstParam") {
      // Where the call is conditional, the code knows when it is needed.
      for (Bind *Each : LastBinds)
        Each->TakesMetadata = followsAlways(*Each) ? Bind::Metadata::Yes
                                                   : Bind::Metadata::Unknown;
    } else if (Name == "TemplateCallback") {
      LastBinds.clear();
    } else if (Callee.getOverloadedOperator() == OO_Equal && Variable) {
      Variables.assign(*Variable, visit(Call.getArg(1)));
    } else {

      for (const Expr *Each : Call.arguments())
        visit(Each);
    }
    ++Events;
    return {};
  }

  /// Whether the present code runs whenever \p Earlier has.
  bool followsAlways(const Bind &Earlier) const {
    const Branch *Its = Earlier.When.Condition;
    while (Its && Its != Site.When.Condition)
      Its = Its->Parent;
    return Its == Site.When.Condition;
  }

  const BindsByLocation &Macros;
  const CXXRecordDecl *BindsClass;
  const Classes Binders = withBases(*BindsClass);
  const Decl *FBindClass;
  const Decl *NamespaceClass;

  // A statement with an error in it is not in the AST.
  const bool MayLackNamespace = mayLack("FNamespace");
  const bool MayLackRegistration =
      mayLack("ValueClass") || mayLack("ReferenceClass") || mayLack("Enum");

  /// The global whose initializer is being followed. That code does run.
  const VarDecl *Global = nullptr;
  /// A run that no fact points to. Most functions make one.
  BindRun *SpareRun = nullptr;
  SmallVector<const FunctionDecl *> Lambdas;
  unsigned Depth = 0;
};

} // namespace

bool readBinds(Unit &U, const BindsByLocation &Macros) {
  const CXXRecordDecl *Binds = findUsedBindsClass(U);
  return Binds && BindReader(U, Macros, *Binds).run();
}

} // namespace bindcheck
