#include "read/binds/CallWalker.h"
#include "base/Assert.h"
#include "engine/Types.h"
#include "read/binds/Expressions.h"

using namespace clang;

namespace bindcheck {

static bool lacksMetadataFlag(const Bind *Last) {
  return Last->TakesMetadata == Bind::Metadata::No && Last->Target &&
         any_of(Last->Target->Parameters, [](const CppParameter &Param) {
           return engine::isMetadata(*Param.Type);
         });
}

/// An instance belongs where its template does, whenever it was made.
static bool isPrecompiled(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return (Pattern ? *Pattern : Function).isFromASTFile();
}

bool CallWalker::mayHaveSkippedMetadataFlag() const {
  return llvm::any_of(BindsBeforeSkippedCode, lacksMetadataFlag);
}

void CallWalker::noteBindingCode() {
  for (const Decl *Caller : CallStack)
    if (const auto *Function = dyn_cast<FunctionDecl>(Caller))
      FunctionsWithBinds.insert(Function);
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

const FunctionDecl *CallWalker::dispatch(const CXXMethodDecl &Method,
                                         const CallExpr &Call,
                                         const Expr *Object) const {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  if (!Object || !OverriddenMethods.contains(Method.getCanonicalDecl()) ||
      (Member && Member->hasQualifier()))
    return &Method;
  return Method.getDevirtualizedMethod(Object, /*IsAppleKext=*/false);
}

KnownValue CallWalker::callUnknown(ArrayRef<const Expr *> Arguments) {
  for (const Expr *Argument : Arguments)
    visit(Argument);
  noteUnreadCode();
  return {};
}

void CallWalker::noteUnreadCode() {
  ++UnreadCallCount;
  for (Bind *Call : LastBinds)
    if (Call->TakesMetadata == Bind::Metadata::No)
      Call->TakesMetadata = Bind::Metadata::Unknown;
}

KnownValue CallWalker::callWith(const FunctionDecl &Callee,
                                ArrayRef<const Expr *> Arguments) {
  SmallVector<KnownValue, 4> Values;
  bool GivesWork = false;
  for (const Expr *Argument : Arguments) {
    Values.push_back(visit(Argument));
    GivesWork |= Values.back().Class ||
                 (IsInFBind && (closureOf(Argument) ||
                                Argument->getType()->isFunctionPointerType()));
  }

  const FunctionDecl *Definition = Callee.getDefinition();
  if (!Definition) {
    if (!isa<CXXMethodDecl>(Callee))
      noteUnreadCode();
    return {};
  }
  // A string that a method of an engine class returns is treated as computed,
  // which it nearly always is, as with `TCHAR_TO_ANSI`.
  const bool MayGiveText =
      KnownValues::mayBeText(Definition->getReturnType()) &&
      (!Definition->isCXXInstanceMember() ||
       Index.isWorthReading(Definition->getLocation()));
  GivesWork |= IsInFBind && MayGiveText;
  // Outside an FBind, and into a precompiled header, a call is followed only
  // where there is some sign of binds.
  if (!GivesWork && (isPrecompiled(*Definition) || !IsInFBind) &&
      !Index.isWorthReading(Definition->getEndLoc()))
    return {};
  if (Definition->hasSkippedBody() && !isSystem(*Definition))
    copy_if(LastBinds, std::back_inserter(BindsBeforeSkippedCode),
            lacksMetadataFlag);
  KnownValue Result = call(*Definition, Arguments, Values);
  if (!MayGiveText)
    Result.Text = nullptr;
  return Result;
}

bool CallWalker::isSystem(const FunctionDecl &Function) const {
  return Ctx.SM.isInSystemHeader(Function.getLocation());
}

KnownValue CallWalker::call(const FunctionDecl &Callee,
                            ArrayRef<const Expr *> Arguments,
                            ArrayRef<KnownValue> Values) {
  constexpr unsigned MaxRepeatedCalls = 100000;
  const FunctionDecl *Function = Callee.getDefinition();
  if (!Function || is_contained(CallStack, Function) ||
      (!Site.When.Run->Macro && isSystem(*Function) &&
       none_of(Values, [](KnownValue Value) { return Value.Class; })))
    return {};
  auto &Cache = FunctionsWithoutBinds[IsInFBind][any_of(
      Values, [](KnownValue Value) { return static_cast<bool>(Value); })];
  if (auto Earlier = Cache.find(Function); Earlier != Cache.end()) {
    if (Earlier->second)
      noteUnreadCode();
    return {};
  }
  if (VisitedCode.contains(Function) && ++RepeatedCalls > MaxRepeatedCalls)
    return giveUp();
  for (auto [Parameter, Argument] : zip(Function->parameters(), Values))
    Variables.set(*Parameter, Argument);
  const unsigned EventsBefore = EventCount;
  const unsigned UnreadCallsBefore = UnreadCallCount;
  const KnownValue Result = enter(*Function, Arguments);
  if (EventCount == EventsBefore && !Result)
    Cache[Function] = UnreadCallCount != UnreadCallsBefore;
  return Result;
}

KnownValue CallWalker::enter(const FunctionDecl &Function,
                             ArrayRef<const Expr *> Arguments) {
  VisitedCode.insert(&Function);
  if (Function.isDependentContext())
    return {};
  CallStack.push_back(&Function);
  KnownValue Result = visitBody(Function, Arguments);
  BINDCHECK_ASSERT(CallStack.back() == &Function, "calls must nest");
  CallStack.pop_back();
  return Result;
}

} // namespace bindcheck
