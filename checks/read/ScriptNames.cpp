#include "read/ScriptNames.h"
#include "script/EngineTypes.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

ScriptNames::ScriptNames(Unit &U, const DeclContext *Context,
                         std::optional<int64_t> Order)
    : U(U), Namespace(Context->getEnclosingNamespaceContext()),
      NeedsReflection(Order && *Order <= script::LastEngineOrder) {
  NameScope *&Known = U.Scopes[Namespace];
  if (!Known)
    Known = &U.Out.Scopes.emplace_back();
  Scope = Known;
}

const NamedDecl *ScriptNames::find(StringRef Name) const {
  const NamedDecl *Decl = U.Names.path(Name, {Namespace, {}}).Decl;
  // Script's `EFoo` is the `EFoo::Type` of an enum in the old style.
  if (Name.front() == 'E' && isa_and_nonnull<NamespaceDecl, RecordDecl>(Decl)) {
    const NamedDecl *Enum =
        U.Names.member("Type", {U.Names.scopeOf(Decl), {}}).Decl;
    if (isa_and_nonnull<EnumDecl>(Enum))
      return Enum;
  }
  // `FOnHit__Door` is the delegate FOnHit of the class ADoor or UDoor.
  auto [Member, Class] = Name.split("__");
  for (StringRef Prefix : {"U", "A", "F", "I", ""})
    if (!Decl && !Class.empty())
      Decl =
          U.Names.path((Prefix + Class + "::" + Member).str(), {Namespace, {}})
              .Decl;
  return Decl;
}

const NamedType &ScriptNames::add(StringRef Name) {
  auto [Entry, IsNew] = Scope->try_emplace(Name);
  NamedType &Named = Entry->second;
  bool MayBeReflected = NeedsReflection && Named.Type && !Named.IsReflected;
  if (Name.empty() || (!IsNew && !MayBeReflected))
    return Named;
  const NamedDecl *Decl = find(Name);
  Named.IsTemplate = isa_and_nonnull<TemplateDecl>(Decl);
  Named.Type = U.Types.readIfSound(U.Names.typeOf(Decl));
  if (const auto *Tag = dyn_cast_or_null<TagDecl>(Decl); Tag && NeedsReflection)
    Named.IsReflected =
        U.Names
            .member("StaticStruct", {Tag->getDefinition(), {}}, Lookup::Values)
            .Decl ||
        U.Reflected.isReflected(*Tag);
  return Named;
}

void ScriptNames::add(const script::Declaration &Parsed) {
  forEachType(Parsed, [&](const script::Type &Each) {
    if (Each.Builtin == script::Primitive::None)
      add(Each.Name);
  });
  // The cure for `UFoo*` depends on what the name before the error is.
  if (Parsed.Error && !Parsed.Error->After.empty())
    add(Parsed.Error->After);
}

} // namespace bindcheck
