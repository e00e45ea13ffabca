#include "read/TargetReader.h"
#include "read/Expressions.h"
#include "script/EngineTypes.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace bindcheck {
namespace {

const FunctionProtoType *signatureOf(QualType Type) {
  if (Type->isPointerType() || Type->isMemberPointerType())
    Type = Type->getPointeeType();
  return Type->getAs<FunctionProtoType>();
}

/// Steps from an argument to the expression that says what it is.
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
             identifierOf(Call->getDirectCallee()) == "GetThunk")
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

class TargetReader {
public:
  TargetReader(Unit &U, Bind &Out) : U(U), Out(Out) {}

  /// Whether \p Argument is the one, even if nothing could be read from it.
  bool read(const Expr *Argument) {
    if (Out.BindKind == Bind::GlobalVariable)
      return readVariable(Argument);
    const Expr *E = peel(Argument);
    // After an error, the compiler may have put another name for the user's.
    if (!U.Errors.empty() && !closureOf(E) &&
        U.Errors.isSuspect(E->getSourceRange()))
      return true;
    if (Out.BindKind == Bind::Property)
      return readProperty(E);
    if (!closureOf(E) && !signatureOf(E->getType()))
      return false;

    const Expr *Real = E;
    while (const auto *Cast = dyn_cast<ExplicitCastExpr>(Real))
      Real = peel(Cast->getSubExpr());
    // Most casts only pick an overload.
    bool Differs =
        Real != E && signatureOf(Real->getType()) &&
        !U.AST.hasSameType(Real->getType(), E->getType()) &&
        !(Real->getType()->isFunctionType() &&
          U.AST.hasSameType(Real->getType(), E->getType()->getPointeeType()));
    bool IsOfLambda = Real != E && closureOf(Real);
    IsMeasuring = Differs || IsOfLambda;
    std::optional<CppEntity> Function = readFunction(Real);
    if (IsMeasuring || (!Function && !namedBy(Real))) {
      if (std::optional<CppEntity> AsCast = readFunction(E)) {
        AsCast->Name = "";
        Out.Target = U.Out.make(*AsCast);
      }
      if (Function && Out.Target)
        Out.Cast = U.Out.make(FunctionCast{
            *Function, locateCast(*cast<ExplicitCastExpr>(E), Real)});
    } else if (Function) {
      Out.Target = U.Out.make(*Function);
    }
    return true;
  }

private:
  /// The size of a class matters where it may stand for an object's pointer.
  const CppType *readResult(QualType Type) {
    const CppType *Read = U.Types.read(Type);
    if (!Read->is(CppType::Record))
      return Read;
    bool MayBeObject = script::hasObjectPrefix(Out.Parsed->Result.Of.Name);
    return IsMeasuring || MayBeObject ? U.Types.measure(Type) : Read;
  }

  const CppType *readClass(QualType Type) {
    const auto *Member = Type->getAs<MemberPointerType>();
    return Member ? U.Types.read(Member->getMostRecentCXXRecordDecl())
                  : nullptr;
  }

  std::optional<CppEntity> readFunction(const Expr *E) {
    const CXXRecordDecl *Closure = closureOf(E);
    if (Closure && Closure->isGenericLambda())
      return std::nullopt;
    const FunctionDecl *Function =
        Closure ? Closure->getLambdaCallOperator()
                : dyn_cast_or_null<FunctionDecl>(namedBy(E));
    const FunctionProtoType *Signature =
        signatureOf(Function ? Function->getType() : E->getType());
    if (!Signature || Signature->isVariadic() ||
        (Function && isBroken(*Function)))
      return std::nullopt;

    CppEntity Read;
    Read.Type = readResult(Signature->getReturnType());
    Read.Class = readClass(E->getType());
    Read.At = toLocation(Closure    ? Closure->getLocation()
                         : Function ? Function->getLocation()
                                    : E->getBeginLoc());
    if (Function && !Closure)
      Read.Name = Function->getIdentifier()
                      ? Function->getName()
                      : U.Out.keep(Function->getNameAsString());
    unsigned Count = Signature->getNumParams();
    auto *Parameters = U.Out.Arena.Allocate<CppParameter>(Count);
    for (unsigned I = 0; I < Count; ++I) {
      QualType Type = Signature->getParamType(I);
      const ParmVarDecl *Declared =
          Function ? Function->getParamDecl(I) : nullptr;
      Parameters[I] = {IsMeasuring ? U.Types.measure(Type) : U.Types.read(Type),
                       Declared ? toLocation(Declared->getLocation()) : Read.At,
                       identifierOf(Declared)};
    }
    Read.Parameters = {Parameters, Count};
    // The engine passes such a function all its arguments in one object.
    if (Count == 1 && Parameters->Type->Pointee &&
        Parameters->Type->Pointee->Name == "asIScriptGeneric")
      return std::nullopt;
    return Read;
  }

  bool isBroken(const FunctionDecl &Function) const {
    if (U.Errors.empty())
      return false;
    // A result that is deduced depends on the body.
    SourceLocation End = Function.getEndLoc();
    if (Function.getBody() && !hasDeducedResult(Function))
      End = Function.getBody()->getBeginLoc();
    const auto *Class = dyn_cast<CXXRecordDecl>(Function.getParent());
    SourceLocation Begin = Class && Class->isLambda() ? Class->getLocation()
                                                      : Function.getBeginLoc();
    return Function.isInvalidDecl() ||
           any_of(
               Function.parameters(),
               [](const ParmVarDecl *Each) { return Each->isInvalidDecl(); }) ||
           U.Errors.isSuspect({Begin, End});
  }

  /// Whether an error in the body may have cost it its `return`.
  static bool hasDeducedResult(const FunctionDecl &Function) {
    return Function.getDeclaredReturnType()->getContainedAutoType() &&
           Function.getReturnType()->isVoidType();
  }

  bool readProperty(const Expr *E) {
    if (!E->getType()->isMemberDataPointerType())
      return false;
    const ValueDecl *Member = namedBy(E);
    if (!isa_and_nonnull<FieldDecl, IndirectFieldDecl>(Member))
      Member = nullptr;
    setVariable(Member ? Member->getType() : E->getType()->getPointeeType(),
                Member, E, readClass(E->getType()));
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
    Out.Target = U.Out.make(CppEntity{
        readResult(Type),
        {},
        Class,
        identifierOf(Variable),
        toLocation(Variable ? Variable->getLocation() : E->getBeginLoc())});
  }

  /// The METHODPR or FUNCPR that makes the cast. Where that stands in a team's
  /// macro, the fault is the macro's, unless its arguments fill the cast in.
  Location locateCast(const ExplicitCastExpr &Cast, const Expr *Real) const {
    SourceLocation Loc = Cast.getBeginLoc();
    while (Loc.isMacroID()) {
      if (U.SM.isMacroArgExpansion(Loc)) {
        Loc = U.SM.getImmediateSpellingLoc(Loc);
        continue;
      }
      StringRef Macro =
          Lexer::getImmediateMacroName(Loc, U.SM, U.AST.getLangOpts());
      if (!Macro.contains("METHODPR") && !Macro.contains("FUNCPR"))
        break;
      Loc = U.SM.getImmediateExpansionRange(Loc).getBegin();
    }
    SourceLocation Name = Real->getEndLoc();
    bool NameIsArgument = U.SM.getFileLoc(Name) == U.SM.getSpellingLoc(Name);
    bool IsMacrosFault = Out.When.Run->Macro || !NameIsArgument;
    SourceLocation Spelled = U.SM.getSpellingLoc(Loc);
    return toLocation(
        IsMacrosFault && !U.SM.getFilename(Spelled).empty() ? Spelled : Loc);
  }

  Unit &U;
  Bind &Out;
  bool IsMeasuring = false;
};

} // namespace

void readTarget(Unit &U, ArrayRef<const Expr *> Arguments, Bind &Out) {
  TargetReader Reader(U, Out);
  for (const Expr *Each : Arguments)
    if (Each->isDefaultArgument() || Reader.read(Each))
      return;
}

} // namespace bindcheck
