#include "read/clang/Lookup.h"
#include "read/clang/ClangSource.h"
#include "read/clang/MacroTokens.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

/// The search for one name.
class Lookup::Search {
public:
  Search(const Lookup &Names, StringRef Name, SourceLocation Before,
         Sort NameSort)
      : Names(Names), Name(findIdentifier(Names.PP, Name)), Before(Before),
        NameSort(NameSort) {}

  NameMatch outward(const DeclContext *Context) {
    // What a using-directive brings in appears in the nearest namespace around
    // both the directive and its target.
    SmallVector<std::pair<const DeclContext *, const DeclContext *>, 4> Imports;
    bool MayBeLocal = false;
    for (; Name && Context && Result.isAbsent();
         Context = Context->getParent()) {
      if (Context->isFunctionOrMethod()) {
        inFunction(Context);
        MayBeLocal = true;
      } else if (Context->isRecord()) {
        inMembers(Context);
      } else if (Context->isFileContext()) {
        inOwn(Context);
        forEachNominated(Context, [&](const DeclContext *Target) {
          const DeclContext *Common = Context;
          while (!Common->Encloses(Target))
            Common = Common->getParent();
          Imports.emplace_back(Target, Common);
        });
        for (auto [Target, Common] : Imports)
          if (Common->Equals(Context))
            inOwn(Target);
      }
    }
    Result.IsUnsure |= MayBeLocal && !Result.Decl;
    return finish();
  }

  NameMatch inside(const DeclContext *Context) {
    if (Name)
      inMembers(Context->getRedeclContext());
    return finish();
  }

private:
  NameMatch finish() const {
    return Result.IsUnsure ? NameMatch{nullptr, true} : Result;
  }

  bool isVisible(const Decl *Declaration) const {
    return Before.isInvalid() || isBefore(Names.AST.getSourceManager(),
                                          Declaration->getLocation(), Before);
  }

  void consider(const NamedDecl *Declaration) {
    const NamedDecl *Target = Declaration->getUnderlyingDecl();
    bool IsOfSort = NameSort == Values
                        ? isa<ValueDecl>(Target)
                        : isa<TypeDecl, ClassTemplateDecl,
                              TypeAliasTemplateDecl, NamespaceDecl>(Target);
    bool IsHiddenFriend = !Declaration->isInIdentifierNamespace(
        Decl::IDNS_Ordinary | Decl::IDNS_Tag | Decl::IDNS_Member |
        Decl::IDNS_Namespace);
    if (!IsOfSort || IsHiddenFriend ||
        !isVisible(Declaration->getCanonicalDecl()))
      return;
    if (!Result.Decl) {
      Result.Decl = Target;
      return;
    }
    QualType Old = Names.typeOf(Result.Decl);
    QualType New = Names.typeOf(Target);
    Result.IsUnsure |=
        Target->getCanonicalDecl() != Result.Decl->getCanonicalDecl() &&
        (Old.isNull() || New.isNull() || !Names.AST.hasSameType(Old, New));
  }

  void inOwn(const DeclContext *Context) {
    for (const NamedDecl *Declaration : Context->lookup(Name))
      consider(Declaration);
  }

  /// The AST does not keep a function's blocks as scopes.
  void inFunction(const DeclContext *Function) {
    for (const Decl *Declaration : Function->decls())
      if (const auto *Candidate = dyn_cast<NamedDecl>(Declaration))
        if (Candidate->getIdentifier() == Name)
          consider(Candidate);
  }

  void inMembers(const DeclContext *Context) {
    const NamedDecl *InOtherBase = std::exchange(Result.Decl, nullptr);
    if (Context->isFunctionOrMethod())
      inFunction(Context);
    else
      inOwn(Context);
    if (!Result.Decl && Context->isFileContext())
      forEachNominated(Context,
                       [&](const DeclContext *Target) { inOwn(Target); });
    const auto *Class = dyn_cast<CXXRecordDecl>(Context);
    if (!Result.Decl && Class && Class->hasDefinition())
      for (const CXXBaseSpecifier &Base : Class->bases()) {
        const DeclContext *Scope = scopeOf(Base.getType());
        Result.IsUnsure |= !Scope;
        if (Scope)
          inMembers(Scope);
      }
    if (InOtherBase)
      consider(InOtherBase);
  }

  /// Visits the targets of using-directives, and theirs in turn.
  void forEachNominated(const DeclContext *Context,
                        llvm::function_ref<void(const DeclContext *)> Visit) {
    SmallVector<const DeclContext *, 4> Queue{Context->getPrimaryContext()};
    for (size_t I = 0; I < Queue.size(); ++I)
      for (const UsingDirectiveDecl *Directive : Queue[I]->using_directives()) {
        const DeclContext *Target = Directive->getNominatedNamespace();
        if (!Target || is_contained(Queue, Target->getPrimaryContext()) ||
            !isVisible(Directive))
          continue;
        Queue.push_back(Target->getPrimaryContext());
        Visit(Queue.back());
      }
  }

  const Lookup &Names;
  IdentifierInfo *Name;
  SourceLocation Before;
  Sort NameSort;
  NameMatch Result;
};

NameMatch Lookup::unqualified(StringRef Name, LookupPoint From,
                              Sort NameSort) const {
  return Search(*this, Name, From.Loc, NameSort).outward(From.Context);
}

NameMatch Lookup::member(StringRef Name, LookupPoint Holder,
                         Sort NameSort) const {
  if (!Holder.Context)
    return {nullptr, true};
  return Search(*this, Name, Holder.Loc, NameSort).inside(Holder.Context);
}

NameMatch Lookup::path(StringRef Name, LookupPoint From) const {
  auto [Scope, Last] = Name.rsplit("::");
  if (Scope.size() == Name.size())
    return unqualified(Name.trim(), From);
  const DeclContext *Holder = Scope.empty() ? AST.getTranslationUnitDecl()
                                            : scopeOf(path(Scope, From).Decl);
  return member(Last.trim(), {Holder, From.Loc});
}

const NamedDecl *Lookup::anywhere(StringRef Name) {
  SmallVector<const DeclContext *> Queue{AST.getTranslationUnitDecl()};
  while (!Queue.empty()) {
    const DeclContext *Context = Queue.pop_back_val();
    if (const NamedDecl *Here = member(Name, {Context, {}}).Decl)
      return Here;
    for (const Decl *Declaration : scopesIn(Context).InOrder)
      if (!isa<FunctionDecl>(Declaration) && !Declaration->isTemplated())
        Queue.push_back(cast<DeclContext>(Declaration));
  }
  return nullptr;
}

QualType Lookup::typeOf(const NamedDecl *Decl) const {
  const auto *Type = dyn_cast_or_null<TypeDecl>(Decl);
  if (!Type || !isa<TagDecl, TypedefNameDecl>(Type) ||
      (isa<TypedefNameDecl>(Type) && Type->isInvalidDecl()))
    return {};
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Type))
    if (Class->isInjectedClassName())
      Type = cast<TypeDecl>(Class->getDeclContext());
  return AST.getTypeDeclType(Type);
}

const DeclContext *Lookup::scopeOf(QualType Type) {
  const TagDecl *Tag =
      Type.isNull() || Type->isDependentType() ? nullptr : Type->getAsTagDecl();
  return Tag ? Tag->getDefinition() : nullptr;
}

const DeclContext *Lookup::scopeOf(const NamedDecl *Decl) const {
  if (const auto *Namespace = dyn_cast_or_null<NamespaceDecl>(Decl))
    return Namespace;
  return scopeOf(typeOf(Decl));
}

static bool opensScope(const Decl *Declaration) {
  if (const auto *Function = dyn_cast<FunctionDecl>(Declaration))
    return Function->doesThisDeclarationHaveABody() &&
           !Function->isTemplateInstantiation();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Declaration))
    return Class->isThisDeclarationADefinition() &&
           !isTemplateInstantiation(Class->getTemplateSpecializationKind());
  return isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(Declaration);
}

Lookup::InnerScopes &Lookup::scopesIn(const DeclContext *Parent) {
  auto [Entry, IsNew] = Scopes.try_emplace(Parent);
  if (!IsNew)
    return Entry->second;
  for (const Decl *Declaration : Parent->noload_decls()) {
    if (const auto *Template = dyn_cast<TemplateDecl>(Declaration))
      Declaration = Template->getTemplatedDecl();
    if (Declaration && !Declaration->isImplicit() &&
        !Declaration->isFromASTFile() && opensScope(Declaration))
      Entry->second.InOrder.push_back(Declaration);
  }
  return Entry->second;
}

const DeclContext *Lookup::contextAt(SourceLocation Loc) {
  const SourceManager &SM = AST.getSourceManager();
  const DeclContext *Context = AST.getTranslationUnitDecl();
  while (true) {
    auto &[Inner, PassedCount] = scopesIn(Context);
    auto IsPassed = [&](const Decl *Declaration) {
      return isBefore(SM, Declaration->getLocation(), Loc);
    };
    // Locations are asked for in order, so the answer is usually just after the
    // last one. Search forward from there in growing steps.
    for (size_t Step = 1; Step && PassedCount < Inner.size();) {
      bool Advances = PassedCount + Step <= Inner.size() &&
                      IsPassed(Inner[PassedCount + Step - 1]);
      PassedCount += Advances ? Step : 0;
      Step = Advances ? Step * 2 : Step / 2;
    }
    if (PassedCount == 0)
      return Context;
    const Decl *Last = Inner[PassedCount - 1];
    if (Last->getEndLoc().isValid() && !isBefore(SM, Loc, Last->getEndLoc()))
      return Context;
    Context = cast<DeclContext>(Last);
  }
}

} // namespace bindcheck
