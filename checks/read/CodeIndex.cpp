#include "read/CodeIndex.h"
#include "model/KnownNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace bindcheck {

bool CodeIndex::isWorthReading(SourceLocation Loc) {
  if (Loc.isInvalid())
    return false;
  const SourceManager &SM = AST.getSourceManager();
  Loc = SM.getExpansionLoc(Loc);
  auto [Entry, IsNew] = Verdicts.try_emplace(SM.getFileID(Loc), false);
  if (IsNew && !SM.isInSystemHeader(Loc)) {
    Entry->second = Entry->first == SM.getMainFileID() ||
                    !isHeaderPath(SM.getFilename(Loc));
    if (!Entry->second)
      if (auto Text = SM.getBufferDataOrNone(Entry->first))
        Entry->second = Text->contains(Word) || includesHolder(*Text);
  }
  return Entry->second;
}

bool CodeIndex::includesHolder(StringRef Text) const {
  while (!Holders.empty() && !(Text = Text.split("include").second).empty()) {
    StringRef Path = Text.ltrim(" \t");
    if (!Path.consume_front("\"") && !Path.consume_front("<"))
      continue;
    Path = Path.take_front(Path.find_first_of("\">\n"));
    if (Holders.contains(Path.substr(Path.find_last_of("/\\") + 1)))
      return true;
  }
  return false;
}

void CodeIndex::addIncluders(SourceLocation Except) {
  const SourceManager &SM = AST.getSourceManager();
  StringRef Skipped = SM.getFilename(SM.getExpansionLoc(Except));
  for (const auto &Each :
       llvm::make_range(SM.fileinfo_begin(), SM.fileinfo_end())) {
    StringRef Path = Each.second->Filename;
    auto Text = Each.second->getBufferDataIfLoaded();
    if (Text && Path != Skipped && isHeaderPath(Path) && Text->contains(Word))
      Holders.insert(llvm::sys::path::filename(Path));
  }
}

CodeIndex::Code CodeIndex::collect(const Decl *Wanted) {
  Code Out;
  collectIn(*AST.getTranslationUnitDecl(), Wanted, Out);
  return Out;
}

void CodeIndex::collectIn(const DeclContext &Context, const Decl *Wanted,
                          Code &Out) {
  const SourceManager &SM = AST.getSourceManager();
  for (const Decl *Each : Context.noload_decls()) {
    if (Each->isFromASTFile() || Each->isImplicit())
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(Each)) {
      if (!SM.isInSystemHeader(Each->getLocation()))
        collectIn(*cast<DeclContext>(Each), Wanted, Out);
      continue;
    }
    const auto *Variable = dyn_cast<VarDecl>(Each);
    const Decl *Class = Variable ? Variable->getType()
                                       ->getBaseElementTypeUnsafe()
                                       ->getAsCXXRecordDecl()
                                 : nullptr;
    if ((Class && Class->getCanonicalDecl() == Wanted) || Context.isRecord() ||
        (!isa<TypedefNameDecl, EnumDecl>(Each) &&
         isWorthReading(Each->getLocation())))
      collectOne(*Each, Wanted, Out);
  }
}

void CodeIndex::collectOne(const Decl &Each, const Decl *Wanted, Code &Out) {
  auto CollectInstances = [&](const auto *Template) {
    if (Template && Template->isThisDeclarationADefinition())
      for (const auto *Instance : Template->specializations())
        if (!Instance->isFromASTFile() &&
            Instance->getTemplateSpecializationKind() ==
                TSK_ImplicitInstantiation)
          collectOne(*Instance, Wanted, Out);
  };
  if (const auto *Function = dyn_cast<FunctionDecl>(&Each)) {
    if (Function->doesThisDeclarationHaveABody() && !Function->isDefaulted() &&
        !Function->isDependentContext())
      Out.Functions.push_back(Function);
    // Its class template may be in a header that is not worth reading.
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Function->getDeclContext());
        Class && Function->isOutOfLine() && Function->isDependentContext() &&
        !isWorthReading(Class->getLocation()))
      CollectInstances(Class->getDescribedClassTemplate());
  } else if (const auto *Variable = dyn_cast<VarDecl>(&Each)) {
    if (Variable->hasInit() && !Variable->isTemplated())
      Out.Variables.push_back(Variable);
  } else if (const auto *Field = dyn_cast<FieldDecl>(&Each)) {
    if (Field->getInClassInitializer())
      Out.Fields.push_back(Field);
  } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Each)) {
    if (!Class->isDependentContext() && Class->getIdentifier() &&
        Class->getName() != BindsClassName)
      collectIn(*Class, Wanted, Out);
  } else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(&Each)) {
    if (Template->isThisDeclarationADefinition())
      for (const FunctionDecl *Instance : Template->specializations())
        if (!Instance->isFromASTFile() && Instance->isTemplateInstantiation())
          collectOne(*Instance, Wanted, Out);
  } else {
    CollectInstances(dyn_cast<ClassTemplateDecl>(&Each));
    CollectInstances(dyn_cast<VarTemplateDecl>(&Each));
  }
}

} // namespace bindcheck
