#include "read/BindCalls.h"
#include "read/Expressions.h"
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

static bool isCalled(const NamedDecl *Member) {
  const auto *Template = dyn_cast<FunctionTemplateDecl>(Member);
  return Member->isReferenced() ||
         (Template &&
          llvm::any_of(Template->specializations(),
                       [](const Decl *Each) { return Each->isReferenced(); }));
}

const CXXRecordDecl *findUsedBindsClass(Unit &U) {
  auto Known = U.AST.Idents.find(BindsClassName);
  if (Known == U.AST.Idents.end() || !Known->second)
    return nullptr;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(U.Names.scopeOf(
      U.Names.unqualified(BindsClassName, {U.AST.getTranslationUnitDecl(), {}})
          .Decl));
  auto IsUsed = [&](const auto &Function) {
    return llvm::any_of(lookUpLoaded(U.AST, *Class, Function.Name), isCalled);
  };
  return Class && (llvm::any_of(BindFunctions, IsUsed) ||
                   llvm::any_of(ClassFunctions, IsUsed))
             ? Class
             : nullptr;
}

unsigned findStringArgument(const CallExpr &Call) {
  for (unsigned I = 0; I < Call.getNumArgs(); ++I) {
    const Type *Taken =
        Call.getArg(I)->getType()->getPointeeOrArrayElementType();
    StringRef Class = identifierOf(Taken->getAsCXXRecordDecl());
    if (Class == "FBindString" || Class == "FString" ||
        Taken->isAnyCharacterType())
      return I;
  }
  return 0;
}

static ArrayRef<const Expr *> argumentsAfterString(const CallExpr &Call) {
  return ArrayRef(Call.getArgs(), Call.getNumArgs())
      .drop_front(findStringArgument(Call) + 1);
}

Bind &addBind(Unit &U, const CallExpr &Call, const BindFunction &Function,
              const StringLiteral *Text, const BoundClass *Class,
              const CallSite &Site) {
  Bind &Out = U.Out.Binds.emplace_back();
  Out.BindKind = Function.Kind;
  Out.When = Site.When;
  Out.At = toLocation(Call.getRParenLoc());
  Out.Class = Out.isGlobal() ? nullptr : Class;
  Out.HasKnownNamespace = Site.Namespace.has_value();
  Out.Namespace = Site.Namespace.value_or("");

  ScriptNames Names(U, Site.Context, Site.When.Run->Order);
  Out.Names = Names.scope();
  if (Text) {
    Out.Text = U.Source.literal(*Text);
    Out.Parsed = parse(Out.Text.Value, Out.form(), U.Out.Arena);
    Names.add(Out.Parsed);
  }
  if (Out.Class && Out.Class->Name)
    Names.add(Out.Class->baseName());
  if (!Function.IsErased)
    readTarget(U, argumentsAfterString(Call), Out);
  return Out;
}

/// The T of `ValueClass<T>(...)`, or of an argument `T::StaticStruct()`.
static const CppType *readRegisteredType(Unit &U, const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const TemplateArgumentList *Arguments =
      Callee.getTemplateSpecializationArgs();
  if (Arguments && Arguments->size() > 0 &&
      Arguments->get(0).getKind() == TemplateArgument::Type)
    return U.Types.readIfSound(Arguments->get(0).getAsType());
  for (const Expr *Each : argumentsAfterString(Call)) {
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

const BoundClass *addClass(Unit &U, const CallExpr &Call,
                           const ClassFunction &Function,
                           const StringLiteral *Name, const CallSite &Site) {
  BoundClass *Class = U.Out.make(BoundClass());
  if (Name)
    Class->Name = U.Source.literal(*Name);
  Class->IsExisting = !Function.Registers;
  if (Function.Registers) {
    Class->Type = readRegisteredType(U, Call);
    U.Out.Registrations.push_back({*Function.Registers, Class, Site.When});
  }
  return Class;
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
