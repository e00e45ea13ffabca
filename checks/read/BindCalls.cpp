#include "read/BindCalls.h"
#include "read/Mentions.h"
#include "read/ScriptNames.h"
#include "read/TargetReader.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

/// Looks only at what is in memory, so that a precompiled header stays unread.
static DeclContext::lookup_result
lookUpLoaded(const ASTContext &AST, const DeclContext &In, StringRef Name) {
  auto Known = AST.Idents.find(Name);
  if (Known == AST.Idents.end() || !Known->second)
    return {};
  return const_cast<DeclContext &>(In).noload_lookup(Known->second);
}

/// A call in a template that is never instantiated, as in the class's own
/// header, does not count.
static bool isCalled(const NamedDecl *Member) {
  const auto *Template = dyn_cast<FunctionTemplateDecl>(Member);
  return Member->isUsed() ||
         (Template &&
          llvm::any_of(Template->specializations(),
                       [](const Decl *Each) { return Each->isUsed(); }));
}

Classes withBases(const CXXRecordDecl &Class) {
  Classes All{Class.getCanonicalDecl()};
  Class.getDefinition()->forallBases([&](const CXXRecordDecl *Base) {
    All.push_back(Base->getCanonicalDecl());
    return true;
  });
  return All;
}

const CXXRecordDecl *findUsedBindsClass(Unit &U) {
  auto Known = U.AST.Idents.find(BindsClassName);
  if (Known == U.AST.Idents.end() || !Known->second)
    return nullptr;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(U.Names.scopeOf(
      U.Names.unqualified(BindsClassName, {U.AST.getTranslationUnitDecl(), {}})
          .Decl));
  if (!Class)
    return nullptr;
  const Classes Binders = withBases(*Class);
  auto IsUsed = [&](const auto &Function) {
    return llvm::any_of(Binders, [&](const CXXRecordDecl *Each) {
      return llvm::any_of(
          lookUpLoaded(U.AST, *Each->getDefinition(), Function.Name), isCalled);
    });
  };
  return llvm::any_of(BindFunctions, IsUsed) ||
                 llvm::any_of(ClassFunctions, IsUsed)
             ? Class
             : nullptr;
}

ArrayRef<const Expr *> argumentsFromString(const CallExpr &Call) {
  ArrayRef<const Expr *> All(Call.getArgs(), Call.getNumArgs());
  ArrayRef<const Expr *> Rest = All.drop_until([](const Expr *Each) {
    const Type *Taken = Each->getType().getCanonicalType().getTypePtr();
    const auto *Class = dyn_cast<RecordType>(Taken);
    if (!Class)
      return Taken->getPointeeOrArrayElementType()->isAnyCharacterType();
    StringRef Name = identifierOf(Class->getDecl());
    return Name == "FBindString" || Name == "FString";
  });
  return Rest.empty() ? All : Rest;
}

static void readDeclaration(Unit &U, Bind &Out) {
  auto Parse = [&] {
    return U.Out.make(parse(Out.Text.Value, Out.form(), U.Out.Arena));
  };
  if (!Out.When.Run->Macro) {
    Out.Parsed = Parse();
    return;
  }
  auto [Entry, IsNew] = U.Repeated.try_emplace({Out.Text.Value, Out.BindKind});
  if (IsNew)
    Entry->second = Parse();
  Out.Text.Value = Entry->first.first;
  Out.Parsed = Entry->second;
}

Bind &addBind(Unit &U, const StringCall &Read, const BindFunction &Function,
              const BoundClass *Class, const CallSite &Site) {
  Bind &Out = U.Out.Binds.emplace_back();
  Out.BindKind = Function.Kind;
  Out.When = Site.When;
  Out.At = toLocation(Read.Call.getRParenLoc());
  Out.Class = Out.isGlobal() ? nullptr : Class;
  Out.HasKnownNamespace = Site.knownNamespace().has_value();
  Out.Namespace = Site.knownNamespace().value_or("");

  ScriptNames Names(U, Site.Context, Site.When.Run->Order);
  Out.Names = Names.scope();
  if (Read.Text) {
    Out.Text = U.Source.literal(*Read.Text);
    readDeclaration(U, Out);
    Names.add(*Out.Parsed);
  }
  if (Out.Class && Out.Class->Name)
    Names.add(Out.Class->baseName());
  if (!Function.IsErased)
    readTarget(U, Read.Rest, Out);
  return Out;
}

/// The T of `ValueClass<T>(...)`, or of an argument `T::StaticStruct()`.
static const CppType *readRegisteredType(Unit &U, const StringCall &Read) {
  const FunctionDecl &Callee = *Read.Call.getDirectCallee();
  const TemplateArgumentList *Arguments =
      Callee.getTemplateSpecializationArgs();
  if (Arguments && Arguments->size() > 0 &&
      Arguments->get(0).getKind() == TemplateArgument::Type) {
    QualType Type = Arguments->get(0).getAsType();
    return U.Types.readIfSound(Type) ? U.Types.measure(Type) : nullptr;
  }
  for (const Expr *Each : Read.Rest) {
    // The size of another type leaves open what the name stands for.
    if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(unwrap(Each))) {
      const CppType *Sized = U.Types.read(Size->getTypeOfArgument());
      bool IsNamesake = !Read.Text || is_contained({Sized->Name, Sized->Alias},
                                                   Read.Text->getBytes());
      return IsNamesake ? Sized : U.Types.read(QualType());
    }
    // So does a plain number, with a name that is computed. A size that is
    // asked for is a reflected struct's.
    if (!Read.Text && Each == Read.Rest.front() &&
        Each->getType()->isIntegerType() && !Each->getType()->isBooleanType() &&
        !holds(*Each, [](const Stmt &Part) { return isa<CallExpr>(Part); }))
      return U.Types.read(QualType());
    const auto *Inner = dyn_cast<CallExpr>(unwrap(Each));
    const auto *Getter =
        Inner ? dyn_cast_or_null<CXXMethodDecl>(Inner->getDirectCallee())
              : nullptr;
    if (identifierOf(Getter) == "StaticStruct" ||
        identifierOf(Getter) == "StaticClass")
      return U.Types.read(Getter->getParent());
  }
  return nullptr;
}

const BoundClass *addClass(Unit &U, const StringCall &Read,
                           const ClassFunction &Function,
                           const CallSite &Site) {
  BoundClass *Class = U.Out.make(BoundClass());
  if (Read.Text)
    Class->Name = U.Source.literal(*Read.Text);
  Class->IsExisting = !Function.Registers;
  Class->Namespace = Site.knownNamespace().value_or("");
  if (Function.Registers) {
    Class->Type = readRegisteredType(U, Read);

    // In a namespace, the name is not the one that other binds use.
    const BoundClass *Registered =
        Site.knownNamespace() == StringRef()
            ? Class
            : U.Out.make(BoundClass{{}, Class->Type});
    U.Out.Registrations.push_back(
        {*Function.Registers, Registered, Site.When,
         Class->Namespace.empty() ? StringRef() : Class->baseName()});
  }
  return Class;
}

bool mayHold(const CXXRecordDecl &Class, const Decl *Held) {
  auto IsHeld = [Held](QualType Type) {
    const CXXRecordDecl *Part = Type->getAsCXXRecordDecl();
    return Part && Part->getCanonicalDecl() == Held;
  };
  if (Class.getCanonicalDecl() == Held)
    return true;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    return any_of(Instance->getTemplateArgs().asArray(),
                  [&](const TemplateArgument &Each) {
                    return Each.getKind() == TemplateArgument::Type &&
                           IsHeld(Each.getAsType());
                  });
  if (!Class.hasDefinition() || Class.hasTrivialDestructor())
    return false;
  return any_of(
             Class.fields(),
             [&](const FieldDecl *Each) { return IsHeld(Each->getType()); }) ||
         any_of(Class.bases(), [&](const CXXBaseSpecifier &Each) {
           return IsHeld(Each.getType());
         });
}

std::optional<int64_t> readOrder(const Unit &U, const CXXConstructExpr &Made) {
  const CXXConstructorDecl &Constructor = *Made.getConstructor();
  for (unsigned I = 0; I < Made.getNumArgs() && I < Constructor.getNumParams();
       ++I) {
    const Expr *Argument = Made.getArg(I);
    QualType Type = Argument->getType();
    // A fork's defaulted last argument may be a number too.
    bool IsExtra =
        Argument->isDefaultArgument() &&
        !identifierOf(Constructor.getParamDecl(I)).contains("Order") &&
        identifierOf(Type->getAsTagDecl()) != "EOrder";
    if (!Type->isIntegralOrEnumerationType() || Type->isBooleanType() ||
        IsExtra)
      continue;
    Expr::EvalResult Result;
    if (Argument->isValueDependent() || !Argument->EvaluateAsInt(Result, U.AST))
      return std::nullopt;
    return Result.Val.getInt().tryExtValue();
  }
  return 0;
}

} // namespace bindcheck
