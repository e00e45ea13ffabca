#include "read/binds/CallWalker.h"
#include "base/Assert.h"
#include "engine/Types.h"
#include "engine/Values.h"
#include "read/binds/Expressions.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace bindcheck {

/// An instance belongs where its template does, whenever it was made.
static bool isPrecompiled(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return (Pattern ? *Pattern : Function).isFromASTFile();
}

/// Whether a function that is defined elsewhere has the shape of a helper that
/// registers types: `void RegisterCoinTypes()`, or one with only a binder.
static bool mayRegisterTypes(const FunctionDecl &Function) {
  const QualType Result = Function.getReturnType();
  return !Function.isCXXInstanceMember() && Function.getBuiltinID() == 0 &&
         identifierOf(dyn_cast<CXXRecordDecl>(Function.getDeclContext())) !=
             engine::NativeFormClassName &&
         (Result->isVoidType() || isBinder(Result)) &&
         all_of(Function.parameters(), [](const ParmVarDecl *Parameter) {
           return isBinder(Parameter->getType());
         });
}

void CallWalker::noteBindingCode() {
  ++BindingCodeCount;
  ++EventCount;
  for (; NotedCallers < CallStack.size(); ++NotedCallers)
    FunctionsWithBinds.insert(CallStack[NotedCallers]);
}

KnownValue CallWalker::giveUp() {
  Ctx.giveUp(Site.When.Run->At);
  return {};
}

void CallWalker::noteOverrides(ArrayRef<const FunctionDecl *> Functions) {
  SmallVector<const CXXMethodDecl *> Worklist;
  for (const FunctionDecl *Function : Functions)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function))
      append_range(Worklist, Method->getCanonicalDecl()->overridden_methods());
  while (!Worklist.empty())
    if (const CXXMethodDecl *Next = Worklist.pop_back_val();
        OverriddenMethods.insert(Next).second)
      append_range(Worklist, Next->overridden_methods());
}

KnownValue CallWalker::callMethod(const CXXMethodDecl &Method,
                                  const CallExpr &Call, const Expr *Object,
                                  ArrayRef<const Expr *> Arguments) {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  if (!Object || !Method.isVirtual() || (Member && Member->hasQualifier()))
    return callWith(Method, Arguments);
  if (const CXXMethodDecl *Exact =
          Method.getDevirtualizedMethod(Object, /*IsAppleKext=*/false))
    return callWith(*Exact, Arguments);
  if (OverriddenMethods.contains(Method.getCanonicalDecl()))
    return callUnknown(Arguments);
  // An override in another file may return something else.
  if (Bind *Returned = callWith(Method, Arguments).as<Bind>())
    Returned->doubtMetadata();
  return {};
}

KnownValue CallWalker::callUnknown(ArrayRef<const Expr *> Arguments) {
  for (const Expr *Argument : Arguments)
    if (Bind *Call = visit(Argument).as<Bind>())
      Call->doubtMetadata();
  noteUnreadCode();
  return {};
}

void CallWalker::noteUnreadCode() {
  ++UnreadCallCount;
  for (Bind *Call : LastBinds)
    Call->doubtMetadata();
}

bool CallWalker::mayGiveText(const FunctionDecl &Function) {
  // A string that a method of an engine class returns is treated as computed,
  // which it nearly always is. So is any wide one from the engine.
  const QualType Type = Function.getReturnType().getNonReferenceType();
  if (KnownValues::mayBeText(Type))
    return !Function.isCXXInstanceMember() ||
           Index.isWorthReading(Function.getLocation());
  return isString(Type) && !isPrecompiled(Function) &&
         Index.isWorthReading(Function.getLocation());
}

KnownValue CallWalker::callWith(const FunctionDecl &Callee,
                                ArrayRef<const Expr *> Arguments) {
  SmallVector<KnownValue, 4> Values;
  bool GivesWork = false;
  llvm::SaveAndRestore Scope(Site.Namespace);
  for (const Expr *Argument : Arguments) {
    // In `AddCount(FNamespace("Audio"))`, the namespace is open for the call.
    if (classNameOf(Argument->getType()) == engine::NamespaceClassName &&
        !namedBy(Argument->IgnoreParenImpCasts()))
      Site.Namespace = std::nullopt;
    const KnownValue Value = Values.emplace_back(visit(Argument));
    if (Value.text() && Callee.getReturnType()->isIntegralOrEnumerationType() &&
        !isa<StringLiteral>(unwrap(Argument)))
      noteTextTest(Argument->getEndLoc());
    GivesWork |=
        Value.Class || Value.as<Bind>() ||
        (ThisRun.IsFBind && (closureOf(Argument) || Value.holdsCode() ||
                             Argument->getType()->isFunctionPointerType()));
  }

  const FunctionDecl *Definition = Callee.getDefinition();
  if (Definition && !Ctx.Own.bodyOf(*Definition))
    return {};
  if (!Definition) {
    for (KnownValue Value : Values)
      if (Bind *Call = Value.as<Bind>())
        Call->doubtMetadata();
    if (!isa<CXXMethodDecl>(Callee))
      noteUnreadCode();
    if (mayRegisterTypes(Callee) && !isSystem(Callee))
      ThisRun.UnreadHelperSequence =
          std::min(ThisRun.UnreadHelperSequence, ++EventCount);
    return {};
  }
  const bool MayGiveText = mayGiveText(*Definition);
  GivesWork |= ThisRun.IsFBind && MayGiveText;
  if (!GivesWork && !ThisRun.IsFBind &&
      !Index.isWorthReading(Definition->getEndLoc()))
    return {};
  const KnownValue Result = call(*Definition, Arguments, Values);
  return MayGiveText || !Result.text() ? Result : KnownValue();
}

bool CallWalker::isSystem(const FunctionDecl &Function) const {
  return Ctx.SM.isInSystemHeader(Function.getLocation());
}

static size_t hashOf(KnownValue Value) {
  size_t Hash = llvm::hash_value(Value.Data.getOpaqueValue());
  if (Value.text())
    Hash = hashOf(Value.text());
  else if (const auto *Flags = Value.as<const TypeFlags>())
    Hash =
        llvm::hash_combine(Flags->IsPod, Flags->IsTemplate, Flags->Alignment);
  // Two binders for one class are as good as one.
  const BoundClass *Class = Value.Class;
  return Class ? size_t(llvm::hash_combine(Hash, Class->Name.Value, Class->Type,
                                           Class->IsExisting, Class->Namespace))
               : Hash;
}

size_t CallWalker::keyOf(const FunctionDecl &Function,
                         ArrayRef<const Expr *> Arguments,
                         ArrayRef<KnownValue> Values) const {
  size_t Key = llvm::hash_combine(&Function, Site.knownNamespace());
  for (KnownValue Value : Values)
    Key = llvm::hash_combine(Key, hashOf(Value));
  for (const Expr *Argument : Arguments) {
    Expr::EvalResult Constant;
    const bool IsConstant =
        Argument->getType()->isIntegralOrEnumerationType() &&
        !Argument->isValueDependent() &&
        Argument->EvaluateAsInt(Constant, Ctx.AST);
    Key = llvm::hash_combine(
        Key, IsConstant ? Constant.Val.getInt().tryExtValue() : std::nullopt,
        isa<CXXNullPtrLiteralExpr>(Argument->IgnoreParenImpCasts()));
  }
  if (const auto *Closure = dyn_cast<CXXRecordDecl>(Function.getParent());
      Closure && Closure->isLambda())
    for (const LambdaCapture &Capture : Closure->captures())
      if (const auto *Variable =
              Capture.capturesVariable()
                  ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                  : nullptr)
        Key = llvm::hash_combine(Key, hashOf(Variables.peek(*Variable)));
  // DenseMap reserves the two highest keys.
  return Key >> 1;
}

KnownValue CallWalker::repeat(const Walk &Earlier) {
  ++EventCount;
  if (Earlier.Binds || Earlier.CallsUnreadCode)
    noteUnreadCode();
  if (Earlier.Binds) {
    noteBindingCode();
    LastBinds.clear();
  }
  return Earlier.Result.as<Bind>() ? KnownValue() : Earlier.Result;
}

/// Whether the result may be a binder, or something else of the binder's.
static bool mayGiveBinder(const FunctionDecl &Function) {
  const QualType Type = Function.getReturnType().getNonReferenceType();
  return identifierOf(
             Type->getPointeeOrArrayElementType()->getAsCXXRecordDecl())
      .contains(engine::BindWord);
}

KnownValue CallWalker::call(const FunctionDecl &Callee,
                            ArrayRef<const Expr *> Arguments,
                            ArrayRef<KnownValue> Values) {
  constexpr unsigned MaxEqualWalks = 2;
  // Only helpers that give each other ever new arguments get this far.
  constexpr unsigned MaxRepeatedCalls = 100000;
  const FunctionDecl *Function = Callee.getDefinition();
  if (!Function ||
      (!Site.When.Run->Macro && isSystem(*Function) &&
       none_of(Values, [](KnownValue Value) { return Value.Class; })))
    return {};
  if (Running.contains(Function)) {
    ++RecursionCount;
    return {};
  }

  const bool HasKnownArgument =
      any_of(Values, [](KnownValue Value) { return static_cast<bool>(Value); });
  // With other arguments, a function may hand on another value, or call other
  // code.
  const bool IsAlwaysAlike =
      !HasKnownArgument ||
      !(any_of(Values, std::mem_fn(&KnownValue::holdsCode)) ||
        mayGiveText(*Function) || mayGiveBinder(*Function));
  auto &Cache = FunctionsWithoutBinds[ThisRun.IsFBind][HasKnownArgument];
  if (auto Earlier = Cache.find(Function);
      IsAlwaysAlike && Earlier != Cache.end()) {
    if (Earlier->second)
      noteUnreadCode();
    return {};
  }

  std::optional<size_t> Key;
  if (VisitedCode.contains(Function)) {
    Key = keyOf(*Function, Arguments, Values);
    const Walk Earlier = ThisRun.Walks.lookup(*Key);
    if (Earlier.Count == MaxEqualWalks)
      return repeat(Earlier);
    if (++ThisRun.RepeatedCalls > MaxRepeatedCalls)
      return giveUp();
  }
  for (auto [Parameter, Argument] : zip(Function->parameters(), Values))
    Variables.set(*Parameter, Argument);
  const unsigned EventsBefore = EventCount;
  const unsigned UnreadCallsBefore = UnreadCallCount;
  const unsigned BindingCodeBefore = BindingCodeCount;
  const unsigned RecursionsBefore = RecursionCount;
  const KnownValue Result = enter(*Function, Arguments);
  const bool CallsUnreadCode = UnreadCallCount != UnreadCallsBefore;
  if (IsAlwaysAlike && EventCount == EventsBefore && !Result) {
    Cache[Function] = CallsUnreadCode;
    if (RecursionCount != RecursionsBefore)
      RecursiveFunctions.push_back(Function);
  } else if (Key) {
    Walk &Entry = ThisRun.Walks[*Key];
    Entry = {Entry.Count + 1, BindingCodeCount != BindingCodeBefore,
             CallsUnreadCode, Result};
  }
  return Result;
}

KnownValue CallWalker::enter(const FunctionDecl &Function,
                             ArrayRef<const Expr *> Arguments) {
  VisitedCode.insert(&Function);
  if (Function.isDependentContext())
    return {};
  CallStack.push_back(&Function);
  Running.insert(&Function);
  const size_t RecursiveBefore = RecursiveFunctions.size();
  KnownValue Result = visitBody(Function, Arguments);
  BINDCHECK_ASSERT(CallStack.back() == &Function, "calls must nest");
  while (NotedCallers == CallStack.size() &&
         RecursiveFunctions.size() > RecursiveBefore) {
    const FunctionDecl *Caller = RecursiveFunctions.pop_back_val();
    for (auto &Caches : FunctionsWithoutBinds)
      for (auto &Cache : Caches)
        Cache.erase(Caller);
  }
  Running.erase(&Function);
  CallStack.pop_back();
  NotedCallers = std::min(NotedCallers, CallStack.size());
  return Result;
}

} // namespace bindcheck
