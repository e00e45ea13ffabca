#include "read/binds/BindCalls.h"
#include "base/Assert.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Types.h"
#include "read/binds/Mentions.h"
#include "read/binds/TargetReader.h"
#include "read/clang/ScriptNames.h"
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
  const Classes Binders = withBases(*Class);
  auto IsUsed = [&](const auto &Function) {
    return llvm::any_of(Binders, [&](const CXXRecordDecl *Binder) {
      return llvm::any_of(
          lookUpLoaded(Ctx.AST, *Binder->getDefinition(), Function.Name),
          isCalled);
    });
  };
  return llvm::any_of(engine::BindFunctions, IsUsed) ||
                 llvm::any_of(engine::ClassFunctions, IsUsed)
             ? Class
             : nullptr;
}

ArrayRef<const Expr *> argumentsFromString(const CallExpr &Call) {
  ArrayRef<const Expr *> List(Call.getArgs(), Call.getNumArgs());
  ArrayRef<const Expr *> Rest = List.drop_until([](const Expr *Argument) {
    const Type *ArgumentType =
        Argument->getType().getCanonicalType().getTypePtr();
    const auto *Class = dyn_cast<RecordType>(ArgumentType);
    if (!Class)
      return ArgumentType->getPointeeOrArrayElementType()->isAnyCharacterType();
    return is_contained(engine::StringClassNames,
                        identifierOf(Class->getDecl()));
  });
  return Rest.empty() ? List : Rest;
}

static void readDeclaration(ReadContext &Ctx, Bind &NewBind) {
  auto Parse = [&] {
    return Ctx.Model.make(engine::parseDeclaration(
        NewBind.Text.Value, NewBind.form(), Ctx.Model.Arena));
  };
  if (!NewBind.When.Run->Macro) {
    NewBind.Syntax = Parse();
    return;
  }
  auto [Entry, IsNew] = Ctx.SharedDeclarations.try_emplace(
      {NewBind.Text.Value, NewBind.BindKind});
  if (IsNew)
    Entry->second = Parse();
  NewBind.Text.Value = Entry->first.first;
  NewBind.Syntax = Entry->second;
}

Bind &addBind(ReadContext &Ctx, const StringCall &Input,
              const engine::BindFunction &Function, const BoundClass *Class,
              const CallSite &Site) {
  BINDCHECK_ASSERT(Site.When.Run, "every call is part of a run");
  Bind &NewBind = Ctx.Model.Binds.emplace_back();
  NewBind.BindKind = Function.Kind;
  NewBind.When = Site.When;
  NewBind.At = toLocation(Input.Call.getRParenLoc());
  NewBind.Class = NewBind.isGlobal() ? nullptr : Class;
  NewBind.HasKnownNamespace = Site.knownNamespace().has_value();
  NewBind.Namespace = Site.knownNamespace().value_or("");

  ScriptNames Names(Ctx, Site.Context, Site.When.Run->Order);
  NewBind.Names = Names.scope();
  if (Input.Text) {
    NewBind.Text = Ctx.Source.literal(*Input.Text);
    readDeclaration(Ctx, NewBind);
    Names.add(*NewBind.Syntax);
  }
  if (NewBind.Class && NewBind.Class->Name)
    Names.add(NewBind.Class->baseName());
  if (!Function.IsErased)
    readTarget(Ctx, Input.Rest, NewBind);
  return NewBind;
}

/// The T of `ValueClass<T>(...)`, or of an argument `T::StaticStruct()`.
static const CppType *readRegisteredType(ReadContext &Ctx,
                                         const StringCall &Input) {
  const FunctionDecl &Callee = *Input.Call.getDirectCallee();
  const TemplateArgumentList *Arguments =
      Callee.getTemplateSpecializationArgs();
  if (Arguments && Arguments->size() > 0 &&
      Arguments->get(0).getKind() == TemplateArgument::Type) {
    QualType Type = Arguments->get(0).getAsType();
    return Ctx.Types.readIfSound(Type) ? Ctx.Types.measure(Type) : nullptr;
  }
  for (const Expr *Argument : Input.Rest) {
    // `ValueClass("FA", sizeof(FB))` does not say which type "FA" is.
    if (const auto *Size =
            dyn_cast<UnaryExprOrTypeTraitExpr>(unwrap(Argument))) {
      const CppType *SizeType = Ctx.Types.read(Size->getTypeOfArgument());
      bool IsNamesake =
          !Input.Text || is_contained({SizeType->Name, SizeType->Alias},
                                      Input.Text->getBytes());
      return IsNamesake ? SizeType : Ctx.Types.read(QualType());
    }
    // Neither does `ValueClass(Name, 16)`. A size that comes from a call, as in
    // `Struct->GetStructureSize()`, is that of a reflected struct.
    if (!Input.Text && Argument == Input.Rest.front() &&
        Argument->getType()->isIntegerType() &&
        !Argument->getType()->isBooleanType() &&
        !holds(*Argument, [](const Stmt &Part) { return isa<CallExpr>(Part); }))
      return Ctx.Types.read(QualType());
    const auto *Inner = dyn_cast<CallExpr>(unwrap(Argument));
    const auto *Getter =
        Inner ? dyn_cast_or_null<CXXMethodDecl>(Inner->getDirectCallee())
              : nullptr;
    if (identifierOf(Getter) == engine::StaticStructFunction ||
        identifierOf(Getter) == engine::StaticClassFunction)
      return Ctx.Types.read(Getter->getParent());
  }
  return nullptr;
}

const BoundClass *addClass(ReadContext &Ctx, const StringCall &Input,
                           const engine::ClassFunction &Function,
                           const CallSite &Site) {
  BoundClass *Class = Ctx.Model.make(BoundClass());
  if (Input.Text)
    Class->Name = Ctx.Source.literal(*Input.Text);
  Class->IsExisting = !Function.Registers;
  Class->Namespace = Site.knownNamespace().value_or("");
  if (Function.Registers) {
    Class->Type = readRegisteredType(Ctx, Input);

    // In a namespace, the name is not the one that other binds use.
    const BoundClass *GlobalClass =
        Site.knownNamespace() == StringRef()
            ? Class
            : Ctx.Model.make(BoundClass{{}, Class->Type});
    Ctx.Model.Registrations.push_back(
        {*Function.Registers, GlobalClass, Site.When,
         Class->Namespace.empty() ? StringRef() : Class->baseName()});
  }
  return Class;
}

bool mayHold(const CXXRecordDecl &Class, const Decl *WantedClass) {
  auto IsHeld = [WantedClass](QualType Type) {
    const CXXRecordDecl *Part = Type->getAsCXXRecordDecl();
    return Part && Part->getCanonicalDecl() == WantedClass;
  };
  if (Class.getCanonicalDecl() == WantedClass)
    return true;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    return any_of(Instance->getTemplateArgs().asArray(),
                  [&](const TemplateArgument &Argument) {
                    return Argument.getKind() == TemplateArgument::Type &&
                           IsHeld(Argument.getAsType());
                  });
  if (!Class.hasDefinition() || Class.hasTrivialDestructor())
    return false;
  return any_of(Class.fields(),
                [&](const FieldDecl *Field) {
                  return IsHeld(Field->getType());
                }) ||
         any_of(Class.bases(), [&](const CXXBaseSpecifier &Base) {
           return IsHeld(Base.getType());
         });
}

std::optional<int64_t> readOrder(const ReadContext &Ctx,
                                 const CXXConstructExpr &Construction) {
  const CXXConstructorDecl &Constructor = *Construction.getConstructor();
  for (unsigned I = 0;
       I < Construction.getNumArgs() && I < Constructor.getNumParams(); ++I) {
    const Expr *Argument = Construction.getArg(I);
    QualType Type = Argument->getType();
    // A fork's defaulted last argument may be a number too.
    bool IsExtra = Argument->isDefaultArgument() &&
                   !identifierOf(Constructor.getParamDecl(I))
                        .contains(engine::OrderParameterWord) &&
                   identifierOf(Type->getAsTagDecl()) != engine::OrderEnumName;
    if (!Type->isIntegralOrEnumerationType() || Type->isBooleanType() ||
        IsExtra)
      continue;
    Expr::EvalResult Result;
    if (Argument->isValueDependent() ||
        !Argument->EvaluateAsInt(Result, Ctx.AST))
      return std::nullopt;
    return Result.Val.getInt().tryExtValue();
  }
  return 0;
}

} // namespace bindcheck
