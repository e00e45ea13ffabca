#include "tool/parse/BodySkipper.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {

bool BodySkipper::shouldSkip(const FunctionDecl &Function) {
  // A template may yet be handed own code. A destructor's body tells whether
  // its type needs one.
  return !Function.isTemplated() && !isa<CXXDestructorDecl>(Function) &&
         !Own.contains(Function.getLocation());
}

bool BodySkipper::shouldSkipInstance(const FunctionDecl &Instance) {
  const FunctionDecl *Pattern = Instance.getTemplateInstantiationPattern();
  // Clang needs these bodies itself, for a constant or for the result's type.
  if (!Pattern || Instance.isConstexpr() ||
      Instance.getReturnType()->isUndeducedType())
    return false;
  // A template that is only declared so far may yet be defined in own code.
  return isInBinder(Instance) ||
         (Pattern->isThisDeclarationADefinition() &&
          !Own.contains(Pattern->getLocation()) && !namesOwnCode(Instance));
}

bool BodySkipper::namesOwnCode(ArrayRef<TemplateArgument> Arguments) {
  return any_of(Arguments, [&](const TemplateArgument &Argument) {
    if (Argument.getKind() == TemplateArgument::Type)
      return namesOwnCode(Argument.getAsType());
    if (Argument.getKind() == TemplateArgument::Pack)
      return namesOwnCode(Argument.pack_elements());
    return Argument.getKind() == TemplateArgument::Declaration ||
           Argument.getKind() == TemplateArgument::Template;
  });
}

/// Whether it does in the template arguments of \p Scope or of one around it.
bool BodySkipper::namesOwnCode(const DeclContext &Scope) {
  if (Scope.isFileContext())
    return false;
  if (auto Known = NamesOwnCodeByScope.find(&Scope);
      Known != NamesOwnCodeByScope.end())
    return Known->second;
  const TemplateArgumentList *Arguments = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Scope))
    Arguments = Function->getTemplateSpecializationArgs();
  else if (const auto *Class =
               dyn_cast<ClassTemplateSpecializationDecl>(&Scope))
    Arguments = &Class->getTemplateArgs();
  const bool Answer = (Arguments && namesOwnCode(Arguments->asArray())) ||
                      namesOwnCode(*Scope.getParent());
  return NamesOwnCodeByScope[&Scope] = Answer;
}

bool BodySkipper::namesOwnCode(QualType Type) {
  const clang::Type *Core = Type.getCanonicalType().getTypePtr();
  while (!Core->getPointeeType().isNull() || Core->isArrayType())
    Core = Core->isArrayType() ? Core->getBaseElementTypeUnsafe()
                               : Core->getPointeeType().getTypePtr();
  if (const auto *Signature = dyn_cast<FunctionProtoType>(Core))
    return namesOwnCode(Signature->getReturnType()) ||
           any_of(Signature->param_types(),
                  [&](QualType Parameter) { return namesOwnCode(Parameter); });
  const CXXRecordDecl *Class = Core->getAsCXXRecordDecl();
  if (!Class)
    return false;
  // A lambda that is not generic has its body already, and no other member.
  if (Class->isLambda() && Own.contains(Class->getLocation()))
    return Class->isGenericLambda();
  return Own.contains(Class->getLocation()) || namesOwnCode(*Class);
}

} // namespace bindcheck::tool
