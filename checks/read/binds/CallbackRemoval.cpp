#include "read/binds/CallbackRemoval.h"
#include "engine/Delegates.h"
#include "read/binds/BinderApi.h"
#include "read/binds/Expressions.h"

using namespace clang;

namespace bindcheck {

/// The variable, member or getter that \p E ends in, seen through a local
/// reference.
static const Decl *nameOf(const Expr *E) {
  constexpr unsigned MaxSteps = 16;
  const ValueDecl *Name = nullptr;
  for (unsigned Step = 0; E && Step < MaxSteps; ++Step) {
    E = unwrap(E);
    const auto *Call = dyn_cast<CallExpr>(E);
    if (isa<CXXOperatorCallExpr, ArraySubscriptExpr, UnaryOperator>(E)) {
      E = Call ? Call->getArg(0) : cast<Expr>(*E->child_begin());
      continue;
    }
    Name = Call ? Call->getDirectCallee() : namedBy(E);
    const auto *Variable = dyn_cast_or_null<VarDecl>(Name);
    E = Variable && Variable->isLocalVarDecl() &&
                Variable->getType()->isReferenceType()
            ? Variable->getInit()
            : nullptr;
  }
  return Name ? Name->getCanonicalDecl() : nullptr;
}

void RemovalFinder::Removals::add(const Stmt &Code) {
  SmallVector<const Decl *> Names;
  bool RemovesByHandle = false;
  forEachPart(Code, [&](const Stmt &Part) {
    if (isa<DeclRefExpr, MemberExpr>(Part))
      Names.push_back(namedBy(cast<Expr>(&Part))->getCanonicalDecl());
    const auto *Call = dyn_cast<CXXMemberCallExpr>(&Part);
    const StringRef Name = Call ? identifierOf(Call->getMethodDecl()) : "";
    RemovesByHandle |= is_contained(engine::RemoveByHandleFunctions, Name);
    if (is_contained(engine::ClearFunctions, Name))
      Cleared.insert(nameOf(Call->getImplicitObjectArgument()));
    else if (Name == engine::RemoveByOwnerFunction)
      RemovedByOwner.insert(nameOf(Call->getImplicitObjectArgument()));
    return true;
  });
  if (RemovesByHandle)
    Handles.insert(Names.begin(), Names.end());
}

const RemovalFinder::Removals &
RemovalFinder::removalsOf(const CXXRecordDecl &Class) {
  auto [Entry, IsNew] = ByClass.try_emplace(Class.getCanonicalDecl());
  if (!IsNew || !Class.hasDefinition())
    return Entry->second;
  for (const CXXMethodDecl *Method : Class.getDefinition()->methods()) {
    const Stmt *Body = Own.bodyOf(*Method);
    if (Body)
      Entry->second.add(*Body);
    // GENERATED_BODY declares functions that are always defined elsewhere.
    Entry->second.HasUnseenCode |=
        !Body && Method->isUserProvided() && !Method->isConst() &&
        !isa<CXXConstructorDecl>(Method) && Method->getLocation().isFileID();
  }
  return Entry->second;
}

namespace {

/// Where a callback goes, and where its handle does.
struct Whereabouts {
  const Decl *Delegate = nullptr;
  const Decl *Handle = nullptr;
  /// The handle is given to code that may do anything with it.
  bool IsHandedOn = false;
};

} // namespace

static Whereabouts trace(ArrayRef<const Stmt *> Parents) {
  Whereabouts Result;
  // `CreateLambda` makes a delegate, which the call around it then adds.
  for (; !Parents.empty(); Parents = Parents.drop_back()) {
    const auto *Call = dyn_cast<CXXMemberCallExpr>(Parents.back());
    const auto *Assignment = dyn_cast<CXXOperatorCallExpr>(Parents.back());
    if (!isa<Expr>(Parents.back()))
      return Result;
    if (Assignment && Assignment->getOperator() == OO_Equal) {
      Result.Delegate = nameOf(Assignment->getArg(0));
      return Result;
    }
    if (!Call)
      continue;
    if (!identifierOf(Call->getMethodDecl()).starts_with(engine::TimerPrefix))
      Result.Delegate = nameOf(Call->getImplicitObjectArgument());
    else if (Call->getNumArgs() > 1)
      Result.Handle = nameOf(Call->getArg(0));
    if (Result.Handle || Call->getType()->isVoidType())
      return Result;
    break;
  }
  for (const Stmt *Parent :
       llvm::reverse(Parents.drop_back(!Parents.empty()))) {
    const auto *Assignment = dyn_cast<CXXOperatorCallExpr>(Parent);
    if (const auto *Declarations = dyn_cast<DeclStmt>(Parent))
      Result.Handle = *Declarations->decl_begin();
    else if (Assignment && Assignment->getOperator() == OO_Equal)
      Result.Handle = nameOf(Assignment->getArg(0));
    else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Parent))
      Result.Handle = nameOf(Call->getImplicitObjectArgument());
    else if (isa<Expr>(Parent) && !isa<CallExpr>(Parent))
      continue;
    Result.IsHandedOn = !Result.Handle && isa<CallExpr, ReturnStmt>(Parent);
    break;
  }
  return Result;
}

bool RemovalFinder::mayBeRemoved(const AddedCallback &Callback) {
  const Whereabouts Where = trace(Callback.Parents);
  const auto *Local = dyn_cast_or_null<VarDecl>(Where.Handle);
  const bool IsLocal = Local && Local->isLocalVarDecl();
  if (Where.IsHandedOn || isa_and_nonnull<ParmVarDecl>(Where.Handle))
    return true;
  if (IsLocal) {
    // A timer's handle has one use that starts the timer. Any other use of a
    // local handle may store it, or remove the callback.
    size_t Uses = 0;
    forEachPart(*Callback.Parents.front(), [&](const Stmt &Part) {
      Uses += variableNamed(Part) == Local;
      return true;
    });
    if (Uses > (Where.Delegate ? 0 : 1))
      return true;
  }

  const bool HasHandle = Where.Handle && !IsLocal;
  auto Removes = [&](const Removals &Code) {
    return (HasHandle && Code.Handles.contains(Where.Handle)) ||
           (Where.Delegate && Code.Cleared.contains(Where.Delegate)) ||
           (Callback.HasOwner &&
            Code.RemovedByOwner.contains(Where.Delegate)) ||
           ((HasHandle || Callback.HasOwner) && Code.HasUnseenCode);
  };
  Removals Here;
  Here.add(*Callback.Parents.front());
  // Clearing a delegate and then adding to it removes nothing of this.
  Here.Cleared.clear();
  const auto *HandleClass =
      HasHandle ? dyn_cast<CXXRecordDecl>(Where.Handle->getDeclContext())
                : nullptr;
  // Every class of the engine has code that is out of sight, so of a base only
  // what it is seen to do counts.
  auto BaseRemoves = [&](const CXXRecordDecl *Base) {
    return Callback.HasOwner &&
           removalsOf(*Base).RemovedByOwner.contains(Where.Delegate);
  };
  return Removes(Here) ||
         (Callback.Class && Callback.Class->hasDefinition() &&
          any_of(withBases(*Callback.Class), BaseRemoves)) ||
         (Callback.Class && Removes(removalsOf(*Callback.Class))) ||
         (HandleClass && Removes(removalsOf(*HandleClass))) ||
         // Any function may remove by a global handle.
         (HasHandle && !HandleClass);
}

} // namespace bindcheck
