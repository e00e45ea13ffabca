#include "read/binds/TargetCode.h"
#include "engine/Types.h"
#include "read/binds/Expressions.h"
#include "clang/AST/VTableBuilder.h"

using namespace clang;

namespace bindcheck {

/// Null also if an error may have dropped a part of it.
static const Stmt *wholeBodyOf(ReadContext &Ctx, const FunctionDecl &Function) {
  const Stmt *Body = Ctx.Own.bodyOf(Function);
  return Body && !Ctx.Errors.isSuspect(Body->getSourceRange()) ? Body : nullptr;
}

bool neverUses(ReadContext &Ctx, const FunctionDecl &Function,
               unsigned ParameterIndex) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const FunctionDecl *Definition = Function.getDefinition();
  return Definition && !(Method && Method->isVirtual()) &&
         !Definition->getParamDecl(ParameterIndex)->isReferenced() &&
         wholeBodyOf(Ctx, Function);
}

static bool isFirstField(QualType Type, const CXXRecordDecl *Class,
                         const ASTContext &AST) {
  Class = Class ? Class->getDefinition() : nullptr;
  return Class && !Class->field_empty() &&
         AST.hasSameUnqualifiedType(Class->field_begin()->getType(), Type);
}

void readPlacement(ReadContext &Ctx, const FunctionDecl &Function,
                   Bind &Constructor) {
  const Stmt *Body = wholeBodyOf(Ctx, Function);
  if (!Body || Function.param_empty())
    return;
  const ParmVarDecl *Address = Function.getDefinition()->getParamDecl(0);
  SmallVector<QualType, 2> Types;
  size_t UseCount = 0;
  forEachPart(*Body, [&](const Stmt &Part) {
    UseCount += variableNamed(Part) == Address;
    const auto *New = dyn_cast<CXXNewExpr>(&Part);
    if (New && New->getNumPlacementArgs() == 1 && !New->isArray() &&
        namedBy(New->getPlacementArg(0)->IgnoreParenCasts()) == Address)
      Types.push_back(New->getAllocatedType());
    return true;
  });
  auto IsSame = [&](QualType Type) {
    return Ctx.AST.hasSameUnqualifiedType(Type, Types.front());
  };
  const CXXRecordDecl *Class = Address->getType()->getPointeeCXXRecordDecl();
  const bool OnlyBuilds = UseCount == Types.size();
  // The code may build a member, or move a pointer to bytes on first.
  if (Types.empty() || !Types.front()->isRecordType() ||
      !all_of(Types, IsSame) || (!Class && !OnlyBuilds) ||
      isFirstField(Types.front(), Class, Ctx.AST))
    return;
  Constructor.Built = Ctx.Types.measure(Types.front());
  Constructor.OnlyBuilds = OnlyBuilds;
}

static bool standsForClass(QualType Type) {
  Type = Type.getNonReferenceType();
  return llvm::is_contained(
      engine::ClassValueTypes,
      classNameOf(Type->isPointerType() ? Type->getPointeeType() : Type));
}

static bool mayChooseClass(const Stmt &Part) {
  const auto *E = dyn_cast<Expr>(&Part);
  return E && !E->getType().isNull() &&
         (standsForClass(E->getType()) ||
          llvm::is_contained(engine::ClassTests, identifierOf(namedBy(E))));
}

ArrayRef<ReturnedObject> readReturnedObjects(ReadContext &Ctx,
                                             const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const Stmt *Body =
      Method && Method->isVirtual() ? nullptr : Ctx.Own.bodyOf(Function);
  if (any_of(Function.parameters(),
             [](const ParmVarDecl *Parameter) {
               return standsForClass(Parameter->getType());
             }) ||
      (Body && holds(*Body, mayChooseClass)))
    return *Ctx.Model.make(ReturnedObject());
  if (!Body)
    return {};

  SmallVector<const Expr *> Unread;
  forEachPart(*Body, [&](const Stmt &Part) {
    if (const auto *Return = dyn_cast<ReturnStmt>(&Part);
        Return && Return->getRetValue())
      Unread.push_back(Return->getRetValue());
    return !isa<LambdaExpr>(Part);
  });
  const interpret::Changes Changed = interpret::findChanges(*Body);
  llvm::SmallPtrSet<const VarDecl *, 4> Followed;
  SmallVector<ReturnedObject> Objects;
  while (!Unread.empty()) {
    const Expr *E = Unread.pop_back_val()->IgnoreParenCasts();
    const VarDecl *Variable = variableNamed(*E);
    if (Variable && Variable->getType()->isPointerType() &&
        Changed.count(Variable))
      Variable = nullptr;
    const QualType Type = E->getType()->isPointerType()
                              ? E->getType()->getPointeeType()
                              : E->getType();
    const auto *Choice = dyn_cast<ConditionalOperator>(E);
    if (Choice) {
      Unread.append({Choice->getTrueExpr(), Choice->getFalseExpr()});
    } else if (Variable && Variable->isLocalVarDecl() && Variable->getInit()) {
      if (Followed.insert(Variable).second)
        Unread.push_back(Variable->getInit());
    } else if (!Type->isRecordType()) {
      // It is null, or an address that says nothing of its class.
      Objects.emplace_back();
    } else {
      Objects.push_back({Ctx.Types.read(Type), isa<CXXThisExpr>(E)});
      if (const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Variable))
        Objects.back().ParameterIndex = Parameter->getFunctionScopeIndex();
    }
  }
  return ArrayRef(Objects).copy(Ctx.Model.Arena);
}

const CXXRecordDecl *findOverriddenClass(const CXXMethodDecl &Method) {
  // Only first bases share a class's table of virtual functions.
  const CXXRecordDecl *Furthest = nullptr;
  for (const CXXRecordDecl *Class = Method.getParent();
       Class && Class->hasDefinition() && Class->getNumBases() > 0 &&
       !Class->bases_begin()->isVirtual();) {
    Class = Class->bases_begin()->getType()->getAsCXXRecordDecl();
    if (Class && Class->hasDefinition() &&
        Method.getCorrespondingMethodDeclaredInClass(Class, /*MayBeBase=*/true))
      Furthest = Class;
  }
  return Furthest;
}

/// The place of a virtual function in the table at the start of its class.
static std::optional<uint64_t> slotOf(ASTContext &AST,
                                      const CXXMethodDecl &Method) {
  const CXXMethodDecl *First = Method.getCanonicalDecl();
  if (!VTableContextBase::hasVtableSlot(First))
    return std::nullopt;
  if (auto *Tables = dyn_cast<ItaniumVTableContext>(AST.getVTableContext()))
    return Tables->getMethodVTableIndex(First);
  const MethodVFTableLocation Place =
      cast<MicrosoftVTableContext>(AST.getVTableContext())
          ->getMethodVFTableLocation(First);
  return Place.VBase || !Place.VFPtrOffset.isZero()
             ? std::nullopt
             : std::optional(Place.Index);
}

/// Whether the class can be laid out, with no error in it or in a base.
static bool isSound(const ReadContext &Ctx, const CXXRecordDecl &Class) {
  auto IsSound = [&](const CXXRecordDecl *Part) {
    return !Part->isInvalidDecl() &&
           !Ctx.Errors.isSuspect(Part->getSourceRange());
  };
  return !Class.isDependentContext() && IsSound(&Class) &&
         Class.forallBases(IsSound);
}

bool findsOwnMethod(ReadContext &Ctx, const CXXMethodDecl &Method,
                    const FunctionProtoType &Called,
                    const CppType &BoundClass) {
  const CXXRecordDecl *Class = Ctx.Types.definitionOf(BoundClass);
  if (!Class ||
      !areUnrelated(BoundClass, *Ctx.Types.read(Method.getParent())) ||
      !isSound(Ctx, *Class) || !isSound(Ctx, *Method.getParent()))
    return false;
  const std::optional<uint64_t> Slot = slotOf(Ctx.AST, Method);
  auto IsSame = [&](QualType A, QualType B) {
    return Ctx.AST.hasSameUnqualifiedType(A, B);
  };
  auto IsMeant = [&](const CXXMethodDecl *Own) {
    const auto *Signature = Own->getType()->castAs<FunctionProtoType>();
    return Own->getDeclName() == Method.getDeclName() &&
           IsSame(Signature->getReturnType(), Called.getReturnType()) &&
           std::equal(Signature->param_type_begin(),
                      Signature->param_type_end(), Called.param_type_begin(),
                      Called.param_type_end(), IsSame) &&
           slotOf(Ctx.AST, *Own) == Slot;
  };
  for (; Slot && Class;
       Class = Ctx.AST.getASTRecordLayout(Class).getPrimaryBase())
    if (any_of(Class->methods(), IsMeant))
      return true;
  return false;
}

} // namespace bindcheck
