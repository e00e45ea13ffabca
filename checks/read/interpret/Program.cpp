#include "read/interpret/Program.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck::interpret {

/// The declaration whose code stands for that of \p Code.
static const Decl *keyOf(const Decl &Code) {
  const FunctionDecl *Function = Code.getAsFunction();
  if (!Function)
    return Code.getCanonicalDecl();
  const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
  return (Pattern ? Pattern : Function)->getCanonicalDecl();
}

static const Decl *destructorOf(QualType Type) {
  const CXXRecordDecl *Class =
      Type->isDependentType() ? nullptr : Type->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && !Class->hasTrivialDestructor()
             ? Class->getDestructor()
             : nullptr;
}

/// A function, or a constant that may hold one.
static bool mayBeCode(const ValueDecl *Named) {
  const auto *Variable = dyn_cast<VarDecl>(Named);
  return isa<FunctionDecl>(Named) ||
         (Variable && Variable->isFileVarDecl() &&
          !Variable->getType()->isDependentType() &&
          !Variable->getType()->isArithmeticType() &&
          Variable->getType().isConstant(Variable->getASTContext()));
}

bool Program::forEachNamed(const Decl &Code,
                           llvm::function_ref<void(const Decl *)> Visit) {
  SmallVector<const Stmt *, 4> Pieces;
  if (const auto *Variable = dyn_cast<VarDecl>(&Code)) {
    if (const VarDecl *Definition = Variable->getInitializingDeclaration();
        Definition && Own.contains(Definition->getLocation()))
      Pieces.push_back(Definition->getInit());
  } else if (const auto *Field = dyn_cast<FieldDecl>(&Code)) {
    Pieces.push_back(Field->getInClassInitializer());
  } else if (const Stmt *Body = Own.bodyOf(cast<FunctionDecl>(Code))) {
    Pieces.push_back(Body);
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(
            cast<FunctionDecl>(Code).getDefinition()))
      for (const CXXCtorInitializer *Initializer : Constructor->inits())
        Pieces.push_back(Initializer->getInit());
  }

  auto IsWanted = [&](DeclarationName Name) {
    return Name.getAsIdentifierInfo() &&
           Wanted.mayBeOfInterest(Name.getAsIdentifierInfo()->getName());
  };
  bool HasWantedName = false;
  auto Enter = [&](const Stmt &Part) {
    if (isa<DeclRefExpr, MemberExpr>(Part)) {
      if (const ValueDecl *Named = namedBy(cast<Expr>(&Part)); mayBeCode(Named))
        Visit(Named);
    } else if (const auto *Overloads = dyn_cast<OverloadExpr>(&Part)) {
      for (const NamedDecl *Candidate : Overloads->decls())
        Visit(Candidate->getUnderlyingDecl()->getAsFunction());
    } else if (const auto *Member =
                   dyn_cast<CXXDependentScopeMemberExpr>(&Part)) {
      HasWantedName |= IsWanted(Member->getMember());
    } else if (const auto *Name = dyn_cast<DependentScopeDeclRefExpr>(&Part)) {
      HasWantedName |= IsWanted(Name->getDeclName());
    } else if (const auto *Construction = dyn_cast<CXXConstructExpr>(&Part)) {
      Visit(Construction->getConstructor());
      Visit(destructorOf(Construction->getType()));
    } else if (const auto *Base = dyn_cast<CXXInheritedCtorInitExpr>(&Part)) {
      Visit(Base->getConstructor());
    } else if (const auto *List = dyn_cast<InitListExpr>(&Part)) {
      Visit(destructorOf(List->getType()));
    } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Part)) {
      Pieces.push_back(Default->getExpr());
    } else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&Part)) {
      Visit(Default->getField());
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(&Part)) {
      Visit(Lambda->getCallOperator());
      append_range(Pieces, Lambda->capture_inits());
      return false;
    }
    return true;
  };
  while (!Pieces.empty())
    if (const Stmt *Piece = Pieces.pop_back_val())
      forEachPart(*Piece, Enter);
  return HasWantedName;
}

bool Program::matters(const Decl &Code) {
  const Decl *Root = keyOf(Code);
  if (auto [Entry, IsNew] = Nodes.try_emplace(Root); !IsNew)
    return Entry->second.Matters;

  SmallVector<const Decl *> Unscanned{Root}, Mattering;
  while (!Unscanned.empty()) {
    const Decl *User = Unscanned.pop_back_val();
    if (const auto *Function = dyn_cast<FunctionDecl>(User);
        Function && Wanted.isOfInterest(*Function)) {
      Mattering.push_back(User);
      continue;
    }
    auto AddUse = [&](const Decl *Named) {
      const Decl *Key = Named ? keyOf(*Named) : nullptr;
      if (!Key || Key == User)
        return;
      auto [Entry, IsNew] = Nodes.try_emplace(Key);
      if (IsNew)
        Unscanned.push_back(Entry->first);
      Node &Used = Entry->second;
      if (Used.Users.empty() || Used.Users.back() != User)
        Used.Users.push_back(User);
      if (Used.Matters)
        Mattering.push_back(User);
    };
    if (forEachNamed(*User, AddUse))
      Mattering.push_back(User);
  }
  while (!Mattering.empty())
    if (Node &Used = Nodes[Mattering.pop_back_val()];
        !std::exchange(Used.Matters, true))
      append_range(Mattering, Used.Users);
  return Nodes[Root].Matters;
}

bool Program::isNamed(const Decl &Code) const {
  auto Entry = Nodes.find(keyOf(Code));
  return Entry != Nodes.end() && !Entry->second.Users.empty();
}

bool Program::mayChange(const FunctionDecl &Function, const VarDecl &Variable,
                        bool IsFixed) {
  auto [Entry, IsNew] = ChangesByFunction.try_emplace(&Function);
  if (const Stmt *Body = IsNew ? Own.bodyOf(Function) : nullptr)
    Entry->second = findChanges(*Body);
  auto Change = Entry->second.find(&Variable);
  return Change != Entry->second.end() && (Change->second || !IsFixed);
}

} // namespace bindcheck::interpret
