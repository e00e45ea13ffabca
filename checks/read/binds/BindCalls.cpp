#include "read/binds/BindCalls.h"
#include "base/Assert.h"
#include "engine/Binder.h"
#include "engine/BuildTools.h"
#include "engine/Operators.h"
#include "engine/Types.h"
#include "read/binds/DelegateTypes.h"
#include "read/binds/Expressions.h"
#include "read/binds/TargetReader.h"
#include "read/clang/ScriptNames.h"
#include "script/Lexer.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace bindcheck {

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

/// Measures the two classes, where script may hold a base of \p Cpp or a class
/// derived from it.
static void measureRelated(ReadContext &Ctx, const NameScope &Names,
                           const script::Type &Script, const CppType &Cpp) {
  for (auto [Argument, CppArgument] : zip(Script.Arguments, Cpp.Arguments))
    measureRelated(Ctx, Names, Argument, *CppArgument);
  if (!Cpp.is(CppType::Record) || Script.Name == Cpp.Name ||
      Script.Name == Cpp.Alias || engine::isObjectClass(Cpp))
    return;
  const CppType *Given = Names.lookup(Script.Name).Type;
  if (Given && Given->Id == Cpp.Id)
    return;
  Ctx.Types.measure(Cpp);
  if (Given)
    Ctx.Types.measure(*Given);
}

static void readSizes(ReadContext &Ctx, const Bind &Call) {
  const CppEntity &Target = *Call.Target;
  if (const CppType &Result = Target.Type->referent();
      !Target.Type->isIndirect() ||
      !Call.Syntax->Result.DataType.Arguments.empty())
    measureRelated(Ctx, *Call.Names, Call.Syntax->Result.DataType, Result);
  for (const script::Slot &Script : Call.Syntax->Parameters)
    for (const CppParameter &Cpp : Target.Parameters)
      if (!Script.DataType.Arguments.empty() &&
          Script.DataType.Name == Cpp.Type->referent().Name)
        measureRelated(Ctx, *Call.Names, Script.DataType, Cpp.Type->referent());

  const CppType *Self = Call.self();
  if (!Self || !Call.Class)
    return;
  if (!Call.Class->IsExisting && !engine::isObjectClass(*Self) &&
      (!Call.Class->Type || Call.Class->Type->Id != Self->Id))
    Ctx.Types.measure(*Self);
  const CppType *Namesake = Call.Names->lookup(Call.Class->baseName()).Type;
  if (Call.Built && Namesake && Namesake->Id != Call.Built->Id)
    Ctx.Types.measure(*Namesake);
}

/// Whether the engine binds \p Type by itself, and as \p ScriptName.
static std::optional<bool> isBoundStruct(ReadContext &Ctx, const CppType *Type,
                                         StringRef ScriptName) {
  const CXXRecordDecl *Struct = Type && Type->IsStruct && Type->Id == ScriptName
                                    ? Ctx.Types.definitionOf(*Type)
                                    : nullptr;
  return Struct ? Ctx.HeaderTool.isBoundStruct(*Struct) : false;
}

static bool repeatsEngineMember(ReadContext &Ctx, const Bind &Call) {
  // What the newer binder does about these is not known.
  if (!Call.Class || !Call.Text || Call.When.Run->HasPhase ||
      Call.Syntax->Error || Call.Syntax->HasGaps)
    return false;
  const StringRef Name = Call.Class->Name.Value;
  const ArrayRef<script::Slot> Parameters = Call.Syntax->Parameters;
  const bool Copies = Parameters.size() == 1 &&
                      Parameters[0].DataType.Name == Name &&
                      Parameters[0].DataType.IsConst &&
                      Parameters[0].Mode == script::Passing::InOut;
  const bool IsSpecial =
      Call.BindKind == Bind::Method
          ? Copies && !Call.Syntax->IsConst &&
                Call.Syntax->Result.Name == engine::AssignOperator
          : Call.takesSelf() && (Copies || Parameters.empty());
  return IsSpecial &&
         isBoundStruct(Ctx, Call.Names->lookup(Name).Type, Name) == true;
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
  return String && !interpret::isInInstance(Context) &&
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
  NewBind.At = toLocation(Input.String->getBeginLoc());
  NewBind.Class = NewBind.isGlobal() ? nullptr : Class;
  NewBind.HasKnownNamespace = Site.Namespace.has_value();
  NewBind.Namespace = Site.Namespace.value_or("");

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
    for (const script::Slot &Parameter : NewBind.Syntax->Parameters)
      if (!Parameter.Default.empty())
        Names.add(script::scopeOfValue(Parameter.Default));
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
  if (NewBind.Target) {
    readLayouts(Ctx, NewBind);
    readSizes(Ctx, NewBind);
  }
  if (NewBind.Target && NewBind.isLeftToWrite()) {
    Names.add(NewBind.Text.Value.trim());
    Names.addNamesFor(*NewBind.Target->Type);
    for (const CppParameter &Parameter : NewBind.Target->Parameters)
      Names.addNamesFor(*Parameter.Type);
  }
  NewBind.RepeatsEngineMember = repeatsEngineMember(Ctx, NewBind);
  return NewBind;
}

/// The T of `ValueClass<T>(...)`, or of an argument `T::StaticStruct()`.
static const CppType *readRegisteredType(ReadContext &Ctx,
                                         const StringCall &Input) {
  const TemplateArgumentList *Arguments =
      Input.Callee.getTemplateSpecializationArgs();
  if (Arguments && Arguments->size() > 0 &&
      Arguments->get(0).getKind() == TemplateArgument::Type) {
    QualType Type = Arguments->get(0).getAsType();
    return Ctx.Types.readIfSound(Type) ? Ctx.Types.examine(Type) : nullptr;
  }
  for (const GivenArgument &Given : Input.Rest) {
    const Expr *Argument = Given.Source;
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
    if (!Input.Text && &Given == Input.Rest.begin() &&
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

static void readValueClass(const StringCall &Input, Registration &Entry) {
  if (Input.Rest.empty())
    return;
  const QualType Type = Input.Rest.front().Source->getType();
  if (Type->isPointerType())
    Entry.IsForReflectedStructs =
        !Input.Text &&
        classNameOf(Type->getPointeeType()) == engine::ScriptStructClassName;
  else if (Type->isIntegerType() && !Type->isBooleanType() &&
           !Input.Callee.isTemplateInstantiation())
    Entry.GivenSize = Input.Rest.front().Known.integer();
}

/// Whether the name is computed, and a UClass or the like is at hand for that.
static bool isForReflectedTypes(const StringCall &Input) {
  auto IsDescription = [](const Stmt &Part) {
    const auto *Value = dyn_cast<Expr>(&Part);
    return Value && Value->getType()->isPointerType() &&
           is_contained(engine::ReflectionClassNames,
                        classNameOf(Value->getType()->getPointeeType()));
  };
  return !Input.Text &&
         (Input.Rest.empty() ? holds(*Input.String, IsDescription)
                             : IsDescription(*Input.Rest.front().Source));
}

const BoundClass *addClass(ReadContext &Ctx, const StringCall &Input,
                           const engine::ClassFunction &Function,
                           const CallSite &Site, const TypeFlags &Flags) {
  BoundClass *Class = Ctx.Model.make(BoundClass());
  Class->Name = Input.Text;
  Class->IsExisting = !Function.Registers;
  Class->IsEnum = Function.Registers == Registration::Enum;
  Class->Namespace = Site.Namespace.value_or("");
  Class->HasKnownNamespace = Site.Namespace.has_value();
  if (!Function.Registers)
    return Class;
  Class->Type = readRegisteredType(Ctx, Input);

  Registration &Entry = Ctx.Model.Registrations.emplace_back();
  Entry.RegisteredAs = *Function.Registers;
  // In a namespace, the name is not the one that other binds use.
  Entry.Class = Site.Namespace == StringRef()
                    ? Class
                    : Ctx.Model.make(BoundClass{{}, Class->Type});
  Entry.When = Site.When;
  Entry.LocalName = Class->Namespace.empty() ? StringRef() : Class->baseName();
  Entry.Namespace = Class->Namespace;
  Entry.At = toLocation(Input.String->getBeginLoc());
  Entry.IsForReflectedTypes = isForReflectedTypes(Input);
  if (const TemplateArgumentList *Arguments =
          Input.Callee.getTemplateSpecializationArgs();
      Arguments && Class->Type && Site.When.Run->IsDirectDelegate)
    readSignatureTypes(Ctx, Arguments->get(0).getAsType(), Entry);
  Entry.Flags = Flags;
  if (Entry.RegisteredAs == Registration::Value)
    readValueClass(Input, Entry);
  if (Site.When.mayDependOnInstance()) {
    Entry.Flags = {};
    Entry.GivenSize.reset();
  }
  if (Entry.GivenSize && Class->Name && !Class->isTemplate())
    Entry.Namesake =
        ScriptNames(Ctx, Site.Context, {}).add(Class->Name.Value).Type;
  if (Entry.Namesake)
    Ctx.Types.measure(*Entry.Namesake);
  Entry.MayBeBoundStruct =
      Class->Type && Class->Type->NeedsDestructor &&
      isBoundStruct(Ctx, Class->Type, Class->Name.Value) != false;
  // A bind in another file may know the class only by its script name.
  if (const CppType *Type = Class->Type) {
    for (const CppType *Base : Type->Bases)
      Ctx.Layouts.noteOffset(*Type, *Base);
    Ctx.Layouts.noteFields(*Type);
  }
  return Class;
}

} // namespace bindcheck
