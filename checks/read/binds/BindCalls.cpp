#include "read/binds/BindCalls.h"
#include "base/Assert.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Types.h"
#include "read/binds/Conditions.h"
#include "read/binds/Mentions.h"
#include "read/binds/TargetReader.h"
#include "read/clang/ScriptNames.h"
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

bool mayRegister(const FunctionDecl &Function) {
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
    const StringRef Name = identifierOf(&Function);
    return findNamed(engine::BindFunctions, Name) ||
           findNamed(engine::ClassFunctions, Name) ||
           Name == engine::RegisterBindsFunction || mayRegister(Function);
  };
  auto IsMade = [&](const DeclContext &Scope, StringRef Name) {
    return llvm::any_of(
        lookUpLoaded(Ctx.AST, Scope, Name), [](const Decl *Found) {
          return hasCalledMember(Found, [](const FunctionDecl &Function) {
            return isa<CXXConstructorDecl>(Function);
          });
        });
  };
  return any_of(withBases(*Class),
                [&](const Decl *Binder) {
                  return hasCalledMember(Binder, Binds);
                }) ||
                 IsMade(*Class, engine::FBindClassName) ||
                 IsMade(*Ctx.AST.getTranslationUnitDecl(),
                        engine::PhasedBindClassName)
             ? Class
             : nullptr;
}

ArrayRef<const Expr *> argumentsFromString(const CallExpr &Call) {
  ArrayRef<const Expr *> List(Call.getArgs(), Call.getNumArgs());
  ArrayRef<const Expr *> Rest = List.drop_until(
      [](const Expr *Argument) { return isString(Argument->getType()); });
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

/// Reads the layouts that matter where the C++ side takes another class than
/// script gives it. If the class is registered in another file, they are read
/// there.
static void readLayouts(ReadContext &Ctx, const Bind &Call) {
  const CppEntity &Target = *Call.Target;
  auto NoteOffset = [&](StringRef ScriptName, const CppType &Taken) {
    if (const CppType *Given = Call.Names->lookup(ScriptName).Type)
      Ctx.Layouts.noteOffset(*Given, Taken);
  };
  if (const CppType *Self = Call.self(); Self && Call.Class) {
    const CppType *Namesake = Call.Names->lookup(Call.Class->baseName()).Type;
    const CppType *Given = Call.Class->Type ? Call.Class->Type : Namesake;
    if (!Given || Given->Id != Self->Id) {
      Ctx.Layouts.noteFields(*Self);
      if (Given)
        Ctx.Layouts.noteFields(*Given);
    }
    if (Namesake)
      Ctx.Layouts.noteOffset(*Namesake, *Self);
  }
  for (const CppParameter &Cpp : Target.Parameters) {
    const CppType &Taken = Cpp.Type->referent();
    if (Taken.is(CppType::Record))
      for (const script::Slot &Script : Call.Syntax->Parameters)
        if (Script.DataType.Builtin == script::Primitive::None &&
            Script.DataType.Name != Taken.Name &&
            Script.DataType.Name != Taken.Alias)
          NoteOffset(Script.DataType.Name, Taken);
  }
}

static bool ownsText(const StringCall &Input, const DeclContext *Context) {
  const auto *String = dyn_cast<StringLiteral>(unwrap(Input.String));
  return String && !isInInstance(Context) &&
         std::none_of(String->tokloc_begin(), String->tokloc_end(),
                      std::mem_fn(&SourceLocation::isMacroID));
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

  // The newer binder declares every type of the engine in its first phase.
  const BindRun &Run = *Site.When.Run;
  ScriptNames Names(Ctx, Site.Context,
                    Run.HasPhase && Run.Order == 0 ? engine::LastReflectedOrder
                                                   : Run.Order);
  NewBind.Names = Names.scope();
  if (Input.Text) {
    NewBind.Text = Input.Text;
    NewBind.OwnsText = ownsText(Input, Site.Context);
    readDeclaration(Ctx, NewBind);
    Names.add(*NewBind.Syntax);
    // Not even the start of it could be made out.
    if (NewBind.Syntax->HasGaps && !NewBind.Syntax->Error &&
        NewBind.Syntax->Result.Name.empty()) {
      NewBind.Text = {};
      NewBind.Syntax = &script::NoDeclaration;
    }
  }
  if (NewBind.Class && NewBind.Class->Name)
    Names.add(NewBind.Class->baseName());
  // The string may be meant for the C++ types of another instance.
  if (!Function.IsErased && !Site.When.mayDependOnInstance())
    readTarget(Ctx, Input.Rest, NewBind);
  if (NewBind.Target)
    readLayouts(Ctx, NewBind);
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
    return Ctx.Types.readIfSound(Type) ? Ctx.Types.examine(Type) : nullptr;
  }
  for (const Expr *Argument : Input.Rest) {
    // `ValueClass("FA", sizeof(FB))` does not say which type "FA" is.
    if (const auto *Size =
            dyn_cast<UnaryExprOrTypeTraitExpr>(unwrap(Argument))) {
      const CppType *SizeType = Ctx.Types.examine(Size->getTypeOfArgument());
      bool IsNamesake =
          !Input.Text ||
          is_contained({SizeType->Name, SizeType->Alias}, Input.Text.Value);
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

static void readValueClass(ReadContext &Ctx, const StringCall &Input,
                           Registration &Entry) {
  if (Input.Rest.empty())
    return;
  const Expr &Next = *Input.Rest.front();
  Expr::EvalResult Size;
  if (Next.getType()->isPointerType())
    Entry.IsForReflectedStructs =
        !Input.Text && classNameOf(Next.getType()->getPointeeType()) ==
                           engine::ScriptStructClassName;
  else if (Next.getType()->isIntegerType() &&
           !Next.getType()->isBooleanType() &&
           !Input.Call.getDirectCallee()->isTemplateInstantiation() &&
           !Next.isValueDependent() && Next.EvaluateAsInt(Size, Ctx.AST))
    Entry.GivenSize = Size.Val.getInt().tryExtValue();
}

const BoundClass *addClass(ReadContext &Ctx, const StringCall &Input,
                           const engine::ClassFunction &Function,
                           const CallSite &Site, const TypeFlags &Flags) {
  BoundClass *Class = Ctx.Model.make(BoundClass());
  Class->Name = Input.Text;
  Class->IsExisting = !Function.Registers;
  Class->IsEnum = Function.Registers == Registration::Enum;
  Class->Namespace = Site.knownNamespace().value_or("");
  if (!Function.Registers)
    return Class;
  Class->Type = readRegisteredType(Ctx, Input);

  Registration &Entry = Ctx.Model.Registrations.emplace_back();
  Entry.RegisteredAs = *Function.Registers;
  // In a namespace, the name is not the one that other binds use.
  Entry.Class = Site.knownNamespace() == StringRef()
                    ? Class
                    : Ctx.Model.make(BoundClass{{}, Class->Type});
  Entry.When = Site.When;
  Entry.LocalName = Class->Namespace.empty() ? StringRef() : Class->baseName();
  Entry.At = toLocation(Input.String->getBeginLoc());
  Entry.Flags = Flags;
  if (Entry.RegisteredAs == Registration::Value)
    readValueClass(Ctx, Input, Entry);
  if (Site.When.mayDependOnInstance()) {
    Entry.Flags = {};
    Entry.GivenSize.reset();
  }
  // A bind in another file may know the class only by its script name.
  if (const CppType *Type = Class->Type) {
    for (const CppType *Base : Type->Bases)
      Ctx.Layouts.noteOffset(*Type, *Base);
    Ctx.Layouts.noteFields(*Type);
  }
  return Class;
}

/// Whether \p Class is \p WantedClass, or like `TUniquePtr<WantedClass>`.
static bool isOrWraps(const CXXRecordDecl *Class, const Decl *WantedClass) {
  const auto *Instance =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
  if (!Instance)
    return isClass(Class, WantedClass);
  return any_of(Instance->getTemplateArgs().asArray(),
                [&](const TemplateArgument &Argument) {
                  return Argument.getKind() == TemplateArgument::Type &&
                         isClass(Argument.getAsType()->getAsCXXRecordDecl(),
                                 WantedClass);
                });
}

bool mayHold(const CXXRecordDecl &Class, const Decl *WantedClass) {
  if (isOrWraps(&Class, WantedClass))
    return true;
  if (isa<ClassTemplateSpecializationDecl>(Class) || !Class.hasDefinition() ||
      Class.hasTrivialDestructor())
    return false;
  auto IsHeld = [WantedClass](QualType Type) {
    return isOrWraps(Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl(),
                     WantedClass);
  };
  return any_of(Class.fields(),
                [&](const FieldDecl *Field) {
                  return IsHeld(Field->getType());
                }) ||
         any_of(Class.bases(), [&](const CXXBaseSpecifier &Base) {
           return IsHeld(Base.getType());
         });
}

std::optional<int64_t> readOrder(const ReadContext &Ctx,
                                 const FunctionDecl &Callee,
                                 ArrayRef<const Expr *> Arguments) {
  for (auto [Parameter, Argument] : zip(Callee.parameters(), Arguments)) {
    QualType Type = Argument->getType();
    // A fork's defaulted last argument may be a number too.
    bool IsExtra =
        Argument->isDefaultArgument() &&
        !identifierOf(Parameter).contains(engine::OrderParameterWord) &&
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
