#include "read/binds/Definitions.h"
#include "engine/Binder.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {
namespace {

struct Collector {
  bool isInOwnFile(const Decl &Declaration) const {
    return Ctx.Own.contains(Declaration.getLocation()) &&
           !Ctx.SM.isInSystemHeader(Declaration.getLocation());
  }

  bool isWanted(const Decl &Declaration) const {
    const auto *Variable = dyn_cast<VarDecl>(&Declaration);
    const Decl *Class = Variable ? Variable->getType()
                                       ->getBaseElementTypeUnsafe()
                                       ->getAsCXXRecordDecl()
                                 : nullptr;
    return isClass(Class, WantedClass) ||
           (!isa<TypedefNameDecl, EnumDecl>(Declaration) &&
            isInOwnFile(Declaration));
  }

  void collectIn(const DeclContext &Context) {
    for (const Decl *Declaration : Context.noload_decls()) {
      if (Declaration->isFromASTFile() || Declaration->isImplicit())
        continue;
      if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(Declaration)) {
        if (!Ctx.SM.isInSystemHeader(Declaration->getLocation()))
          collectIn(*cast<DeclContext>(Declaration));
      } else if (Context.isRecord() || isWanted(*Declaration)) {
        collect(*Declaration);
      }
    }
  }

  template <typename T> void collectInstances(const T *Template) {
    if (Template && Template->isThisDeclarationADefinition())
      for (const auto *Instance : Template->specializations())
        if (!Instance->isFromASTFile() &&
            (Instance->getTemplateSpecializationKind() ==
                 TSK_ImplicitInstantiation ||
             (isa<FunctionDecl>(Instance) &&
              isTemplateInstantiation(
                  Instance->getTemplateSpecializationKind()))))
          collect(*Instance);
  }

  void collect(const Decl &Declaration) {
    if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration)) {
      if (Function->isThisDeclarationADefinition() &&
          !Function->isDefaulted() && !Function->isDependentContext())
        Found.Functions.push_back(Function);
      // Its class template may be in a header that is not looked at.
      if (const auto *Class = dyn_cast<CXXRecordDecl>(Function->getParent());
          Class && Function->isOutOfLine() && Function->isDependentContext() &&
          !isInOwnFile(*Class))
        collectInstances(Class->getDescribedClassTemplate());
    } else if (const auto *Variable = dyn_cast<VarDecl>(&Declaration)) {
      if (Variable->hasInit() && !Variable->isTemplated())
        Found.Variables.push_back(Variable);
    } else if (const auto *Field = dyn_cast<FieldDecl>(&Declaration)) {
      if (Field->getInClassInitializer())
        Found.Fields.push_back(Field);
    } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Declaration)) {
      if (!Class->isDependentContext() && !Class->isLambda() &&
          identifierOf(Class) != engine::BindsClassName)
        collectIn(*Class);
    } else if (const auto *Friend = dyn_cast<FriendDecl>(&Declaration)) {
      if (isa_and_nonnull<FunctionDecl>(Friend->getFriendDecl()))
        collect(*Friend->getFriendDecl());
    } else {
      collectInstances(dyn_cast<FunctionTemplateDecl>(&Declaration));
      collectInstances(dyn_cast<ClassTemplateDecl>(&Declaration));
      collectInstances(dyn_cast<VarTemplateDecl>(&Declaration));
    }
  }

  ReadContext &Ctx;
  const Decl *WantedClass;
  Definitions Found = {};
};

} // namespace

Definitions findDefinitions(ReadContext &Ctx, const Decl *WantedClass) {
  Collector Search{Ctx, WantedClass};
  Search.collectIn(*Ctx.AST.getTranslationUnitDecl());
  for (const Decl *Instance : Ctx.Preamble.Definitions)
    if (!isInBinder(*Instance) && Search.isWanted(*Instance))
      Search.collect(*Instance);
  return std::move(Search.Found);
}

} // namespace bindcheck
