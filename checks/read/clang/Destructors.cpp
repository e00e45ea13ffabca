#include "read/clang/Destructors.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace bindcheck {

/// As a check that this configuration compiles out does. In a template,
/// `if constexpr` may leave nothing either.
static bool mayDoNothing(const Stmt *Code) {
  if (!Code || isa<UnaryExprOrTypeTraitExpr>(Code))
    return true;
  if (const auto *If = dyn_cast<IfStmt>(Code); If && If->isConstexpr())
    return mayDoNothing(If->getThen()) || mayDoNothing(If->getElse());
  if (const auto *Declarations = dyn_cast<DeclStmt>(Code))
    for (const Decl *Declaration : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declaration);
          Variable && !Variable->getType()->isScalarType())
        return false;
  const auto *Binary = dyn_cast<BinaryOperator>(Code);
  const auto *Unary = dyn_cast<UnaryOperator>(Code);
  if (isa<CallExpr, CXXConstructExpr, CXXUnresolvedConstructExpr, CXXNewExpr,
          CXXDeleteExpr, CXXThrowExpr, AtomicExpr, AsmStmt>(Code) ||
      (Binary && Binary->isAssignmentOp()) ||
      (Unary && Unary->isIncrementDecrementOp()))
    return false;
  return all_of(Code->children(), mayDoNothing);
}

/// With -fdelayed-template-parsing, a template has no body until it is used.
static void parseIfDelayed(const FunctionDecl &Function, Sema &S) {
  if (!Function.isLateTemplateParsed() || !S.LateTemplateParser ||
      !S.getCurScope())
    return;
  if (Function.isFromASTFile() && S.getExternalSource())
    S.getExternalSource()->ReadLateParsedTemplates(S.LateParsedTemplateMap);
  // Sema has let go of the outermost scope, which the parser is still in.
  llvm::SaveAndRestore Outermost(S.TUScope, S.getCurScope());
  if (S.LateParsedTemplateMap.count(&Function))
    S.LateTemplateParser(S.OpaqueParser, *S.LateParsedTemplateMap[&Function]);
}

static bool mayHaveEmptyBody(const FunctionDecl &Function, Sema &S) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const FunctionDecl *Definition =
      (Pattern ? Pattern : &Function)->getDefinition();
  if (!Definition)
    return false;
  parseIfDelayed(*Definition, S);
  return mayDoNothing(Definition->getBody());
}

/// `virtual ~FShape() {}` is not trivial, and yet nothing is lost without it.
static bool needsDestructor(QualType Type, Sema &S,
                            llvm::SmallPtrSetImpl<const Decl *> &Seen) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  Class = Class ? Class->getDefinition() : nullptr;
  if (!Class || Class->hasTrivialDestructor() || !Seen.insert(Class).second)
    return false;
  auto Needs = [&](const auto &Part) { return needsDestructor(Part, S, Seen); };
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
  if (Instance && is_contained(engine::InPlaceTemplateNames, Class->getName()))
    return any_of(Instance->getTemplateArgs().asArray(),
                  [&](const TemplateArgument &Argument) {
                    return any_of(Argument.getKind() == TemplateArgument::Pack
                                      ? Argument.pack_elements()
                                      : ArrayRef(Argument),
                                  [&](const TemplateArgument &Part) {
                                    return Part.getKind() ==
                                               TemplateArgument::Type &&
                                           Needs(Part.getAsType());
                                  });
                  });
  const CXXDestructorDecl *Destructor = Class->getDestructor();
  // A virtual one is often put in another file only to anchor the vtable.
  const bool MayBeEmpty =
      !Destructor || mayHaveEmptyBody(*Destructor, S) ||
      (Destructor->isVirtual() && !Destructor->isDefined() &&
       !Destructor->getTemplateInstantiationPattern());
  return (!MayBeEmpty && Destructor->isUserProvided()) ||
         any_of(
             Class->fields(),
             [&](const FieldDecl *Field) { return Needs(Field->getType()); }) ||
         any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return Needs(Base.getType());
         });
}

bool needsDestructor(QualType Type, Sema &S) {
  llvm::SmallPtrSet<const Decl *, 8> Seen;
  return needsDestructor(Type, S, Seen);
}

} // namespace bindcheck
