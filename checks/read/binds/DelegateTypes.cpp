#include "read/binds/DelegateTypes.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "read/binds/BuiltText.h"
#include "read/binds/Expressions.h"
#include "read/clang/ScriptNames.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

static VarTemplateDecl *findGivenNames(ReadContext &Ctx) {
  const DeclContext *Scope =
      Ctx.Names.scopeOf(Ctx.Names
                            .unqualified(engine::DirectDelegateNamespace,
                                         {Ctx.AST.getTranslationUnitDecl(), {}})
                            .Decl);
  const IdentifierInfo *Name =
      Scope ? findIdentifier(Ctx.PP, engine::GivenNameTemplate) : nullptr;
  return Name ? Scope->lookup(Name).find_first<VarTemplateDecl>() : nullptr;
}

void readGivenNames(ReadContext &Ctx) {
  const VarTemplateDecl *Template = findGivenNames(Ctx);
  if (!Template)
    return;
  ScriptNames Names(Ctx, Ctx.AST.getTranslationUnitDecl(), std::nullopt);
  for (const VarTemplateSpecializationDecl *Line :
       Template->specializations()) {
    if (!Line->isExplicitSpecialization() || !Line->getInit() ||
        Line->getTemplateArgs()[0].getKind() != TemplateArgument::Type)
      continue;
    const auto *String = dyn_cast<StringLiteral>(unwrap(Line->getInit()));
    const QualType Type = Line->getTemplateArgs()[0].getAsType();
    if (!String || !Ctx.Types.readIfSound(Type))
      continue;
    const Literal Text = readText(Ctx, interpret::Value::ofLiteral(*String), 0);
    Names.add(engine::parseDeclaration(Text.Value, script::Form::ParameterType,
                                       Ctx.Model.Arena));
    // The header compares the sizes of the two types.
    const CppType *Namesake = Names.scope()->lookup(Text.Value).Type;
    const CXXRecordDecl *Named =
        Namesake ? Ctx.Types.definitionOf(*Namesake) : nullptr;
    const uint32_t NamedSize =
        Named && !Named->isDependentContext()
            ? Ctx.Types.measure(Ctx.Names.typeOf(Named))->Size
            : 0;
    Ctx.Model.DelegateTypes.push_back(
        {Text, Ctx.Types.measure(Type), Names.scope(),
         toLocation(String->getBeginLoc()), nullptr, NamedSize});
  }
}

static const FunctionProtoType *signatureOf(const CXXRecordDecl *Class) {
  if (const auto *Instance =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
      Instance &&
      Instance->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    if (const auto *Signature = Instance->getTemplateArgs()[0]
                                    .getAsType()
                                    ->getAs<FunctionProtoType>())
      return Signature;
  if (Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const FunctionProtoType *Signature =
              signatureOf(Base.getType()->getAsCXXRecordDecl()))
        return Signature;
  return nullptr;
}

void readSignatureTypes(ReadContext &Ctx, QualType Native,
                        const Registration &Delegate) {
  const FunctionProtoType *Signature =
      signatureOf(Native->getAsCXXRecordDecl());
  const VarTemplateDecl *Template = findGivenNames(Ctx);
  if (!Signature || !Template)
    return;
  SmallVector<const CppType *> WithLines;
  for (const VarTemplateSpecializationDecl *Line : Template->specializations())
    if (Line->isExplicitSpecialization() &&
        Line->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
      WithLines.push_back(
          Ctx.Types.read(Line->getTemplateArgs()[0].getAsType()));

  ScriptNames Names(Ctx, Ctx.AST.getTranslationUnitDecl(), std::nullopt);
  SmallVector<const CppType *> Pending{
      Ctx.Types.read(Signature->getReturnType())};
  for (const QualType Parameter : Signature->getParamTypes())
    Pending.push_back(Ctx.Types.read(Parameter));
  while (!Pending.empty()) {
    const CppType *Type = Pending.pop_back_val();
    while (Type->isIndirect())
      Type = Type->Pointee;
    if (any_of(WithLines,
               [&](const CppType *Named) { return isSameType(*Named, *Type); }))
      continue;
    append_range(Pending, Type->Arguments);
    if (Type->is(CppType::Record) && Type->Id == Type->Name &&
        Names.add(Type->Name).Type)
      Ctx.Model.DelegateTypes.push_back(
          {{}, Type, Names.scope(), Delegate.At, Delegate.Class});
  }
}

} // namespace bindcheck
