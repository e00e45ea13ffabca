// The code of each FBind is followed into the helpers that it calls. That gives
// every call its order, its binder, its namespace and its branch.

#include "read/BindReader.h"
#include "read/CodeIndex.h"
#include "read/Expressions.h"
#include "read/FlowWalker.h"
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

class BindReader final : FlowWalker {
public:
  BindReader(Unit &U, const BindsByLocation &Macros, const CXXRecordDecl &Binds)
      : FlowWalker(U), Macros(Macros), Index(U.AST, BindsClassName),
        BindsClass(Binds.getCanonicalDecl()), FBindClass(nested("FBind")),
        NamespaceClass(nested("FNamespace")) {}

  bool run() {
    Index.addIncluders(BindsClass->getDefinition()->getLocation());
    CodeIndex::Code Code = Index.collect(FBindClass);
    for (const VarDecl *Each : Code.Variables) {
      SaveAndRestore Initialized(Global, Each);
      startRun(std::nullopt, Each->getLocation(), Each->getDeclContext(),
               [&] { declare(*Each); });
    }
    // Callers tend to come after their helpers, and know more.
    size_t WithCallers = U.Out.Binds.size() + U.Out.Registrations.size();
    for (const FunctionDecl *Each : llvm::reverse(Code.Functions))
      runAlone(*Each);
    for (const FieldDecl *Each : Code.Fields)
      if (!Reached.contains(Each))
        startRun(std::nullopt, Each->getLocation(), Each->getParent(),
                 [&] { visit(Each->getInClassInitializer()); });
    while (!Lambdas.empty())
      runAlone(*Lambdas.pop_back_val());
    bool HasOrphans =
        U.Out.Binds.size() + U.Out.Registrations.size() > WithCallers;
    return GaveSkippedCodeWork || (HasOrphans && RanSkippedCode);
  }

private:
  const Decl *nested(StringRef Name) const {
    const NamedDecl *Class =
        U.Names.member(Name, {BindsClass->getDefinition(), {}}).Decl;
    return Class ? Class->getCanonicalDecl() : nullptr;
  }

  bool mayLack(StringRef Word) const {
    return !U.Errors.empty() &&
           U.Errors.mayHaveSwallowed(
               Word, "", U.SM.getLocForEndOfFile(U.SM.getMainFileID()));
  }

  // Runs.

  void runAlone(const FunctionDecl &Function) {
    if (!Reached.contains(&Function))
      startRun(std::nullopt, Function.getLocation(), &Function,
               [&] { enter(Function, {}); });
  }

  void startRun(std::optional<int64_t> Order, SourceLocation Loc,
                const DeclContext *Context, llvm::function_ref<void()> Body,
                bool IsFBind = false) {
    BindRun *Run = U.Out.make(BindRun());
    Run->Order = MayLackRegistration ? std::nullopt : Order;
    Run->IsCertain = IsFBind && Global && !Site.When.Condition;
    // An FBind that a BIND makes through a helper is still that BIND's.
    Run->Macro = Site.When.Run ? Site.When.Run->Macro : nullptr;
    if (!Run->Macro)
      Run->Macro = Macros.around(Loc, U.SM);
    Run->At = Run->Macro ? Run->Macro->Name.At : toLocation(Loc);
    if (Run->IsCertain && Global->isInline() && Global->isExternallyVisible())
      Run->InlineName = U.Out.keep(Global->getQualifiedNameAsString());

    // An unknown caller may have opened a namespace, but then for all alike.
    SaveAndRestore Outer(Site, CallSite{{Run, 0, nullptr}, Context, ""});
    if (MayLackNamespace)
      Site.Namespace = std::nullopt;
    SaveAndRestore OuterLast(LastBinds, {});
    SaveAndRestore InBind(IsInFBind, IsFBind);
    Body();
    if (!IsFBind)
      doubtMetadata();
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
    constexpr unsigned MaxDepth = 2000;
    if (!S)
      return {};
    if (Depth == MaxDepth)
      return giveUp(S->getBeginLoc());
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
        Site.Namespace = std::nullopt;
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

  Value giveUp(SourceLocation Loc) {
    if (!std::exchange(HasGivenUp, true))
      U.Out.Unreadable.push_back(toLocation(Loc));
    return {};
  }

  Value visitCast(const CastExpr &Cast) {
    const auto *Reference = dyn_cast<DeclRefExpr>(Cast.getSubExpr());
    if (!Reference)
      return visit(Cast.getSubExpr());
    return read(*Reference, Cast.getCastKind() == CK_LValueToRValue ||
                                Cast.getType().isConstQualified());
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
    const CXXRecordDecl *Class = Variable.getType()->getAsCXXRecordDecl();
    if (!Class || !Variable.hasLocalStorage() || Initial.Class)
      return;
    if (Class->getCanonicalDecl() == NamespaceClass && Initial.Text &&
        Site.Namespace)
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

  Value visitCall(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Callee) {
      visitChildren(Call);
      doubtMetadata();
      return {};
    }
    ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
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
    if (Method && Method->getParent()->getCanonicalDecl() == BindsClass)
      return visitBindsCall(Call, *Callee, Object, Self);
    if (identifierOf(Callee) == "SetDefaultNamespace")
      Site.Namespace = std::nullopt;
    return callWith(*Callee, Arguments);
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
      ++Probes;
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

  /// Code that cannot be read may flag the last bind.
  void doubtMetadata() {
    for (Bind *Each : LastBinds)
      if (Each->TakesMetadata == Bind::Metadata::No)
        Each->TakesMetadata = Bind::Metadata::Unknown;
  }

  Value callWith(const FunctionDecl &Callee, ArrayRef<const Expr *> Arguments) {
    SmallVector<Value, 4> Values;
    bool GivesWork = false;
    for (const Expr *Each : Arguments) {
      Values.push_back(visit(Each));
      GivesWork |= Values.back().Class ||
                   (IsInFBind && (closureOf(Each) ||
                                  Each->getType()->isFunctionPointerType()));
      Probes += Values.back().Text != nullptr;
    }
    const FunctionDecl *Definition = Callee.getDefinition();
    if (!Definition) {
      if (!isa<CXXMethodDecl>(Callee))
        doubtMetadata();
      return {};
    }
    if (Definition->hasSkippedBody() && !isSystem(*Definition)) {
      RanSkippedCode |= IsInFBind;
      GaveSkippedCodeWork |= GivesWork;
    }
    // Outside an FBind, and into a precompiled header, a call is followed only
    // where there is some sign of binds.
    if (!GivesWork && (Definition->isFromASTFile() || !IsInFBind) &&
        !Index.isWorthReading(Definition->getEndLoc()))
      return {};
    return call(*Definition, Arguments, Values);
  }

  bool isSystem(const FunctionDecl &Function) const {
    return U.SM.isInSystemHeader(Function.getLocation());
  }

  Value call(const FunctionDecl &Callee, ArrayRef<const Expr *> Arguments,
             ArrayRef<Value> Values) {
    constexpr unsigned MaxRepeatedCalls = 100000;
    const FunctionDecl *Function = Callee.getDefinition();
    if (!Function || Barren[IsInFBind].contains(Function) ||
        is_contained(Active, Function) ||
        (!Site.When.Run->Macro && isSystem(*Function) &&
         none_of(Values, [](Value Each) { return Each.Class; })))
      return {};
    if (Reached.contains(Function) && ++RepeatedCalls > MaxRepeatedCalls)
      return giveUp(Function->getLocation());
    for (auto [Parameter, Given] : zip(Function->parameters(), Values))
      Variables.set(*Parameter, Given);
    return enter(*Function, Arguments);
  }

  Value enter(const FunctionDecl &Function, ArrayRef<const Expr *> Arguments) {
    Reached.insert(&Function);
    if (Function.isDependentContext())
      return {};
    unsigned EventsBefore = Events;
    Active.push_back(&Function);
    Value Result = visitBody(Function, Arguments);
    Active.pop_back();
    if (Events == EventsBefore)
      Barren[IsInFBind].insert(&Function);
    return Result;
  }

  const BindsByLocation &Macros;
  CodeIndex Index;
  const CXXRecordDecl *BindsClass;
  const Decl *FBindClass;
  const Decl *NamespaceClass;

  // A statement with an error in it is not in the AST.
  const bool MayLackNamespace = mayLack("FNamespace");
  const bool MayLackRegistration =
      mayLack("ValueClass") || mayLack("ReferenceClass") || mayLack("Enum");

  /// The global whose initializer is being followed. That code does run.
  const VarDecl *Global = nullptr;
  bool IsInFBind = false;
  llvm::DenseSet<const Decl *> Reached;
  /// Functions that have been found to do nothing with binds: outside an FBind,
  /// and inside one, where more calls are followed.
  llvm::DenseSet<const FunctionDecl *> Barren[2];
  SmallVector<const FunctionDecl *> Lambdas;
  /// The functions and constants that are being followed, against recursion.
  SmallVector<const Decl *> Active;
  unsigned Depth = 0;
  unsigned RepeatedCalls = 0;
  bool HasGivenUp = false;
  bool RanSkippedCode = false;
  bool GaveSkippedCodeWork = false;
};

} // namespace

bool readBinds(Unit &U, const BindsByLocation &Macros) {
  const CXXRecordDecl *Binds = findUsedBindsClass(U);
  return Binds && BindReader(U, Macros, *Binds).run();
}

} // namespace bindcheck
