#include "read/binds/ConstructorCode.h"
#include "engine/StaticJit.h"
#include "engine/Values.h"
#include "read/binds/Expressions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace bindcheck {

StringRef spellFunction(ReadContext &Ctx, const FunctionDecl &Function) {
  std::string Text;
  if (const StringRef Scope =
          identifierOf(dyn_cast<NamedDecl>(Function.getDeclContext()));
      !Scope.empty())
    Text = Scope.str() + "::";
  Text += Function.getNameAsString() + "(";
  llvm::ListSeparator Comma;
  for (const ParmVarDecl *Parameter : Function.parameters())
    Text +=
        StringRef(Comma).str() + spell(*Ctx.Types.read(Parameter->getType()));
  return Ctx.Model.keep(Text + ")");
}

static bool handsOn(const CallExpr &Call) {
  return Call.getNumArgs() == 1 &&
         llvm::any_of(engine::LibraryFunctions, [&](const auto &Row) {
           return Row.Of == engine::Holds::Nothing &&
                  Row.Does == engine::Operation::HandOn &&
                  Row.Name == identifierOf(Call.getDirectCallee());
         });
}

/// The operand of a `!`, or null.
static const Expr *negatedBy(const Expr *E) {
  const auto *Not = dyn_cast_or_null<UnaryOperator>(E);
  return Not && Not->getOpcode() == UO_LNot ? unwrap(Not->getSubExpr())
                                            : nullptr;
}

/// Looks through conversions, moves and local variables.
static const Expr *originOf(const Expr *E) {
  constexpr unsigned MaxSteps = 16;
  for (unsigned Step = 0; Step < MaxSteps; ++Step) {
    E = unwrap(E);
    const VarDecl *Variable = variableNamed(*E);
    if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
      E = Cast->getSubExpr();
    else if (const auto *Call = dyn_cast<CallExpr>(E); Call && handsOn(*Call))
      E = Call->getArg(0);
    else if (const Expr *Flag = negatedBy(negatedBy(E));
             Flag && Flag->getType()->isBooleanType())
      E = Flag;
    else if (Variable && Variable->isLocalVarDecl() && Variable->getInit())
      E = Variable->getInit();
    else
      break;
  }
  return E;
}

/// The `new (Address) T(...)` that \p Code is, returns or keeps in a variable.
static const CXXNewExpr *asConstruction(const Stmt *Code,
                                        const ParmVarDecl &Address) {
  if (const auto *Return = dyn_cast<ReturnStmt>(Code))
    Code = Return->getRetValue();
  else if (const auto *Declaration = dyn_cast<DeclStmt>(Code))
    Code =
        Declaration->children().empty() ? nullptr : *Declaration->child_begin();
  const auto *Full = dyn_cast_or_null<Expr>(Code);
  const auto *New =
      Full ? dyn_cast<CXXNewExpr>(Full->IgnoreParenCasts()) : nullptr;
  return New && New->getNumPlacementArgs() == 1 &&
                 variableNamed(*originOf(New->getPlacementArg(0))) == &Address
             ? New
             : nullptr;
}

static bool onlyAssertsOrLogs(const Stmt &Code, ReadContext &Ctx) {
  for (SourceLocation Loc = Code.getBeginLoc(); Loc.isMacroID();
       Loc = Ctx.SM.getImmediateMacroCallerLoc(Loc))
    if (engine::isDiagnosticMacro(
            Lexer::getImmediateMacroName(Loc, Ctx.SM, Ctx.AST.getLangOpts())))
      return true;
  return false;
}

static bool hasEffect(const Stmt &Code, ReadContext &Ctx) {
  return !onlyAssertsOrLogs(Code, Ctx) && holds(Code, [&](const Stmt &Part) {
    const auto *E = dyn_cast<Expr>(&Part);
    return E && E->HasSideEffects(Ctx.AST);
  });
}

/// False where that is not known.
static bool areOtherConstants(const Expr &A, const Expr &B,
                              const ASTContext &AST) {
  Expr::EvalResult First, Second;
  if (!A.EvaluateAsRValue(First, AST) || !B.EvaluateAsRValue(Second, AST))
    return false;
  if (First.Val.isInt() && Second.Val.isInt())
    return !llvm::APSInt::isSameValue(First.Val.getInt(), Second.Val.getInt());
  if (!First.Val.isFloat() || !Second.Val.isFloat())
    return false;
  // APFloat's own comparison is inline, and names a variable that only newer
  // LLVMs have. Another Clang could then not load us far enough to be told why.
  llvm::FoldingSetNodeID FirstBits, SecondBits;
  First.Val.Profile(FirstBits);
  Second.Val.Profile(SecondBits);
  return FirstBits != SecondBits;
}

std::optional<NativeFault> findLostCode(ReadContext &Ctx,
                                        const FunctionDecl &Bound,
                                        const CXXConstructExpr &Native,
                                        ArrayRef<Expr *> Arguments,
                                        bool HasAddedText) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Ctx.Own.bodyOf(Bound));
  if (!Body || Bound.getNumParams() != Arguments.size() + 1)
    return std::nullopt;
  const ArrayRef<ParmVarDecl *> Parameters =
      Bound.getDefinition()->parameters();
  const CXXNewExpr *New = nullptr;
  const Stmt *Rest = nullptr;
  for (const Stmt *Code : Body->body()) {
    const CXXNewExpr *First =
        New ? nullptr : asConstruction(Code, *Parameters.front());
    if (First)
      New = First;
    else if (!Rest && hasEffect(*Code, Ctx))
      Rest = Code;
  }
  const CXXConstructExpr *Written = New ? New->getConstructExpr() : nullptr;
  if (!Written)
    return std::nullopt;

  auto IsHandedOn = [&](unsigned Index) {
    return Index < Written->getNumArgs() &&
           variableNamed(*originOf(Written->getArg(Index))) ==
               Parameters[Index + 1];
  };
  auto Lose = [](NativeFault::Kind Kind, const Stmt &Code) {
    return NativeFault{Kind, toLocation(Code.getBeginLoc())};
  };
  const CXXConstructorDecl &Chosen = *Native.getConstructor();
  if (declaresSameEntity(&Chosen, Written->getConstructor())) {
    for (unsigned I = 0; I < Written->getNumArgs(); ++I)
      if (I < Arguments.size() ? !IsHandedOn(I)
                               : areOtherConstants(*Written->getArg(I),
                                                   *Native.getArg(I), Ctx.AST))
        return Lose(NativeFault::OtherArguments, *Written->getArg(I));
    return Rest ? std::optional(Lose(NativeFault::DroppedCode, *Rest))
                : std::nullopt;
  }

  // Another constructor may do what the added text or the other statements do,
  // or convert an argument as the bound code does.
  const size_t WrittenCount =
      llvm::count_if(Written->arguments(),
                     [](const Expr *E) { return !E->isDefaultArgument(); });
  if (HasAddedText || (Rest && WrittenCount < Arguments.size()))
    return std::nullopt;
  if (Rest)
    return Lose(NativeFault::DroppedCode, *Rest);
  if (WrittenCount != Arguments.size()) {
    // A constant is lost, unless the JIT's constructor calls the other.
    const bool Delegates = Ctx.Own.bodyOf(Chosen) &&
                           cast<CXXConstructorDecl>(Chosen.getDefinition())
                               ->isDelegatingConstructor();
    for (const Expr *Argument : Written->arguments())
      if (!Delegates && !Argument->isDefaultArgument() &&
          Argument->getType()->isScalarType() &&
          Argument->isEvaluatable(Ctx.AST))
        return Lose(NativeFault::OtherArguments, *Argument);
    return std::nullopt;
  }
  if (!llvm::all_of(llvm::seq<unsigned>(0, WrittenCount), IsHandedOn) ||
      Chosen.getPrimaryTemplate() || Chosen.isCopyOrMoveConstructor())
    return std::nullopt;
  return NativeFault{NativeFault::OtherFunction,
                     toLocation(Chosen.getLocation()),
                     spellFunction(Ctx, Chosen),
                     spellFunction(Ctx, *Written->getConstructor())};
}

} // namespace bindcheck
