#include "read/binds/NativeCalls.h"
#include "engine/StaticJit.h"
#include "read/binds/ConstructorCode.h"
#include "read/binds/NativeNames.h"
#include "rules/PointerCalls.h"
#include "rules/Signatures.h"
#include "clang/Sema/Initialization.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace bindcheck {

/// A class like the fork's TAutoDereference<T>, in which a function is given
/// self. No scope lists it, so it changes no lookup.
QualType NativeCalls::proxyFor(QualType Class) {
  QualType &Result = Proxies[Class.getCanonicalType().getTypePtr()];
  if (!Result.isNull())
    return Result;
  ASTContext &AST = Ctx.AST;
  auto *Proxy =
      cast<CXXRecordDecl>(AST.buildImplicitRecord("TAutoDereference"));
  // The real one leads argument-dependent lookup to T's namespace.
  Proxy->setDeclContext(
      Class->getAsCXXRecordDecl()->getEnclosingNamespaceContext());
  Proxy->startDefinition();
  for (const QualType To :
       {AST.getLValueReferenceType(Class), AST.getPointerType(Class),
        QualType(AST.VoidPtrTy)}) {
    FunctionProtoType::ExtProtoInfo Details(AST.getDefaultCallingConvention(
        /*IsVariadic=*/false, /*IsCXXMethod=*/true));
    const QualType Signature = AST.getFunctionType(To, {}, Details);
    auto *Conversion = CXXConversionDecl::Create(
        AST, Proxy, {},
        {AST.DeclarationNames.getCXXConversionFunctionName(
             AST.getCanonicalType(To)),
         SourceLocation()},
        Signature, AST.getTrivialTypeSourceInfo(Signature),
        /*UsesFPIntrin=*/false, /*isInline=*/false, ExplicitSpecifier(),
        ConstexprSpecKind::Unspecified, {});
    Conversion->setAccess(AS_public);
    Proxy->addDecl(Conversion);
  }
  Proxy->completeDefinition();
  return Result = AST.getTypeDeclType(static_cast<const TypeDecl *>(Proxy));
}

static bool overrides(const CXXMethodDecl *Method, const Decl &Other) {
  return Method && (declaresSameEntity(Method, &Other) ||
                    llvm::any_of(Method->overridden_methods(),
                                 [&](const CXXMethodDecl *Overridden) {
                                   return overrides(Overridden, Other);
                                 }));
}

/// What a pointer or reference leads to, or else the type itself.
static QualType referentOf(QualType Type) {
  return Type->getPointeeType().isNull() ? Type : Type->getPointeeType();
}

/// As `TArray<AActor*>` and `TArray<const AActor*>` are.
static bool differOnlyInConst(QualType A, QualType B, const ASTContext &AST) {
  if (AST.hasSameUnqualifiedType(referentOf(A), referentOf(B)))
    return true;
  auto AsInstance = [](QualType Type) {
    return dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        referentOf(Type)->getAsCXXRecordDecl());
  };
  const auto *First = AsInstance(A);
  const auto *Second = AsInstance(B);
  if (!First || !Second ||
      !declaresSameEntity(First->getSpecializedTemplate(),
                          Second->getSpecializedTemplate()))
    return false;
  const TemplateArgument &Element = First->getTemplateArgs()[0];
  return Element.getKind() == TemplateArgument::Type &&
         differOnlyInConst(Element.getAsType(),
                           Second->getTemplateArgs()[0].getAsType(), AST);
}

/// Whether calling \p Chosen comes to the same as calling \p Bound, as it does
/// for the non-const twin of a getter.
static bool isAsGood(const FunctionDecl &Chosen, const FunctionDecl &Bound,
                     bool HasSelf) {
  const auto *ChosenMethod = dyn_cast<CXXMethodDecl>(&Chosen);
  const auto *BoundMethod = dyn_cast<CXXMethodDecl>(&Bound);
  if (declaresSameEntity(&Chosen, &Bound) || overrides(ChosenMethod, Bound) ||
      overrides(BoundMethod, Chosen))
    return true;
  if (Chosen.getNumParams() != Bound.getNumParams() ||
      (!Chosen.getDeclContext()->Equals(Bound.getDeclContext()) &&
       !(ChosenMethod && ChosenMethod->isVirtual())))
    return false;
  const ASTContext &AST = Bound.getASTContext();
  bool MayWriteArgument = false;
  for (unsigned I = 0; I < Bound.getNumParams(); ++I) {
    const QualType Type = Chosen.getParamDecl(I)->getType();
    const QualType BoundType = Bound.getParamDecl(I)->getType();
    if (!differOnlyInConst(Type, BoundType, AST))
      return false;
    MayWriteArgument |= !(HasSelf && I == 0) && referentOf(Type) != Type &&
                        !referentOf(Type).isConstQualified() &&
                        !AST.hasSameType(Type, BoundType);
  }
  // A template that takes `T&&` only forwards its argument, and the twin of a
  // function that returns a part of its argument differs in its result too.
  return !MayWriteArgument || Chosen.getPrimaryTemplate() ||
         (referentOf(Bound.getReturnType()).isConstQualified() &&
          !referentOf(Chosen.getReturnType()).isConstQualified());
}

/// One call. Clang decides whether it compiles and what it calls. The code here
/// builds its operands, and picks the words for a failure.
class NativeCalls::Resolution {
public:
  Resolution(NativeCalls &Unit, const JittedBind &Input)
      : Unit(Unit), Ctx(Unit.Ctx), S(Ctx.Semantics), AST(Ctx.AST), Input(Input),
        Call(*Input.Call), Layout(Call, *realTarget(Call)),
        Loc(toClang(Call.At)), Name(Ctx, Unit.Types, Input, Input.Form->Name) {}

  std::optional<NativeFault> run() {
    // The editor may get by with too few arguments, where a call does not.
    const bool IsShortCall =
        Layout.ArgumentCount < realTarget(Call)->Parameters.size() &&
        !Call.Syntax->IsCutShort &&
        (Input.Form->FormKind == NativeForm::Method ||
         Input.Form->FormKind == NativeForm::Function);
    if (!Layout.Parameters && !IsShortCall)
      return std::nullopt;
    switch (Input.Form->FormKind) {
    case NativeForm::Other:
      break;
    case NativeForm::Method:
      callMethod();
      break;
    case NativeForm::Function:
      callFunction();
      break;
    case NativeForm::Templated:
      findTemplatedPair();
      break;
    case NativeForm::Constructor:
    case NativeForm::Destructor:
    case NativeForm::Assignment:
      useClass();
      break;
    }
    return Name.Fault ? Name.Fault : Fault;
  }

private:
  /// Null if what \p Build makes does not compile.
  Expr *attempt(llvm::function_ref<ExprResult()> Build) {
    const Sema::SFINAETrap Trap(S, /*WithAccessChecking=*/true);
    const ExprResult Result = Build();
    return Result.isUsable() && !Trap.hasErrorOccurred() &&
                   !Result.get()->containsErrors()
               ? Result.get()
               : nullptr;
  }

  Expr *initialize(QualType Type, const InitializationKind &Kind,
                   MultiExprArg From, bool *IsAmbiguous = nullptr) {
    return attempt([&] {
      const auto Entity = InitializedEntity::InitializeTemporary(Type);
      InitializationSequence Steps(S, Entity, Kind, From);
      if (IsAmbiguous)
        *IsAmbiguous = Steps.isAmbiguous();
      return Steps.Failed() ? ExprError()
                            : Steps.Perform(S, Entity, Kind, From);
    });
  }
  bool converts(Expr *From, QualType To) {
    return initialize(To, InitializationKind::CreateCopy(Loc, Loc), From);
  }

  StringRef spellType(QualType Type) {
    return Ctx.Model.keep(spell(*Ctx.Types.read(Type)));
  }
  StringRef spellArgument(const Expr *Argument) {
    if (Argument == SelfProxy)
      return spellType(AST.getLValueReferenceType(selfClass()));
    return spellType(Argument->isLValue()
                         ? AST.getLValueReferenceType(Argument->getType())
                         : Argument->getType());
  }
  void fail(NativeFault::Kind Kind, const Decl *At, StringRef Given = "",
            StringRef Wanted = "") {
    Fault =
        NativeFault{Kind, At ? toLocation(At->getLocation()) : Location::None,
                    Given, Wanted};
  }
  void failWithArguments(NativeFault::Kind Kind, const Decl *At) {
    SmallVector<StringRef> Spellings;
    for (const Expr *Argument : Arguments)
      Spellings.push_back(spellArgument(Argument));
    fail(Kind, At, Ctx.Model.keep("(" + llvm::join(Spellings, ", ") + ")"));
  }

  // The operands.

  Expr *operand(QualType Type, ExprValueKind Kind = VK_PRValue) {
    return new (AST) OpaqueValueExpr(Loc, Type, Kind);
  }

  /// Null unless the script class has the name of a C++ class that is defined.
  QualType selfClass() {
    if (!Call.Class || !Call.Class->Name || Call.Class->isTemplate())
      return {};
    const QualType Type = Unit.Types.typeOf({Call.Class->baseName(), {}}, Call);
    return !Type.isNull() && referentOf(Type)->isRecordType() &&
                   S.isCompleteType(Loc, referentOf(Type))
               ? referentOf(Type)
               : QualType();
  }

  /// Generated code includes the header of each type, which this file may not.
  /// That changes nothing where the bound function has the very same class.
  bool isAsInGeneratedCode(QualType Type, const CppType &Bound) {
    const QualType Class = referentOf(Type);
    return !Class->isRecordType() || S.isCompleteType(Loc, Class) ||
           (Bound.isIndirect() &&
            isSameType(*Ctx.Types.read(Class), Bound.referent()));
  }

  bool addArguments() {
    if (Layout.HasMetadata && !Input.Function)
      return false;
    if (Layout.HasMetadata)
      Arguments.push_back(operand(Input.Function->getParamDecl(Layout.HasSelf)
                                      ->getType()
                                      .getNonReferenceType()));
    const CppParameter *Cpp = realTarget(Call)->Parameters.begin() +
                              Layout.HasSelf + Layout.HasMetadata;
    for (const script::Slot &Script : Call.Syntax->Parameters) {
      if (takesAnyType(Script)) {
        Arguments.append({operand(AST.VoidPtrTy), operand(AST.IntTy)});
        Cpp += 2;
        continue;
      }
      const QualType Type = Unit.Types.typeOf(Script.DataType, Call);
      if (Type.isNull() || Type->isVoidType() ||
          !isAsInGeneratedCode(Type, *(Cpp++)->Type))
        return false;
      const bool IsLValue = Script.isReference() || Type->isRecordType();
      Arguments.push_back(operand(Type, IsLValue ? VK_LValue : VK_PRValue));
    }
    return true;
  }

  /// For a number, `true`, `false`, or the name of a constant. Otherwise null.
  Expr *parseConstant(StringRef Text) {
    if (Text == "true" || Text == "false")
      return S
          .ActOnCXXBoolLiteral(Loc,
                               Text == "true" ? tok::kw_true : tok::kw_false)
          .get();
    if (int32_t Number = 0; !Text.getAsInteger(0, Number))
      return IntegerLiteral::Create(
          AST, llvm::APInt(32, Number, /*isSigned=*/true), AST.IntTy, Loc);
    StringRef Digits = Text;
    const bool IsFloat = Digits.consume_back_insensitive("f");
    if (double Number = 0; Text.contains('.') && !Digits.getAsDouble(Number))
      return operand(IsFloat ? AST.FloatTy : AST.DoubleTy);

    LookupPoint Scope{AST.getTranslationUnitDecl(), {}};
    if (Text.contains("::"))
      Scope.Context = Ctx.Names.scopeOf(
          Ctx.Names.path(Text.rsplit("::").first, Scope).Decl);
    auto *Constant = const_cast<NamedDecl *>(
        Ctx.Names.member(unqualifiedName(Text), Scope, Lookup::Values).Decl);
    if (!isa_and_nonnull<EnumConstantDecl, VarDecl>(Constant))
      return nullptr;
    return attempt([&] {
      return S.BuildDeclarationNameExpr({}, {Constant->getDeclName(), Loc},
                                        Constant);
    });
  }

  bool addText(StringRef Text) {
    if (Text.empty())
      return true;
    if (!Arguments.empty() && !Text.consume_front(",")) {
      if (isAsciiIdentifierContinue(Text.front()))
        fail(NativeFault::MissingComma, nullptr, Text);
      return false;
    }
    for (const StringRef Piece : llvm::split(Text, ',')) {
      Arguments.push_back(parseConstant(Piece.trim()));
      if (!Arguments.back())
        return false;
    }
    return true;
  }

  // The forms.

  const TemplateArgumentListInfo *templateArguments() const {
    return Name.TemplateArguments ? &*Name.TemplateArguments : nullptr;
  }

  /// `Object->Name(Arguments)`
  void callMethod() {
    const QualType Class = Call.takesSelf() ? selfClass() : QualType();
    if (Class.isNull() || !Name.findMember(*Class->getAsCXXRecordDecl()) ||
        !addArguments())
      return;
    call([&] {
      Expr *Object = operand(AST.getPointerType(Class));
      CXXScopeSpec NoScope;
      return S.BuildMemberReferenceExpr(
          Object, Object->getType(), Loc, /*IsArrow=*/true, NoScope, {},
          /*FirstQualifierInScope=*/nullptr, Name.Found.getLookupNameInfo(),
          templateArguments(), /*S=*/nullptr);
    });
  }

  /// `Name(Self, Arguments)`
  void callFunction() {
    if (!Name.findFunction() || (Call.Class && Call.Class->isTemplate()))
      return;
    if (Layout.HasSelf) {
      if (selfClass().isNull())
        return;
      SelfProxy = operand(Unit.proxyFor(selfClass()), VK_XValue);
      Arguments.push_back(SelfProxy);
    }
    if (!addArguments())
      return;
    call([&]() -> ExprResult {
      LookupResult &Found = Name.Found;
      if (Found.isSingleResult() && Found.getFoundDecl()->isCXXInstanceMember())
        return ExprError();
      CXXScopeSpec NoScope;
      const bool UsesArguments = !Name.IsQualified;
      // The access to overloads is checked once one has been chosen.
      if (Found.isSingleResult() && Found.getNamingClass())
        S.CheckLookupAccess(Found);
      return templateArguments()
                 ? S.BuildTemplateIdExpr(NoScope, {}, Found, UsesArguments,
                                         templateArguments())
                 : S.BuildDeclarationNameExpr(NoScope, Found, UsesArguments);
    });
  }

  /// The arguments differ for each instance, so only the names are looked up.
  void findTemplatedPair() {
    if (!Name.findFunction())
      return;
    const std::string Text = (Input.Form->Name + engine::TemplatedSuffix).str();
    NativeName Typed(Ctx, Unit.Types, Input, Text);
    Typed.findFunction();
    Fault = Typed.Fault;
  }

  void useClass() {
    const QualType Self = selfClass();
    QualType Class;
    if (Self.isNull() || !Name.findClass(Class))
      return;
    if (areUnrelated(*Ctx.Types.read(Class), *Ctx.Types.read(Self)))
      return fail(NativeFault::OtherClass, nullptr, spellType(Class),
                  spellType(Self));
    if (Input.Form->FormKind == NativeForm::Destructor || !addArguments())
      return;
    if (Input.Form->FormKind == NativeForm::Constructor)
      return construct(Class);
    if (Arguments.size() != 1)
      return;
    if (Expr *Result = attempt([&] {
          return S.BuildBinOp(/*S=*/nullptr, Loc, BO_Assign,
                              operand(Class, VK_LValue), Arguments.front());
        }))
      return takeResult(Result, nullptr);
    failWithArguments(NativeFault::NoOverload, Class->getAsCXXRecordDecl());
  }

  /// `new (Object) Class(Arguments)`
  void construct(QualType Class) {
    const SmallVector<Expr *, 8> FromScript = Arguments;
    if (!Input.AddedText || !addText(Input.AddedText->trim()))
      return;
    bool IsAmbiguous = false;
    SmallVector<Expr *, 8> Copies = Arguments;
    const Expr *Made = initialize(
        Class,
        Arguments.empty() ? InitializationKind::CreateValue(Loc, Loc, Loc)
                          : InitializationKind::CreateDirect(Loc, Loc, Loc),
        Copies, &IsAmbiguous);
    if (!Made)
      return failWithArguments(IsAmbiguous ? NativeFault::Ambiguous
                                           : NativeFault::NoOverload,
                               Class->getAsCXXRecordDecl());
    const auto *Construction =
        dyn_cast<CXXConstructExpr>(Made->IgnoreImplicit());
    if (Construction && Input.Function)
      Fault = findLostCode(Ctx, *Input.Function, *Construction, FromScript,
                           !Input.AddedText->empty());
  }

  // The call and its result.

  void call(llvm::function_ref<ExprResult()> BuildCallee) {
    Expr *Result = attempt([&]() -> ExprResult {
      const ExprResult Callee = BuildCallee();
      SmallVector<Expr *, 8> Copies = Arguments;
      return Callee.isUsable() ? S.BuildCallExpr(/*S=*/nullptr, Callee.get(),
                                                 Loc, Copies, Loc)
                               : ExprError();
    });
    if (!Result)
      return explainFailure();
    const auto *Made = dyn_cast<CallExpr>(Result->IgnoreImplicit());
    const FunctionDecl *Chosen = Made ? Made->getDirectCallee() : nullptr;
    if (Chosen && Name.meansBoundFunction() &&
        !isAsGood(*Chosen, *Input.Function, SelfProxy))
      return fail(NativeFault::OtherFunction, Chosen,
                  spellFunction(Ctx, *Chosen),
                  spellFunction(Ctx, *Input.Function));
    takeResult(Result, Chosen);
  }

  void explainFailure() {
    const LookupResult &Found = Name.Found;
    if (Found.empty())
      return fail(NativeFault::RelativeName, Input.Function, Input.Form->Name);
    const FunctionDecl *Meant = Name.meansBoundFunction()
                                    ? Input.Function
                                    : Found.getAsSingle<FunctionDecl>();
    if (!Meant || Meant->getNumParams() != Arguments.size())
      return failWithArguments(NativeFault::NoOverload, *Found.begin());
    for (auto [Argument, Parameter] : llvm::zip(Arguments, Meant->parameters()))
      if (!converts(Argument, Parameter->getType()))
        return fail(NativeFault::WrongArgument, Parameter,
                    spellArgument(Argument), spellType(Parameter->getType()));
    if (llvm::is_contained({AS_private, AS_protected}, Meant->getAccess()) ||
        llvm::is_contained({AS_private, AS_protected},
                           Found.begin().getAccess()))
      return fail(NativeFault::Inaccessible, Meant);
    // The call's object is not const, so it prefers the twin that is not.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Meant);
        Method && Method->isConst())
      for (const NamedDecl *Other : Found)
        if (const auto *Twin = dyn_cast<CXXMethodDecl>(Other);
            Twin && !Twin->isConst() && Twin->getAccess() != AS_public &&
            Twin->getNumParams() == Arguments.size())
          return fail(NativeFault::Inaccessible, Twin);
    failWithArguments(llvm::hasSingleElement(Found) ? NativeFault::NoOverload
                                                    : NativeFault::Ambiguous,
                      Meant);
  }

  void takeResult(Expr *Result, const FunctionDecl *Callee) {
    const script::Slot &Script = Call.Syntax->Result;
    QualType Type = Unit.Types.typeOf(Script.DataType, Call);
    // With metadata, a reference goes through a proxy that takes anything.
    if (Type.isNull() || Type->isVoidType() ||
        !isAsInGeneratedCode(Type, *realTarget(Call)->Type) ||
        (Script.isReference() && (Layout.HasMetadata || Type->isPointerType())))
      return;
    const StringRef Given = spellArgument(Result);
    bool Compiles = false;
    if (Script.isReference()) {
      Type = AST.getLValueReferenceType(Type.withConst());
      const Expr *Bound =
          initialize(Type, InitializationKind::CreateCopy(Loc, Loc), Result);
      Compiles = Bound != nullptr;
      if (Compiles && Result->getType()->isPointerType())
        return fail(NativeFault::ConvertedResult, Callee, Given,
                    spellType(Type));
      if (Compiles && Result->isLValue() &&
          isa<MaterializeTemporaryExpr>(Bound->IgnoreParenNoopCasts(AST)))
        return fail(NativeFault::CopiedResult, Callee, Given, spellType(Type));
    } else if (Type->isPointerType()) {
      Compiles = attempt([&] {
        return S.BuildCStyleCastExpr(
            Loc, AST.getTrivialTypeSourceInfo(Type, Loc), Loc, Result);
      });
    } else if (Type->isRecordType()) {
      Compiles = initialize(
          Type, InitializationKind::CreateDirect(Loc, Loc, Loc), Result);
    } else {
      Compiles = converts(Result, Type);
    }
    if (!Compiles)
      fail(NativeFault::WrongResult, Callee, Given, spellType(Type));
  }

  NativeCalls &Unit;
  ReadContext &Ctx;
  Sema &S;
  ASTContext &AST;
  const JittedBind &Input;
  const Bind &Call;
  const CallLayout Layout;
  const SourceLocation Loc;
  NativeName Name;
  SmallVector<Expr *, 8> Arguments;
  Expr *SelfProxy = nullptr;
  std::optional<NativeFault> Fault;
};

std::optional<NativeFault> NativeCalls::findFault(const JittedBind &Input) {
  Sema &S = Ctx.Semantics;
  if (HardErrors.hasErrorOccurred() || !S.getCurScope())
    return std::nullopt;
  // Sema has let go of the outermost scope, which the parser is still in.
  const llvm::SaveAndRestore Outermost(S.TUScope, S.getCurScope());
  S.PushExpressionEvaluationContext(
      Sema::ExpressionEvaluationContext::Unevaluated);
  const std::optional<NativeFault> Fault = Resolution(*this, Input).run();
  S.PopExpressionEvaluationContext();
  return HardErrors.hasErrorOccurred() ? std::nullopt : Fault;
}

} // namespace bindcheck
