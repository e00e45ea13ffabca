#include "read/binds/BinderModel.h"
#include "base/Assert.h"
#include "engine/Editor.h"
#include "engine/StaticJit.h"
#include "read/binds/BuiltText.h"
#include "read/binds/Conditions.h"
#include "read/binds/Expressions.h"
#include "read/binds/LibraryModel.h"
#include "read/binds/Siblings.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace bindcheck {

using interpret::Cell;
using interpret::Path;
using interpret::Store;
using interpret::Unread;

// What is known of a call.

/// An expression that reads nothing local means the same in every call.
uint32_t BinderModel::trustedSince(const Expr *Source) const {
  const uint32_t Time = Machine.path() ? Machine.path()->TrustedSince : 0;
  return Time > 0 && Source && !holds(*Source, interpret::isLocal) ? 0 : Time;
}

interpret::Value BinderModel::valueOf(const CallArgument &Given) const {
  const Value Known = Given.value();
  return Known.Birth >= trustedSince(Given.Source) ? Known : Value();
}

/// A literal is read whatever class of string the fork converts it to.
static interpret::Value textOf(const interpret::CallArgument &Given) {
  const auto *String = dyn_cast<StringLiteral>(unwrap(Given.Source));
  return String ? interpret::Value::ofLiteral(*String) : Given.value();
}

/// Nothing unless the string is known in full.
Literal BinderModel::nameOf(const CallArgument &Given) {
  const Literal Name = readText(Ctx, textOf(Given), trustedSince(Given.Source));
  return script::hasGap(Name.Value) ? Literal() : Name;
}

/// The position of the string differs between versions of the fork, so it is
/// found by its type.
static ArrayRef<interpret::CallArgument>
argumentsFromString(const interpret::Call &Made) {
  const auto Rest = Made.Arguments.drop_until(
      [](const auto &Given) { return isString(Given.Source->getType()); });
  return Rest.empty() ? Made.Arguments : Rest;
}

StringCall BinderModel::readStringCall(const Call &Made,
                                       ArrayRef<CallArgument> From,
                                       Literal Text) const {
  StringCall Result{*Made.Callee, From.front().Source, Text, {}};
  for (const CallArgument &Given : From.drop_front())
    Result.Rest.push_back({Given.Source, valueOf(Given)});
  return Result;
}

TypeFlags BinderModel::readFlags(const CallArgument &Given) {
  Cell *Object = Given.Given.cell();
  if (!Object)
    return {};
  TypeFlags Flags{false, false, TypeFlags::DefaultAlignment};
  for (const FieldDecl *Field :
       Given.Source->getType()->getAsCXXRecordDecl()->fields()) {
    const Value Known = valueOf(
        {Given.Source, Value::ofAddress(Memory.member(*Object, *Field))});
    const StringRef Name = identifierOf(Field);
    if (Name == engine::PodFlag)
      Flags.IsPod = Known.truth();
    else if (Name == engine::TemplateFlag)
      Flags.IsTemplate = Known.truth();
    else if (Name == engine::AlignmentFlag)
      Flags.Alignment = Known.integer();
    else if (Name == engine::ExtraFlags && Known.truth() != false &&
             Flags.IsPod == false)
      Flags.IsPod.reset();
  }
  return Flags;
}

/// A fork may keep the binder's functions in a base class.
const BoundClass *BinderModel::classOf(Value Binder) const {
  for (const Cell *Object = Binder.cell(); Object;
       Object = Object->isBase() ? Object->Whole : nullptr)
    if (const auto *Held = Object->read().as<ClassToken>())
      return Object->read().Birth >= trustedSince() ? Held->Class : nullptr;
  return nullptr;
}

const Branch *BinderModel::branchOf(const Path *Where) {
  using namespace interpret;
  SmallVector<const Path *> Unseen;
  for (; Where && !Branches.count(Where); Where = Where->Parent)
    Unseen.push_back(Where);
  const Branch *Result = Branches.lookup(Where);
  for (const Path *Inner : llvm::reverse(Unseen))
    Result = Branches[Inner] = Ctx.Model.make(
        Branch{Result, (Inner->Doubts & OnHistory) != 0,
               (Inner->AllDoubts & (OnCaller | OnInstance | OnOrder)) != 0,
               (Inner->AllDoubts & OnInstance) != 0});
  return Result;
}

/// Gives the present call its place in the sequence.
CallSite BinderModel::nextSite() {
  Machine.noteProgress();
  CallSite Site{{Run.Facts, ++Unit.LastSequence, branchOf(Machine.path())},
                &Machine.context(),
                std::nullopt};
  if (const auto *Open = Run.Namespace->read().as<NamespaceToken>();
      Open && !Unit.MayLackNamespace)
    Site.Namespace = Open->Name;
  return Site;
}

unsigned BinderModel::doubtsAbout(const Expr &Condition) {
  return findDoubts(Condition, Machine);
}

// Calls.

bool BinderModel::call(const Call &Made) {
  const BinderRole Role = Unit.Api.roleOf(*Made.Callee);
  // A function whose address was handed on is run with no arguments.
  if (Made.Arguments.size() < Made.Callee->getNumParams() && !Made.Site)
    return Role != BinderRole::None;
  noteTypeEntry(Made);
  if (Role != BinderRole::None) {
    // A constant's effects belong to its own root.
    if (!Machine.isFolding() || Role < BinderRole::AddBind)
      callBinder(Made, Role);
    return true;
  }
  if (Made.Arguments.size() > 0 && Made.Site &&
      identifierOf(Made.Callee) == engine::ThunkFunction) {
    Memory.write(Made.Result, Made.Arguments.front().value());
    return true;
  }
  return callEnum(Made) || callLibrary(Machine, Made);
}

void BinderModel::callBinder(const Call &Made, BinderRole Role) {
  const Call WithoutObject{
      Made.Callee, Made.Site, {}, Made.Arguments, Made.Result};
  switch (Role) {
  case BinderRole::None:
    BINDCHECK_ASSERT(false, "only the binder's functions come here");
    return;
  case BinderRole::Harmless:
    return Machine.callUnread(WithoutObject, Unread::Foreign);
  case BinderRole::Copy:
    // The binder that is assigned to could be any that was exposed.
    if (!Made.Self.cell())
      Memory.forgetExposed(
          [](const Cell &Exposed) { return Exposed.read().as<ClassToken>(); });
    Memory.write(Made.Self, Made.Arguments.front().value());
    if (!isa<CXXConstructorDecl>(Made.Callee))
      Memory.write(Made.Result, Made.Self);
    return;
  case BinderRole::AddBind:
    return addBind(Made);
  case BinderRole::NameClass:
    return nameClass(Made);
  case BinderRole::StartRun:
    return startBindObject(Made);
  case BinderRole::OpenNamespace:
    return setNamespace(Made.Self.cell(),
                        Made.Arguments.empty()
                            ? Value()
                            : valueOf(argumentsFromString(Made).front()));
  case BinderRole::CloseNamespace:
    // If the object is known, noteDestroyed follows.
  case BinderRole::SetNamespace:
    return setNamespace(nullptr, {});
  case BinderRole::FlagLastBind:
    return flagMetadata(Run.LastBind->read());
  case BinderRole::MarkLastBind:
    return markBind(Made, Run.LastBind->read());
  case BinderRole::ModifyHandle:
    return modifyHandle(Made);
  case BinderRole::AddExemptBind:
    return Memory.write(*Run.LastBind, {});
  case BinderRole::AddRawType:
    addRawType(Made);
    return Machine.callUnread(WithoutObject, Unread::Foreign);
  case BinderRole::NotUnderstood:
    Ctx.Model.NotUnderstood.push_back(toLocation(Made.Site->getExprLoc()));
    return Machine.callUnread(WithoutObject, Unread::Skipped);
  }
}

void BinderModel::addBind(const Call &Made) {
  const engine::BindFunction &Function =
      *findNamed(engine::BindFunctions, Made.Callee->getName());
  ArrayRef<CallArgument> Arguments = argumentsFromString(Made);
  const CallSite Site = nextSite();
  const BoundClass *Class = classOf(Made.Self);
  if (Function.MayNameClass && Arguments.size() > 1 &&
      isString(Arguments[1].Source->getType())) {
    Class = addClass(Ctx,
                     readStringCall(Made, Arguments, nameOf(Arguments.front())),
                     {"", std::nullopt}, Site, {});
    Arguments = Arguments.drop_front();
  }
  const Literal Text = readText(Ctx, textOf(Arguments.front()),
                                trustedSince(Arguments.front().Source));
  const StringCall Input = readStringCall(Made, Arguments, Text);
  Bind &NewBind = bindcheck::addBind(Ctx, Input, Function, Class, Site);
  if (NewBind.Text) {
    TextUse Use{nullptr, Input.String, variableNamed(*unwrap(Input.String)),
                Made.Site, Site.Context};
    if (interpret::isInInstance(Site.Context))
      Use.Callers = ArrayRef<const DeclContext *>(Machine.callerContexts())
                        .copy(Ctx.Model.Arena);
    Ctx.Source.noteDeclaration(NewBind.Text, Use);
  }
  readPackaging(NewBind, Made, Input.Rest);

  const Value Handle = makeToken<BindToken>(
      Memory, Site.When.Sequence, &NewBind, decltype(BindToken::Candidates)());
  const QualType Result = Made.Callee->getReturnType();
  // Where there is a handle, only that can ask for the metadata.
  const bool HasHandle = classNameOf(Result) == engine::BoundFunctionClassName;
  Memory.write(*Run.LastBind, HasHandle ? Value() : Handle);
  if (HasHandle)
    Memory.write(Made.Result, Handle);
  else if (isBinder(Result))
    Memory.write(Made.Result,
                 Result->isRecordType() ? Store::load(Made.Self) : Made.Self);
}

void BinderModel::nameClass(const Call &Made) {
  const ArrayRef<CallArgument> Arguments = argumentsFromString(Made);
  const CallArgument &Name = Arguments.front();
  TypeFlags Flags;
  for (const CallArgument &Given : Arguments)
    if (classNameOf(Given.Source->getType()) == engine::FlagsClassName)
      Flags = readFlags(Given);
  const BoundClass *Class =
      addClass(Ctx, readStringCall(Made, Arguments, nameOf(Name)),
               *findNamed(engine::ClassFunctions, Made.Callee->getName()),
               nextSite(), Flags);

  // Two binders for one class are as good as one.
  const size_t Hash =
      llvm::hash_combine(Class->Name.Value, Class->Type, Class->IsExisting,
                         Class->Namespace, Class->HasKnownNamespace);
  const uint32_t Birth = Class->Name && holds(*Name.Source, interpret::isLocal)
                             ? Name.value().Birth
                             : Machine.now();
  const Value Binder = makeToken<ClassToken>(Memory, Hash, Class).bornAt(Birth);
  Memory.write(Made.Result, Made.Callee->getReturnType()->isRecordType()
                                ? Binder
                                : Value::ofAddress(Memory.create(Binder)));
}

/// The binder's own file makes such calls for the names that it is given.
void BinderModel::addRawType(const Call &Made) {
  using llvm::sys::path::stem;
  if (stem(Ctx.SM.getFilename(Ctx.SM.getExpansionLoc(
          Made.Site->getExprLoc()))) != stem(engine::BindsHeaderName))
    Ctx.Model.UnreadTypes.push_back(nameOf(Made.Arguments.front()).Value);
}

/// `Enum["Open"] = 1`. The forks differ in what they call those two classes.
bool BinderModel::callEnum(const Call &Made) {
  const Value Object = Store::load(Made.Self);
  const OverloadedOperatorKind Operator = Made.Callee->getOverloadedOperator();
  if (Operator == OO_Subscript && !Object.token() &&
      identifierOf(dyn_cast<CXXRecordDecl>(Made.Callee->getParent()))
          .starts_with(engine::EnumBinderPrefix))
    Ctx.Model.UnreadEnums.emplace_back();
  if (!Object.token() || Made.Arguments.size() != 1)
    return false;
  const CallArgument &Given = Made.Arguments.front();
  if (const auto *Held = Object.as<ClassToken>();
      Held && Held->Class->IsEnum && Operator == OO_Subscript) {
    const Literal Name = nameOf(Given);
    Memory.write(Made.Result,
                 makeToken<EnumeratorToken>(
                     Memory, llvm::hash_combine(Held->Hash, Name.Value),
                     Held->Class, Name));
    return true;
  }
  const auto *Enumerator = Object.as<EnumeratorToken>();
  if (!Enumerator || Operator != OO_Equal)
    return false;

  EnumValue &Entry = Ctx.Model.EnumValues.emplace_back();
  Entry.Enum = Enumerator->Enum;
  Entry.Name = Enumerator->Name;
  Entry.ValueAt = toLocation(Given.Source->getBeginLoc());
  if (const QualType Origin = Given.Source->IgnoreParenCasts()->getType();
      Origin->isEnumeralType())
    Entry.Origin = Ctx.Types.readIfSound(Origin);
  Entry.When = nextSite().When;
  // The binder converts it to an int32.
  if (const std::optional<int64_t> Number = valueOf(Given).integer();
      Number && !Entry.When.mayDependOnInstance())
    Entry.Value = llvm::SignExtend64<32>(*Number);
  if (Entry.Origin && Entry.Origin->is(CppType::Enum))
    noteSibling(
        Ctx,
        *cast<EnumDecl>(
            Given.Source->IgnoreParenCasts()->getType()->getAsTagDecl()),
        Entry);
  return true;
}

// Metadata.

/// For binds whose metadata something may have asked for.
static void doubtMetadata(interpret::Value Binds) {
  SmallVector<const BindToken *> Pending{Binds.as<BindToken>()};
  while (!Pending.empty()) {
    const BindToken *Last = Pending.pop_back_val();
    if (Last && Last->Only)
      Last->Only->doubtMetadata();
    else if (Last)
      append_range(Pending, std::exchange(Last->Candidates, {}));
  }
}

void BinderModel::doubtBinds(Value Binds) { doubtMetadata(Binds); }

void BinderModel::doubtLastBind() {
  doubtMetadata(Run.LastBind->read());
  Memory.write(*Run.LastBind, {});
}

/// Whether the present call is under no condition that \p Earlier is not under.
bool BinderModel::runsWhenever(const Bind &Earlier) {
  const Branch *Present = branchOf(Machine.path());
  const Branch *Around = Earlier.When.Condition;
  while (Around && Around != Present)
    Around = Around->Parent;
  return Around == Present;
}

void BinderModel::flagMetadata(Value Binds) {
  const auto *Last = Binds.as<BindToken>();
  if (Last && Last->Only && runsWhenever(*Last->Only))
    Last->Only->TakesMetadata = Bind::Metadata::Yes;
  else
    doubtMetadata(Binds);
}

/// `.NoDiscard()` or the like. If the handle is not known, its bind was doubted
/// when it was lost.
void BinderModel::modifyHandle(const Call &Made) {
  const StringRef Name = Made.Callee->getName();
  const Value Handle = Store::load(Made.Self);
  const QualType Result = Made.Callee->getReturnType();
  if (Result->isReferenceType() || Result->isRecordType())
    Memory.write(Made.Result, Result->isRecordType() ? Handle : Made.Self);
  if (Handle.isKnown() && is_contained(engine::MetadataFunctions, Name)) {
    flagMetadata(Handle);
  } else if (Name.starts_with(engine::MetadataModifierPrefix)) {
    doubtMetadata(Handle);
    Ctx.Model.NotUnderstood.push_back(toLocation(Made.Site->getExprLoc()));
  } else if (Name == engine::EditorOnlyModifier || engine::nativeFormOf(Name)) {
    markBind(Made, Handle);
  }
}

interpret::Value BinderModel::mergeTokens(Value A, Value B) {
  const decltype(BindToken::Candidates) Candidates{A.as<BindToken>(),
                                                   B.as<BindToken>()};
  if ((!Candidates[0] && A.isKnown()) || (!Candidates[1] && B.isKnown()))
    return {};
  return makeToken<BindToken>(Memory, llvm::hash_combine(A.hash(), B.hash()),
                              nullptr, Candidates);
}

// Namespaces.

/// \p Guard, if any, restores the one before.
void BinderModel::setNamespace(const Cell *Guard, Value Name) {
  if (Guard)
    OuterNamespaces.try_emplace(Guard, Run.Namespace->read());
  const std::optional<std::string> Text = spellText(Name);
  Memory.write(*Run.Namespace,
               Text ? makeToken<NamespaceToken>(
                          Memory, llvm::hash_value(StringRef(*Text)),
                          Ctx.Model.keep(*Text))
                    : Value());
}

void BinderModel::noteDestroyed(const Cell &Object) {
  if (auto Outer = OuterNamespaces.find(&Object);
      Outer != OuterNamespaces.end())
    Memory.write(*Run.Namespace, Outer->second);
}

/// Code that cannot be read may open or close a namespace in any object that
/// can hold one.
void BinderModel::noteHiddenNamespace(const Call &Made) {
  // A guard that is moved from no longer closes its namespace.
  for (const CallArgument &Given : Made.Arguments)
    if (auto Outer = OuterNamespaces.find(Given.Given.cell());
        Outer != OuterNamespaces.end() && Given.Source->isXValue())
      Outer->second = {};
  if (!Made.Callee)
    return;
  const auto *Method = dyn_cast<CXXMethodDecl>(Made.Callee);
  const QualType Result = Made.Callee->getReturnType();
  if (Method && Method->isInstance() && !Method->isConst() &&
      Unit.Api.mayHoldNamespace(Method->getParent()))
    setNamespace(isa<CXXDestructorDecl>(Method) ? nullptr : Made.Self.cell(),
                 {});
  else if (Unit.Api.mayHoldNamespace(
               Result->getPointeeOrArrayElementType()->getAsCXXRecordDecl()))
    setNamespace(&Made.Result, {});
}

// Code that cannot be read.

/// Whether a function has the shape of a helper that registers types:
/// `void RegisterCoinTypes()`, or one with only a binder.
static bool mayRegisterTypes(const FunctionDecl &Function) {
  const QualType Result = Function.getReturnType();
  return !Function.isCXXInstanceMember() &&
         (Result->isVoidType() || isBinder(Result)) &&
         all_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           return isBinder(Parameter->getType());
         });
}

void BinderModel::noteUnread(const Call &Made, Unread Reason) {
  if (Machine.isFolding())
    return;
  noteHiddenNamespace(Made);
  for (const CallArgument &Given : Made.Arguments)
    if (const auto *Held = Store::load(Given.Given).as<ClassToken>();
        Held && Held->Class->IsEnum && Held->Class->Name)
      Ctx.Model.UnreadEnums.push_back(Held->Class->Name.Value);
  // Own code may call an exposed function inside a namespace of its own.
  HasExposedBindsInNamespace |= HasExposedBinds && Reason == Unread::OutOfSight;
  if (Reason != Unread::Foreign || HasExposedBinds)
    doubtLastBind();
  Run.Facts->CallsOutOfSight |= Reason == Unread::OutOfSight;
  if (Reason == Unread::OutOfSight && Made.Callee &&
      mayRegisterTypes(*Made.Callee))
    Run.Facts->UnreadHelperSequence =
        std::min(Run.Facts->UnreadHelperSequence, Unit.LastSequence);
}

void BinderModel::noteExposed(Value Lost) {
  doubtMetadata(Lost);
  if (!Lost.code())
    return;
  const auto *Open = Run.Namespace->read().as<NamespaceToken>();
  HasExposedBinds = true;
  HasExposedBindsInNamespace |= !Open || !Open->Name.empty();
}

} // namespace bindcheck
