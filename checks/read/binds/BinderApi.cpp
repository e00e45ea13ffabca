#include "read/binds/BinderApi.h"
#include "engine/Editor.h"
#include "engine/StaticJit.h"
#include "read/binds/Expressions.h"
#include "clang/AST/DeclLookups.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

/// Looks only at what is in memory, so that a precompiled header stays unread.
static DeclContext::lookup_result
lookUpLoaded(const ASTContext &AST, const DeclContext &In, StringRef Name) {
  auto Entry = AST.Idents.find(Name);
  if (Entry == AST.Idents.end() || !Entry->second)
    return {};
  return const_cast<DeclContext &>(In).noload_lookup(Entry->second);
}

/// A call in a template that is never instantiated, as in the class's own
/// header, does not count.
static bool isCalled(const NamedDecl *Member) {
  const auto *Template = dyn_cast<FunctionTemplateDecl>(Member);
  return Member->isUsed() ||
         (Template && llvm::any_of(Template->specializations(),
                                   [](const Decl *Declaration) {
                                     return Declaration->isUsed();
                                   }));
}

Classes withBases(const CXXRecordDecl &Class) {
  Classes List{Class.getCanonicalDecl()};
  Class.getDefinition()->forallBases([&](const CXXRecordDecl *Base) {
    List.push_back(Base->getCanonicalDecl());
    return true;
  });
  return List;
}

static bool registersSomething(StringRef Name) {
  return findNamed(engine::BindFunctions, Name) ||
         findNamed(engine::ClassFunctions, Name) ||
         Name == engine::RegisterBindsFunction;
}

/// Whether a function of the binder that is in none of the tables may register
/// something, going by its name and parameters.
static bool mayRegister(const FunctionDecl &Function) {
  return Function.getIdentifier() && Function.getAccess() == AS_public &&
         !engine::registersNothing(Function.getName()) &&
         any_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           const QualType Type = Parameter->getType().getNonReferenceType();
           return Type->isTemplateTypeParmType() || isString(Type);
         });
}

/// Whether any member of \p Class that \p IsWanted accepts has been called.
static bool
hasCalledMember(const Decl *Class,
                llvm::function_ref<bool(const FunctionDecl &)> IsWanted) {
  const auto *Record = dyn_cast_or_null<CXXRecordDecl>(Class);
  if (!Record || !Record->hasDefinition())
    return false;
  for (DeclContext::lookup_result Overloads :
       Record->getDefinition()->noload_lookups(/*PreserveInternalState=*/false))
    for (const NamedDecl *Member : Overloads)
      if (Member->getAsFunction() && isCalled(Member) &&
          IsWanted(*Member->getAsFunction()))
        return true;
  return false;
}

const CXXRecordDecl *findUsedBindsClass(ReadContext &Ctx) {
  auto Entry = Ctx.AST.Idents.find(engine::BindsClassName);
  if ((Entry == Ctx.AST.Idents.end() || !Entry->second) &&
      !Ctx.Preamble.HasBinds)
    return nullptr;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(
      Ctx.Names.scopeOf(Ctx.Names
                            .unqualified(engine::BindsClassName,
                                         {Ctx.AST.getTranslationUnitDecl(), {}})
                            .Decl));
  if (!Class || Ctx.Preamble.HasBinds)
    return Class;
  auto Binds = [](const FunctionDecl &Function) {
    return registersSomething(identifierOf(&Function)) || mayRegister(Function);
  };
  auto IsMade = [&](const engine::BindObjectClass &Row) {
    const DeclContext *Scope = Ctx.AST.getTranslationUnitDecl();
    return llvm::any_of(
        lookUpLoaded(Ctx.AST, Row.IsNested ? *Class : *Scope, Row.Name),
        [](const Decl *Found) {
          return hasCalledMember(Found, [](const Decl &Member) {
            return isa<CXXConstructorDecl>(Member);
          });
        });
  };
  auto IsCalled = [&](const Decl *Binder) {
    return hasCalledMember(Binder, Binds);
  };
  return any_of(withBases(*Class), IsCalled) ||
                 llvm::any_of(engine::BindObjectClasses, IsMade)
             ? Class
             : nullptr;
}

static const Decl *findClass(ReadContext &Ctx, const DeclContext &Scope,
                             StringRef Name) {
  const NamedDecl *Class = Ctx.Names.member(Name, {&Scope, {}}).Decl;
  return Class ? Class->getCanonicalDecl() : nullptr;
}

BinderApi::BinderApi(ReadContext &Ctx, const CXXRecordDecl &Binds)
    : Ctx(Ctx), Binders(withBases(Binds)),
      NamespaceClass(findClass(Ctx, Binds, engine::NamespaceClassName)) {
  const DeclContext &TopLevel = *Ctx.AST.getTranslationUnitDecl();
  for (const engine::BindObjectClass &Row : engine::BindObjectClasses) {
    BindObjectClass = findClass(Ctx, Row.IsNested ? Binds : TopLevel, Row.Name);
    HasPhases = Row.HasPhase && BindObjectClass;
    if (BindObjectClass)
      break;
  }
}

bool BinderApi::mayBeOfInterest(StringRef Name) const {
  return registersSomething(Name) ||
         is_contained(engine::MetadataFunctions, Name);
}

BinderRole BinderApi::roleOf(const FunctionDecl &Function) const {
  auto [Entry, IsNew] = Roles.try_emplace(&Function);
  if (IsNew)
    Entry->second = findRole(Function);
  return Entry->second;
}

BinderRole BinderApi::findRole(const FunctionDecl &Function) const {
  const StringRef Name = identifierOf(&Function);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method)
    return Name == engine::SetNamespaceFunction ? BinderRole::SetNamespace
                                                : BinderRole::None;
  const CXXRecordDecl *Class = Method->getParent()->getCanonicalDecl();
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
  const bool IsCopy = Constructor ? Constructor->isCopyOrMoveConstructor()
                                  : Method->isCopyAssignmentOperator() ||
                                        Method->isMoveAssignmentOperator();
  const bool IsFlag = is_contained(engine::MetadataFunctions, Name);

  if (Class == BindObjectClass)
    return Constructor && !IsCopy ? BinderRole::StartRun : BinderRole::Harmless;
  if (Class == NamespaceClass)
    return Constructor && !IsCopy           ? BinderRole::OpenNamespace
           : isa<CXXDestructorDecl>(Method) ? BinderRole::CloseNamespace
                                            : BinderRole::Harmless;
  if (!is_contained(Binders, Class)) {
    if (Name == engine::SetNamespaceFunction)
      return BinderRole::SetNamespace;
    if (is_contained(engine::ScriptEngineClassNames, identifierOf(Class)) &&
        is_contained(engine::RawTypeFunctions, Name) && !Function.param_empty())
      return BinderRole::AddRawType;
    if (IsFlag || (identifierOf(Class) == engine::BoundFunctionClassName &&
                   !Name.empty()))
      return BinderRole::ModifyHandle;
    if (identifierOf(Class) == engine::NativeFormClassName)
      return engine::nativeFormOf(Name) ? BinderRole::MarkLastBind
                                        : BinderRole::Harmless;
    return identifierOf(Class) == engine::DocumentationClassName
               ? BinderRole::Harmless
               : BinderRole::None;
  }
  if (IsCopy)
    return BinderRole::Copy;
  if (IsFlag)
    return BinderRole::FlagLastBind;
  if (Name == engine::EditorOnlyFunction || engine::compilesOut(Name))
    return BinderRole::MarkLastBind;
  if (Name == engine::RegisterBindsFunction)
    return BinderRole::StartRun;
  if (Name == engine::TemplateCallbackFunction)
    return BinderRole::AddExemptBind;
  if (!Function.param_empty() && findNamed(engine::BindFunctions, Name))
    return BinderRole::AddBind;
  if (!Function.param_empty() && findNamed(engine::ClassFunctions, Name))
    return BinderRole::NameClass;
  return mayRegister(Function) ? BinderRole::NotUnderstood
                               : BinderRole::Harmless;
}

bool BinderApi::mayHoldNamespace(const CXXRecordDecl *Class) {
  if (!Class || isClass(Class, NamespaceClass))
    return Class;
  if (auto [Entry, IsNew] = NamespaceHolders.try_emplace(Class, false); !IsNew)
    return Entry->second;
  auto IsHeld = [&](QualType Type) {
    return mayHoldNamespace(
        Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl());
  };
  bool MayHold = false;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class))
    for (const TemplateArgument &Given : Instance->getTemplateArgs().asArray())
      MayHold |= Given.getKind() == TemplateArgument::Type &&
                 IsHeld(Given.getAsType());
  if (Ctx.Own.contains(Class->getLocation()) && Class->hasDefinition() &&
      !Class->hasTrivialDestructor()) {
    for (const FieldDecl *Field : Class->fields())
      MayHold |= IsHeld(Field->getType());
    for (const CXXBaseSpecifier &Base : Class->bases())
      MayHold |= IsHeld(Base.getType());
  }
  return NamespaceHolders[Class] = MayHold;
}

} // namespace bindcheck
