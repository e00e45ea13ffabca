#include "read/binds/TargetReader.h"
#include "engine/Binder.h"
#include "engine/Operators.h"
#include "engine/Types.h"
#include "read/binds/Expressions.h"
#include "read/binds/Siblings.h"
#include "read/binds/TargetCode.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace bindcheck {
namespace {

const FunctionProtoType *signatureOf(QualType Type) {
  if (Type->isPointerType() || Type->isMemberPointerType())
    Type = Type->getPointeeType();
  return Type->getAs<FunctionProtoType>();
}

/// Looks through `+Lambda`, a thunk and constant function pointers, to the
/// expression that names the function.
const Expr *peel(const Expr *E) {
  constexpr unsigned MaxSteps = 16;
  for (unsigned Step = 0; Step < MaxSteps; ++Step) {
    E = unwrap(E);
    const auto *Unary = dyn_cast<UnaryOperator>(E);
    const auto *Call = dyn_cast<CallExpr>(E);
    const auto *Reference = dyn_cast<DeclRefExpr>(E);
    const auto *Variable =
        Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
    if (Unary && Unary->getOpcode() == UO_Plus)
      E = Unary->getSubExpr();
    else if (Call && Call->getNumArgs() > 0 &&
             identifierOf(Call->getDirectCallee()) == engine::ThunkFunction)
      E = Call->getArg(0);
    else if (Variable && !isa<ParmVarDecl>(Variable) && Variable->getInit() &&
             Variable->getType().isConstQualified() &&
             signatureOf(Variable->getType()))
      E = Variable->getInit();
    else
      break;
  }
  return E;
}

/// Whether it is a lambda or names a function or member, maybe through a cast.
bool namesCode(const Expr *E) {
  while (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    E = peel(Cast->getSubExpr());
  return closureOf(E) || isa_and_nonnull<FunctionDecl>(namedBy(E)) ||
         (isa<UnaryOperator>(E) && E->getType()->isMemberPointerType());
}

/// The type of the member pointer that the binder gets. A conversion to the
/// member pointer of a derived class makes the compiler adjust the address.
QualType passedType(const Expr *Argument) {
  const auto *Thunk = dyn_cast<CallExpr>(unwrap(Argument));
  if (!Argument->getType()->isMemberPointerType() && Thunk &&
      Thunk->getNumArgs() > 0)
    return Thunk->getArg(0)->getType();
  return Argument->getType();
}

/// The member, and its class, in `offsetof(T, A)` or `&((T*)nullptr)->A`.
std::pair<const FieldDecl *, QualType> memberAtOffset(const Expr *E,
                                                      ASTContext &AST) {
  E = E->IgnoreParenCasts();
  if (const auto *Offset = dyn_cast<OffsetOfExpr>(E)) {
    const OffsetOfNode &Last =
        Offset->getComponent(Offset->getNumComponents() - 1);
    return {Last.getKind() == OffsetOfNode::Field ? Last.getField() : nullptr,
            Offset->getTypeSourceInfo()->getType()};
  }
  const auto *Address = dyn_cast<UnaryOperator>(E);
  if (!Address || Address->getOpcode() != UO_AddrOf)
    return {};
  const auto *Member =
      dyn_cast<MemberExpr>(Address->getSubExpr()->IgnoreParens());
  const MemberExpr *Outermost = Member;
  while (Outermost && !Outermost->isArrow())
    Outermost =
        dyn_cast<MemberExpr>(Outermost->getBase()->IgnoreParenImpCasts());
  if (!Outermost ||
      !Outermost->getBase()->IgnoreParenCasts()->isNullPointerConstant(
          AST, Expr::NPC_ValueDependentIsNotNull))
    return {};
  return {
      dyn_cast<FieldDecl>(Member->getMemberDecl()),
      Outermost->getBase()->IgnoreParenImpCasts()->getType()->getPointeeType()};
}

class TargetReader {
public:
  TargetReader(ReadContext &Ctx, Bind &NewBind) : Ctx(Ctx), NewBind(NewBind) {}

  /// Returns whether \p Argument is the C++ side of the bind, even if nothing
  /// could be read from it.
  bool read(const GivenArgument &Given) {
    const Expr *Argument = Given.Source;
    if (NewBind.BindKind == Bind::GlobalVariable)
      return readVariable(Argument);
    const Expr *E = peel(Argument);
    // A variable, or a table's row, is known by what was put into it.
    if (Given.Known.code() && !namesCode(E))
      E = peel(Given.Known.code());
    // After an error, the compiler may have put another name for the user's.
    if (!Ctx.Errors.empty() && !closureOf(E) &&
        Ctx.Errors.isSuspect(E->getSourceRange()))
      return true;
    if (NewBind.BindKind == Bind::Property)
      return readProperty(E, Argument) || readOffset(Argument);
    if (!closureOf(E) && !signatureOf(E->getType()))
      return false;

    const Expr *Operand = E;
    while (const auto *Cast = dyn_cast<ExplicitCastExpr>(Operand))
      Operand = peel(Cast->getSubExpr());
    // Most casts only pick an overload.
    bool Differs = Operand != E && signatureOf(Operand->getType()) &&
                   !Ctx.AST.hasSameType(Operand->getType(), E->getType()) &&
                   !(Operand->getType()->isFunctionType() &&
                     Ctx.AST.hasSameType(Operand->getType(),
                                         E->getType()->getPointeeType()));
    bool IsOfLambda = Operand != E && closureOf(Operand);
    IsMeasuring = Differs || IsOfLambda;
    std::optional<CppEntity> Function = readFunction(Operand);
    if (IsMeasuring || (!Function && !namedBy(Operand))) {
      if (std::optional<CppEntity> AsCast = readFunction(E)) {
        AsCast->Name = "";
        NewBind.Target = Ctx.Model.make(*AsCast);
      }
      if (Function && NewBind.Target)
        NewBind.Cast = Ctx.Model.make(FunctionCast{
            *Function, locateCast(*cast<ExplicitCastExpr>(E), Operand)});
    } else if (Function) {
      if (const CppType *Class =
              Function->Class ? readClass(passedType(Argument)) : nullptr)
        Function->Class = Class;
      NewBind.Target = Ctx.Model.make(*Function);
      if (const auto *Named = dyn_cast_or_null<FunctionDecl>(namedBy(Operand)))
        noteSibling(Ctx, *Named, NewBind);
    }
    if (Function && NewBind.Target && functionOf(Operand))
      readCode(*functionOf(Operand), *E);
    return true;
  }

private:
  static const FunctionDecl *functionOf(const Expr *E) {
    const CXXRecordDecl *Closure = closureOf(E);
    return Closure ? Closure->getLambdaCallOperator()
                   : dyn_cast_or_null<FunctionDecl>(namedBy(E));
  }

  /// \p Given is \p Function as the binder gets it.
  void readCode(const FunctionDecl &Function, const Expr &Given) {
    if (NewBind.BindKind == Bind::Constructor && !NewBind.Target->Class)
      readPlacement(Ctx, Function, NewBind);
    if (const CppType *Result = NewBind.Target->Type->Pointee;
        Result && Result->is(CppType::Record) && NewBind.Text &&
        NewBind.Syntax->Result.DataType.Arguments.empty() &&
        NewBind.Syntax->Result.DataType.Name != Result->Name)
      NewBind.Returned = readReturnedObjects(Ctx, Function);
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    if (!Method || !Method->isVirtual() || !NewBind.Class)
      return;
    if (NewBind.Class->baseName() != identifierOf(Method->getParent()))
      if (const CXXRecordDecl *Base = findOverriddenClass(*Method))
        NewBind.OverriddenClass = Ctx.Types.read(Base);
    const CppType *Class =
        NewBind.Class->Type
            ? NewBind.Class->Type
            : NewBind.Names->lookup(NewBind.Class->baseName()).Type;
    const FunctionProtoType *Called = signatureOf(Given.getType());
    NewBind.FindsOwnMethod =
        Class && Called && findsOwnMethod(Ctx, *Method, *Called, *Class);
  }

  /// The size of a class matters where it may stand for an object's pointer.
  const CppType *readResult(QualType Type) {
    const CppType *Result = Ctx.Types.read(Type);
    // What becomes of a result that the script does not take depends on its
    // size and its destructor.
    const script::Slot &Script = NewBind.Syntax->Result;
    if (Result->referent().is(CppType::Record) &&
        (Script.DataType.Builtin == script::Primitive::Void
             ? !Result->isIndirect()
             : Script.isReference() != Result->isIndirect() &&
                   engine::hasSeldomUsedResult(Script.Name)))
      Ctx.Types.examine(Result->isIndirect() ? Type->getPointeeType() : Type);
    if (!Result->is(CppType::Record))
      return Result;
    bool MayBeObject =
        engine::hasObjectPrefix(NewBind.Syntax->Result.DataType.Name);
    return IsMeasuring || MayBeObject ? Ctx.Types.measure(Type) : Result;
  }

  const CppType *readClass(QualType Type) {
    const auto *Member = Type->getAs<MemberPointerType>();
    return Member ? Ctx.Types.read(Member->getMostRecentCXXRecordDecl())
                  : nullptr;
  }

  std::optional<CppEntity> readFunction(const Expr *E) {
    const CXXRecordDecl *Closure = closureOf(E);
    if (Closure && Closure->isGenericLambda())
      return std::nullopt;
    const FunctionDecl *Function = functionOf(E);
    const FunctionProtoType *Signature =
        signatureOf(Function ? Function->getType() : E->getType());
    if (!Signature || Signature->isVariadic() ||
        (Function && isBroken(*Function)))
      return std::nullopt;

    CppEntity Result;
    Result.Type = readResult(Signature->getReturnType());
    Result.Class = readClass(E->getType());
    Result.IsConstMethod = Result.Class && Signature->isConst();
    Result.At = toLocation(Closure    ? Closure->getLocation()
                           : Function ? Function->getLocation()
                                      : E->getBeginLoc());
    if (Function && !Closure)
      Result.Name = Function->getIdentifier()
                        ? Function->getName()
                        : Ctx.Model.keep(Function->getNameAsString());
    unsigned Count = Signature->getNumParams();
    const size_t DeclaredCount = NewBind.Syntax->Parameters.size() +
                                 (NewBind.takesSelf() && !Result.Class);
    auto *Parameters = Ctx.Model.Arena.Allocate<CppParameter>(Count);
    for (unsigned I = 0; I < Count; ++I) {
      QualType Type = Signature->getParamType(I);
      const ParmVarDecl *Declaration =
          Function ? Function->getParamDecl(I) : nullptr;
      // A constructor shows how much room the script type needs.
      if (I == 0 && NewBind.BindKind == Bind::Constructor &&
          !Type->getPointeeType().isNull() &&
          (!NewBind.Class || !NewBind.Class->Type ||
           !NewBind.Class->Type->Size))
        Ctx.Types.measure(Type->getPointeeType());
      Parameters[I] = {
          IsMeasuring ? Ctx.Types.measure(Type) : Ctx.Types.read(Type),
          Declaration ? toLocation(Declaration->getLocation()) : Result.At,
          identifierOf(Declaration),
          Function && I >= DeclaredCount && neverUses(Ctx, *Function, I)};
    }
    Result.Parameters = {Parameters, Count};
    // The engine passes such a function all its arguments in one object.
    if (Count == 1 && engine::isGenericCall(*Parameters->Type))
      return std::nullopt;
    return Result;
  }

  bool isBroken(const FunctionDecl &Function) const {
    if (Ctx.Errors.empty())
      return false;
    // A result that is deduced depends on the body.
    SourceLocation End = Function.getEndLoc();
    if (const Stmt *Body = Ctx.Own.bodyOf(Function);
        Body && !hasDeducedResult(Function))
      End = Body->getBeginLoc();
    else if (!Body)
      End = Function.getFunctionTypeLoc()
                ? Function.getFunctionTypeLoc().getEndLoc()
                : Function.getLocation();
    const auto *Class = dyn_cast<CXXRecordDecl>(Function.getParent());
    SourceLocation Begin = Class && Class->isLambda() ? Class->getLocation()
                                                      : Function.getBeginLoc();
    return Function.isInvalidDecl() ||
           any_of(Function.parameters(),
                  [](const ParmVarDecl *Param) {
                    return Param->isInvalidDecl();
                  }) ||
           Ctx.Errors.isSuspect({Begin, End});
  }

  /// Whether the result is deduced as void. An error in the body may have
  /// dropped the `return`.
  static bool hasDeducedResult(const FunctionDecl &Function) {
    return Function.getDeclaredReturnType()->getContainedAutoType() &&
           Function.getReturnType()->isVoidType();
  }

  bool readOffset(const Expr *E) {
    if (!E->getType()->isIntegerType() || E->isValueDependent())
      return false;
    Expr::EvalResult Constant;
    if (E->EvaluateAsInt(Constant, Ctx.AST))
      NewBind.Offset =
          static_cast<int64_t>(Constant.Val.getInt().getLimitedValue());
    const auto [Member, Class] = memberAtOffset(E, Ctx.AST);
    // The offset of a struct is also that of its first number.
    if (Member && !Class.isNull() &&
        (Member->getType()->isScalarType() ||
         NewBind.Syntax->Result.DataType.Builtin == script::Primitive::None))
      setVariable(Member->getType(), Member, E, Ctx.Types.read(Class));
    return true;
  }

  bool readProperty(const Expr *E, const Expr *Argument) {
    if (!E->getType()->isMemberDataPointerType())
      return false;
    const ValueDecl *Member = namedBy(E);
    if (!isa_and_nonnull<FieldDecl, IndirectFieldDecl>(Member))
      Member = nullptr;
    const CppType *Class = readClass(passedType(Argument));
    setVariable(Member ? Member->getType() : E->getType()->getPointeeType(),
                Member, E, Class ? Class : readClass(E->getType()));
    if (Member && !Member->isInvalidDecl() &&
        !cast<Decl>(Member->getDeclContext())->isInvalidDecl())
      NewBind.Offset = Ctx.AST.getFieldOffset(Member) / Ctx.AST.getCharWidth();
    return true;
  }

  bool readVariable(const Expr *E) {
    E = E->IgnoreParenImpCasts();
    while (E->getType()->isVoidPointerType() && isa<ExplicitCastExpr>(E))
      E = cast<ExplicitCastExpr>(E)->getSubExpr()->IgnoreParenImpCasts();
    QualType Type = E->getType();
    if (!Type->isPointerType() && !Type->isArrayType())
      return false;
    setVariable(Type->isArrayType() ? Type : Type->getPointeeType(),
                isa<UnaryOperator>(E) ? namedBy(E) : nullptr, E, nullptr);
    return true;
  }

  void setVariable(QualType Type, const ValueDecl *Variable, const Expr *E,
                   const CppType *Class) {
    if (Type->isVoidType() || (Variable && Variable->isInvalidDecl()))
      return;
    NewBind.Target = Ctx.Model.make(CppEntity{
        readResult(Type),
        {},
        Class,
        identifierOf(Variable),
        toLocation(Variable ? Variable->getLocation() : E->getBeginLoc())});
    if (Variable)
      noteSibling(Ctx, *Variable, NewBind);
  }

  /// Finds the METHODPR or FUNCPR that makes the cast. Inside a team's own
  /// macro, the finding goes in the macro's body, unless the function's name is
  /// an argument of that macro.
  Location locateCast(const ExplicitCastExpr &Cast, const Expr *Operand) const {
    SourceLocation Loc = Cast.getBeginLoc();
    while (Loc.isMacroID()) {
      if (Ctx.SM.isMacroArgExpansion(Loc)) {
        Loc = Ctx.SM.getImmediateSpellingLoc(Loc);
        continue;
      }
      StringRef Macro =
          Lexer::getImmediateMacroName(Loc, Ctx.SM, Ctx.AST.getLangOpts());
      if (none_of(engine::CastMacroWords,
                  [&](StringRef Word) { return Macro.contains(Word); }))
        break;
      Loc = Ctx.SM.getImmediateExpansionRange(Loc).getBegin();
    }
    SourceLocation Name = Operand->getEndLoc();
    bool NameIsArgument =
        Ctx.SM.getFileLoc(Name) == Ctx.SM.getSpellingLoc(Name);
    bool IsMacrosFault = NewBind.When.Run->Macro || !NameIsArgument;
    SourceLocation SpellingLoc = Ctx.SM.getSpellingLoc(Loc);
    return toLocation(IsMacrosFault && !Ctx.SM.getFilename(SpellingLoc).empty()
                          ? SpellingLoc
                          : Loc);
  }

  ReadContext &Ctx;
  Bind &NewBind;
  bool IsMeasuring = false;
};

} // namespace

void readTarget(ReadContext &Ctx, ArrayRef<GivenArgument> Arguments,
                Bind &NewBind) {
  TargetReader Reader(Ctx, NewBind);
  for (const GivenArgument &Given : Arguments)
    if (Given.Source->isDefaultArgument() || Reader.read(Given))
      return;
}

const Expr *findCode(const GivenArgument &Given) {
  const Expr *E = peel(Given.Source);
  if (Given.Known.code() && !namesCode(E))
    E = peel(Given.Known.code());
  while (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    E = peel(Cast->getSubExpr());
  return E;
}

} // namespace bindcheck
