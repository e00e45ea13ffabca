// The code of each FBind is followed in the order in which it runs, into the
// helpers that it calls. That gives every call its order, its binder, its
// namespace and its branch.

#include "read/BindReader.h"
#include "read/BindCalls.h"
#include "read/CodeIndex.h"
#include "read/Expressions.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {
namespace {

/// What an expression is known to be.
struct Value {
  const StringLiteral *Text = nullptr;
  const BoundClass *Class = nullptr;

  bool operator==(Value Other) const {
    return Text == Other.Text && Class == Other.Class;
  }
  explicit operator bool() const { return Text || Class; }
};

template <typename T> const T *findNamed(ArrayRef<T> Table, StringRef Name) {
  const T *Found =
      find_if(Table, [Name](const T &Each) { return Each.Name == Name; });
  return Found == Table.end() ? nullptr : Found;
}

class BindReader {
public:
  BindReader(Unit &U, const BindsByLocation &Macros, const CXXRecordDecl &Binds)
      : U(U), Macros(Macros), Index(U.AST, BindsClassName),
        BindsClass(Binds.getCanonicalDecl()) {
    const NamedDecl *Bind = U.Names.member("FBind", {&Binds, {}}).Decl;
    FBindClass = Bind ? Bind->getCanonicalDecl() : nullptr;
  }

  bool run() {
    CodeIndex::Code Code = Index.collect(FBindClass);
    for (const VarDecl *Each : Code.Variables) {
      SaveAndRestore Certain(IsStartUp, true);
      SaveAndRestore Shared(InlineName,
                            Each->isInline() && Each->isExternallyVisible()
                                ? U.Out.keep(Each->getQualifiedNameAsString())
                                : StringRef());
      startRun(std::nullopt, Each->getLocation(), Each->getDeclContext(),
               [&] { declare(*Each); });
    }
    // Callers tend to come after their helpers, and know more.
    size_t BindsWithCallers = U.Out.Binds.size() + U.Out.Registrations.size();
    for (const FunctionDecl *Each : llvm::reverse(Code.Functions))
      runAlone(*Each);
    while (!Lambdas.empty())
      runAlone(*Lambdas.pop_back_val());
    bool HasOrphans =
        U.Out.Binds.size() + U.Out.Registrations.size() > BindsWithCallers;
    return GaveSkippedCodeWork || (HasOrphans && RanSkippedCode);
  }

private:
  // Runs.

  void runAlone(const FunctionDecl &Function) {
    if (!Reached.contains(&Function))
      startRun(std::nullopt, Function.getLocation(), &Function,
               [&] { enter(Function); });
  }

  void startRun(std::optional<int64_t> Order, SourceLocation Loc,
                const DeclContext *Context, llvm::function_ref<void()> Body,
                bool IsFBind = false) {
    const WrapperBind *Macro = Site.When.Run ? Site.When.Run->Macro : nullptr;
    // An FBind that a BIND makes through a helper is still that BIND's.
    BindRun *Run =
        U.Out.make(BindRun{Order, IsFBind && IsStartUp && !Site.When.Condition,
                           Macro ? Macro->Name.At : toLocation(Loc),
                           Macro ? Macro : macroAround(Loc), InlineName});
    // An unknown caller may have opened a namespace, but then for all alike.
    SaveAndRestore Restore(Site, CallSite{{Run, 0, nullptr}, Context, ""});
    SaveAndRestore RestoreLast(LastBinds, {});
    SaveAndRestore InBind(IsInFBind, IsFBind);
    Body();
    if (!IsFBind)
      doubtMetadata();
  }

  const WrapperBind *macroAround(SourceLocation Loc) const {
    for (; !Macros.empty() && Loc.isMacroID();
         Loc = U.SM.getImmediateExpansionRange(Loc).getBegin()) {
      SourceLocation Name = U.SM.getImmediateExpansionRange(Loc).getBegin();
      if (const WrapperBind *Macro = Macros.lookup(Name))
        return Macro;
      // A BIND may itself be an argument of another macro.
      if (U.SM.isMacroArgExpansion(Loc))
        if (const WrapperBind *Macro =
                macroAround(U.SM.getImmediateSpellingLoc(Loc)))
          return Macro;
    }
    return nullptr;
  }

  void visitFBind(const CXXConstructExpr &Made) {
    for (const Expr *Argument : Made.arguments()) {
      const Expr *E = unwrap(Argument);
      while (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
        E = unwrap(Cast->getSubExpr());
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
          [&] { call(*Function, {}); }, /*IsFBind=*/true);
    }
  }

  // Statements and expressions.

  Value visit(const Stmt *S) {
    constexpr unsigned MaxDepth = 2000;
    if (!S)
      return {};
    if (Depth == MaxDepth)
      return giveUp(S->getBeginLoc());
    SaveAndRestore Nested(Depth, Depth + 1);

    switch (S->getStmtClass()) {
    case Stmt::StringLiteralClass:
      return {cast<StringLiteral>(S)->getCharByteWidth() == 1
                  ? cast<StringLiteral>(S)
                  : nullptr};
    case Stmt::DeclRefExprClass:
      return read(*cast<DeclRefExpr>(S)->getDecl(), /*IsLoad=*/false);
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
    case Stmt::UnaryExprOrTypeTraitExprClass:
    case Stmt::CXXNoexceptExprClass:
      return {};
    default:
      visitControlFlow(*S);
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
    return read(*Reference->getDecl(),
                Cast.getCastKind() == CK_LValueToRValue ||
                    Cast.getType().isConstQualified());
  }

  void visitControlFlow(const Stmt &S) {
    if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
      for (const Decl *Each : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Each))
          declare(*Variable);
    } else if (isa<CompoundStmt>(S)) {
      SaveAndRestore Scope(Site.Namespace);
      visitChildren(S);
    } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
      SaveAndRestore Scope(Site.Namespace);
      visit(If->getInit());
      visit(If->getConditionVariableDeclStmt());
      visitBranches(If->getCond(), If->getThen(), If->getElse());
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&S)) {
      visitBranches(Choice->getCond(), Choice->getTrueExpr(),
                    Choice->getFalseExpr());
    } else if (const auto *Logic = dyn_cast<BinaryOperator>(&S);
               Logic && Logic->isLogicalOp()) {
      bool IsAnd = Logic->getOpcode() == BO_LAnd;
      visitBranches(Logic->getLHS(), IsAnd ? Logic->getRHS() : nullptr,
                    IsAnd ? nullptr : Logic->getRHS());
    } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
      SaveAndRestore Restore(Breaks);
      visitChildren(*Do);
    } else if (isa<ForStmt, CXXForRangeStmt, WhileStmt, SwitchStmt,
                   CXXCatchStmt>(S)) {
      SaveAndRestore Scope(Site.Namespace);
      unsigned ExitsBefore = Returns;
      {
        SaveAndRestore Restore(Breaks);
        inBranch(/*IsProbing=*/false, [&] { visitChildren(S); });
      }
      if (Returns != ExitsBefore)
        fork(/*IsProbing=*/true);
    } else if (isa<SwitchCase, LabelStmt>(S)) {
      // Whether the code above falls through to here is not followed.
      fork(/*IsProbing=*/true);
      visitChildren(S);
    } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
      Value Returned = visit(Return->getRetValue());
      Result = !Result || *Result == Returned ? Returned : Value();
      ++Returns;
      fork(/*IsProbing=*/true);
    } else if (isa<BreakStmt, ContinueStmt, GotoStmt>(S)) {
      ++(isa<GotoStmt>(S) ? Returns : Breaks);
    } else {
      visitChildren(S);
    }
  }

  void visitChildren(const Stmt &S) {
    for (const Stmt *Child : S.children())
      visit(Child);
  }

  // Branches.

  /// From here on, the code runs only under some condition.
  void fork(bool IsProbing) {
    Site.When.Condition = U.Out.make(Branch{Site.When.Condition, IsProbing});
  }

  void inBranch(bool IsProbing, llvm::function_ref<void()> Body) {
    SaveAndRestore Restore(Site.When.Condition);
    SaveAndRestore Scope(Site.Namespace);
    size_t AssignedBefore = Assigned.size();
    fork(IsProbing);
    Body();
    for (const VarDecl *Each : ArrayRef(Assigned).drop_front(AssignedBefore))
      Variables.erase(Each);
  }

  void visitBranches(const Expr *Condition, const Stmt *Then,
                     const Stmt *Else) {
    bool IsTrue = false;
    // A template's instance keeps the branch that is dead for its arguments.
    if (Condition && !Condition->isValueDependent() &&
        Condition->EvaluateAsBooleanCondition(IsTrue, U.AST)) {
      visit(IsTrue ? Then : Else);
      return;
    }
    unsigned ProbesBefore = Probes;
    visit(Condition);
    bool IsProbing = Probes != ProbesBefore;
    unsigned ExitsBefore = Returns + Breaks;
    SmallVector<Bind *, 2> Before = LastBinds;
    inBranch(IsProbing, [&] { visit(Then); });
    std::swap(Before, LastBinds);
    inBranch(IsProbing, [&] { visit(Else); });
    for (Bind *Each : Before)
      if (!is_contained(LastBinds, Each))
        LastBinds.push_back(Each);
    if (Returns + Breaks != ExitsBefore)
      fork(IsProbing);
  }

  // Variables.

  void set(const VarDecl &Variable, Value New) {
    if (New)
      Variables[&Variable] = New;
    else
      Variables.erase(&Variable);
  }

  void declare(const VarDecl &Variable) {
    Value Initial = visit(Variable.getInit());
    set(Variable, Initial);
    const CXXRecordDecl *Class = Variable.getType()->getAsCXXRecordDecl();
    if (!Class || !Variable.hasLocalStorage())
      return;
    if (!isNamespaceClass(Class)) {
      if (holdsNamespace(*Class))
        Site.Namespace = std::nullopt;
    } else if (Initial.Text && Site.Namespace) {
      Site.Namespace =
          U.Out.keep((*Site.Namespace + (Site.Namespace->empty() ? "" : "::") +
                      Initial.Text->getBytes())
                         .str());
    } else {
      Site.Namespace = std::nullopt;
    }
  }

  bool isNamespaceClass(const CXXRecordDecl *Class) const {
    return identifierOf(Class) == "FNamespace" && isOfBindsClass(*Class);
  }

  /// As `TOptional<FNamespace>` or a team's own scope class does.
  bool holdsNamespace(const CXXRecordDecl &Class) const {
    if (const auto *Instance =
            dyn_cast<ClassTemplateSpecializationDecl>(&Class))
      return any_of(Instance->getTemplateArgs().asArray(),
                    [&](const TemplateArgument &Each) {
                      return Each.getKind() == TemplateArgument::Type &&
                             isNamespaceClass(
                                 Each.getAsType()->getAsCXXRecordDecl());
                    });
    if (Class.isFromASTFile() || !Class.hasDefinition() ||
        Class.hasTrivialDestructor())
      return false;
    return any_of(Class.fields(),
                  [&](const FieldDecl *Each) {
                    return isNamespaceClass(
                        Each->getType()->getAsCXXRecordDecl());
                  }) ||
           any_of(Class.bases(), [&](const CXXBaseSpecifier &Each) {
             return isNamespaceClass(Each.getType()->getAsCXXRecordDecl());
           });
  }

  Value read(const ValueDecl &Named, bool IsLoad) {
    const auto *Variable = dyn_cast<VarDecl>(&Named);
    if (!Variable)
      return {};
    QualType Type = Variable->getType().getNonReferenceType();
    bool IsConstant = U.AST.getBaseElementType(Type).isConstQualified();
    Value Known = Variables.lookup(Variable);
    // A string that can be changed is known only while it is local, and only
    // until it is used in a way that may change it.
    if (Known.Text && !IsConstant &&
        (!IsLoad || !Variable->hasLocalStorage())) {
      Variables.erase(Variable);
      return {};
    }
    if (Known || !IsConstant || Variable->hasLocalStorage())
      return Known;
    bool MayBeText = Type->getPointeeOrArrayElementType()->isCharType() ||
                     identifierOf(Type->getAsCXXRecordDecl()) == "FBindString";
    const Expr *Initial = MayBeText ? Variable->getAnyInitializer() : nullptr;
    if (!Initial || is_contained(ActiveVariables, Variable))
      return {};
    ActiveVariables.push_back(Variable);
    Known = visit(Initial);
    ActiveVariables.pop_back();
    return Known;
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

  bool isOfBindsClass(const Decl &Member) const {
    const auto *Class = dyn_cast<CXXRecordDecl>(Member.getDeclContext());
    return Class && Class->getCanonicalDecl() == BindsClass;
  }

  Value visitConstruction(const CXXConstructExpr &Made) {
    const CXXConstructorDecl &Constructor = *Made.getConstructor();
    const CXXRecordDecl *Class = Constructor.getParent();
    if (Class->getCanonicalDecl() == FBindClass) {
      visitFBind(Made);
      return {};
    }
    bool PassesOn = identifierOf(Class) == "FBindString" ||
                    isNamespaceClass(Class) ||
                    Class->getCanonicalDecl() == BindsClass;
    if (PassesOn)
      return Made.getNumArgs() ? visit(Made.getArg(0)) : Value();
    callWith(Constructor, {Made.getArgs(), Made.getNumArgs()});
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
    const Expr *Object = nullptr;
    if (isa<CXXOperatorCallExpr>(Call) && isa<CXXMethodDecl>(Callee)) {
      Object = Arguments.front();
      Arguments = Arguments.drop_front();
    } else if (const auto *Member = dyn_cast<MemberExpr>(
                   Call.getCallee()->IgnoreParenImpCasts())) {
      Object = Member->getBase();
    }
    Value Self = visit(Object);
    if (isOfBindsClass(*Callee))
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
      const StringLiteral *Text =
          visit(Call.getArg(findStringArgument(Call))).Text;
      Site.When.Sequence = ++Events;
      if (Names)
        return {nullptr, addClass(U, Call, *Names, Text, Site)};
      LastBinds = {&addBind(U, Call, *Binds, Text, Self.Class, Site)};
      return Self;
    }

    if (Name == "PreviousBindPassScriptFunctionAsFirstParam" ||
        Name == "PreviousBindPassScriptObjectTypeAsFirstParam") {
      // Where the call is conditional, the code knows when it is needed.
      for (Bind *Each : LastBinds)
        Each->TakesMetadata =
            isSettled(*Each) ? Bind::Metadata::Yes : Bind::Metadata::Unknown;
      ++Events;
    } else if (Name == "TemplateCallback") {
      LastBinds.clear();
      ++Events;
    } else if (Callee.getOverloadedOperator() == OO_Equal && Object) {
      assign(*Object, visit(Call.getArg(1)));
    } else {
      ++Probes;
      for (const Expr *Each : Call.arguments())
        visit(Each);
    }
    return {};
  }

  /// Whether the present code runs whenever \p Earlier has.
  bool isSettled(const Bind &Earlier) const {
    const Branch *Its = Earlier.When.Condition;
    while (Its && Its != Site.When.Condition)
      Its = Its->Parent;
    return Its == Site.When.Condition;
  }

  void assign(const Expr &Target, Value New) {
    const auto *Variable =
        dyn_cast_or_null<VarDecl>(namedBy(Target.IgnoreParenImpCasts()));
    if (!Variable)
      return;
    // Through a reference, any variable with the old value may have changed.
    Value Old = Variables.lookup(Variable);
    if (Variable->getType()->isReferenceType())
      for (auto &Each : Variables)
        if (Each.second == Old)
          Each.second = {};
    set(*Variable, New);
    Assigned.push_back(Variable);
    ++Events;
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
    if (Definition && Definition->hasSkippedBody() && !isSystem(*Definition)) {
      RanSkippedCode |= IsInFBind;
      GaveSkippedCodeWork |= GivesWork;
    }
    // Code that only may be bind code is followed no further than it must be.
    if (!Definition ||
        (!GivesWork && (Definition->isFromASTFile() || !IsInFBind) &&
         !Index.isWorthReading(Definition->getLocation()))) {
      if (!Definition && !isa<CXXMethodDecl>(Callee))
        doubtMetadata();
      return {};
    }
    return call(*Definition, Values);
  }

  bool isSystem(const FunctionDecl &Function) const {
    return U.SM.isInSystemHeader(Function.getLocation());
  }

  Value call(const FunctionDecl &Callee, ArrayRef<Value> Arguments) {
    constexpr unsigned MaxCalls = 100000;
    const FunctionDecl *Function = Callee.getDefinition();
    if (!Function || Barren[IsInFBind].contains(Function) ||
        is_contained(Active, Function) ||
        (isSystem(*Function) && !Site.When.Run->Macro &&
         none_of(Arguments, [](Value Each) { return Each.Class; })))
      return {};
    if (Reached.contains(Function) && ++RepeatedCalls > MaxCalls)
      return giveUp(Function->getLocation());
    for (auto [Parameter, Given] : zip(Function->parameters(), Arguments))
      set(*Parameter, Given);
    return enter(*Function);
  }

  Value enter(const FunctionDecl &Function) {
    Reached.insert(&Function);
    if (Function.isDependentContext())
      return {};
    unsigned EventsBefore = Events;
    SaveAndRestore Context(Site.Context,
                           static_cast<const DeclContext *>(&Function));
    SaveAndRestore Condition(Site.When.Condition);
    SaveAndRestore OwnResult(Result, {});
    SaveAndRestore OwnReturns(Returns);
    Active.push_back(&Function);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
      for (const CXXCtorInitializer *Each : Constructor->inits())
        visit(Each->getInit());
    visit(Function.getBody());
    Active.pop_back();
    if (Events == EventsBefore)
      Barren[IsInFBind].insert(&Function);
    return Result.value_or(Value());
  }

  Unit &U;
  const BindsByLocation &Macros;
  CodeIndex Index;
  const Decl *BindsClass;
  const Decl *FBindClass;

  CallSite Site;
  bool IsInFBind = false;
  /// The code is the initializer of a global, so it does run.
  bool IsStartUp = false;
  StringRef InlineName;
  /// The binds that a PreviousBind... call would refer to.
  SmallVector<Bind *, 2> LastBinds;
  llvm::DenseMap<const VarDecl *, Value> Variables;
  std::vector<const VarDecl *> Assigned;
  /// What the present function returns; nothing before its first `return`.
  std::optional<Value> Result;

  // Counts that are compared before and after a piece of code, to learn what
  // happened in it.
  unsigned Events = 0;
  unsigned Probes = 0;
  unsigned Returns = 0;
  unsigned Breaks = 0;

  llvm::DenseSet<const FunctionDecl *> Reached;
  /// Functions that have been found to do nothing with binds: outside an FBind,
  /// and inside one, where more calls are followed.
  llvm::DenseSet<const FunctionDecl *> Barren[2];
  SmallVector<const FunctionDecl *> Lambdas;
  SmallVector<const FunctionDecl *> Active;
  SmallVector<const VarDecl *> ActiveVariables;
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
