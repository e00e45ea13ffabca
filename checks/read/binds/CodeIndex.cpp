#include "read/binds/CodeIndex.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace bindcheck {

bool CodeIndex::isWorthReading(SourceLocation Loc) {
  return Own.contains(Loc) && !AST.getSourceManager().isInSystemHeader(Loc);
}

CodeIndex::Code CodeIndex::collect(const Decl *WantedClass) {
  Code Out;
  collectIn(*AST.getTranslationUnitDecl(), WantedClass, Out);
  for (const Decl *Instance : Preamble.Definitions)
    if (!isInBinder(*Instance) && isWanted(*Instance, WantedClass))
      collectOne(*Instance, WantedClass, Out);
  return Out;
}

bool CodeIndex::isWanted(const Decl &Declaration, const Decl *WantedClass) {
  const auto *Variable = dyn_cast<VarDecl>(&Declaration);
  const Decl *Class = Variable ? Variable->getType()
                                     ->getBaseElementTypeUnsafe()
                                     ->getAsCXXRecordDecl()
                               : nullptr;
  return isClass(Class, WantedClass) ||
         (!isa<TypedefNameDecl, EnumDecl>(Declaration) &&
          isWorthReading(Declaration.getLocation()));
}

void CodeIndex::collectIn(const DeclContext &Context, const Decl *WantedClass,
                          Code &Out) {
  const SourceManager &SM = AST.getSourceManager();
  for (const Decl *Declaration : Context.noload_decls()) {
    if (Declaration->isFromASTFile() || Declaration->isImplicit())
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(Declaration)) {
      if (!SM.isInSystemHeader(Declaration->getLocation()))
        collectIn(*cast<DeclContext>(Declaration), WantedClass, Out);
      continue;
    }
    if (Context.isRecord() || isWanted(*Declaration, WantedClass))
      collectOne(*Declaration, WantedClass, Out);
  }
}

void CodeIndex::collectOne(const Decl &Declaration, const Decl *WantedClass,
                           Code &Out) {
  auto CollectInstances = [&](const auto *Template) {
    if (Template && Template->isThisDeclarationADefinition())
      for (const auto *Instance : Template->specializations())
        if (!Instance->isFromASTFile() &&
            Instance->getTemplateSpecializationKind() ==
                TSK_ImplicitInstantiation)
          collectOne(*Instance, WantedClass, Out);
  };
  if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration)) {
    if (Function->doesThisDeclarationHaveABody() && !Function->isDefaulted() &&
        !Function->isDependentContext())
      Out.Functions.push_back(Function);
    // Its class template may be in a header that is not worth reading.
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Function->getDeclContext());
        Class && Function->isOutOfLine() && Function->isDependentContext() &&
        !isWorthReading(Class->getLocation()))
      CollectInstances(Class->getDescribedClassTemplate());
  } else if (const auto *Variable = dyn_cast<VarDecl>(&Declaration)) {
    if (Variable->hasInit() && !Variable->isTemplated())
      Out.Variables.push_back(Variable);
  } else if (const auto *Field = dyn_cast<FieldDecl>(&Declaration)) {
    if (Field->getInClassInitializer())
      Out.Fields.push_back(Field);
  } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Declaration)) {
    if (!Class->isDependentContext() && Class->getIdentifier() &&
        Class->getName() != engine::BindsClassName)
      collectIn(*Class, WantedClass, Out);
  } else if (const auto *Template =
                 dyn_cast<FunctionTemplateDecl>(&Declaration)) {
    if (Template->isThisDeclarationADefinition())
      for (const FunctionDecl *Instance : Template->specializations())
        if (!Instance->isFromASTFile() && Instance->isTemplateInstantiation())
          collectOne(*Instance, WantedClass, Out);
  } else {
    CollectInstances(dyn_cast<ClassTemplateDecl>(&Declaration));
    CollectInstances(dyn_cast<VarTemplateDecl>(&Declaration));
  }
}

} // namespace bindcheck
