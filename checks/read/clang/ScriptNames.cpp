#include "read/clang/ScriptNames.h"
#include "engine/BuildTools.h"
#include "engine/Types.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

ScriptNames::ScriptNames(ReadContext &Ctx, const DeclContext *Context,
                         std::optional<int64_t> Order)
    : Ctx(Ctx), Namespace(Context->getEnclosingNamespaceContext()),
      NeedsReflection(Order && *Order <= engine::LastReflectedOrder) {
  NameScope *&Slot = Ctx.Scopes[Namespace];
  if (!Slot)
    Slot = &Ctx.Model.Scopes.emplace_back();
  Scope = Slot;
}

const NamedDecl *ScriptNames::find(StringRef Name) const {
  const NamedDecl *Decl = Ctx.Names.path(Name, {Namespace, {}}).Decl;
  // Script's `EFoo` is the `EFoo::Type` of an enum in the old style.
  if (Name.front() == engine::EnumPrefix &&
      isa_and_nonnull<NamespaceDecl, RecordDecl>(Decl)) {
    const NamedDecl *Enum =
        Ctx.Names.member(engine::OldEnumName, {Ctx.Names.scopeOf(Decl), {}})
            .Decl;
    if (isa_and_nonnull<EnumDecl>(Enum))
      return Enum;
  }
  // `FOnHit__Door` is the delegate FOnHit of the class ADoor or UDoor.
  auto [Member, Class] = Name.split(engine::NestedDelegateSeparator);
  for (StringRef Prefix : engine::ClassPrefixes)
    if (!Decl && !Class.empty())
      Decl = Ctx.Names
                 .path((Prefix + Class + "::" + Member).str(), {Namespace, {}})
                 .Decl;
  return Decl;
}

const NamedType &ScriptNames::add(StringRef Name) {
  auto [Entry, IsNew] = Scope->try_emplace(Name);
  NamedType &Result = Entry->second;
  bool MayBeReflected = NeedsReflection && Result.Type && !Result.IsReflected;
  if (Name.empty() || (!IsNew && !MayBeReflected))
    return Result;
  const NamedDecl *Decl = script::hasGap(Name) ? nullptr : find(Name);
  Result.IsTemplate = isa_and_nonnull<TemplateDecl>(Decl);
  Result.Type = Ctx.Types.readIfSound(Ctx.Names.typeOf(Decl));
  if (const auto *Tag = dyn_cast_or_null<TagDecl>(Decl); Tag && NeedsReflection)
    Result.IsReflected = Ctx.Names
                             .member(engine::StaticStructFunction,
                                     {Tag->getDefinition(), {}}, Lookup::Values)
                             .Decl ||
                         Ctx.HeaderTool.isReflected(*Tag);
  if (Ctx.ReadsExposure)
    readExposure(Decl, Name, Result);
  return Result;
}

void ScriptNames::readExposure(const NamedDecl *Decl, StringRef Name,
                               NamedType &Result) const {
  const auto *Tag = dyn_cast_or_null<TagDecl>(Decl);
  if (!Tag || !Result.Type || engine::engineOrder(Name, {Result.Type}))
    return;
  Result.ToScript = Ctx.HeaderTool.exposureOf(*Tag);
  Result.HasReflectionMacro = Ctx.HeaderTool.isReflected(*Tag);
}

void ScriptNames::addNamesFor(const CppType &Type) {
  if (Type.Pointee)
    return addNamesFor(*Type.Pointee);
  for (const CppType *Argument : Type.Arguments)
    addNamesFor(*Argument);
  if (Type.is(CppType::Record) || Type.is(CppType::Enum))
    for (const std::string &Name : engine::possibleScriptNames(Type))
      if (add(Name).Type)
        readExposure(find(Name), Name, (*Scope)[Name]);
}

void ScriptNames::add(const script::Declaration &Syntax) {
  forEachType(Syntax, [&](const script::Type &ScriptType) {
    if (ScriptType.Builtin == script::Primitive::None)
      add(ScriptType.Name);
  });
  // The cure for `UFoo*` depends on what the name before the error is.
  if (Syntax.Error && !Syntax.Error->After.empty())
    add(Syntax.Error->After);
}

} // namespace bindcheck
