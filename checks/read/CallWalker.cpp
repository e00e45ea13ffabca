#include "read/CallWalker.h"
#include "read/Expressions.h"
#include "script/EngineTypes.h"

using namespace clang;

namespace bindcheck {

static bool lacksMetadataFlag(const Bind *Last) {
  return Last->TakesMetadata == Bind::Metadata::No && Last->Target &&
         any_of(Last->Target->Parameters, [](const CppParameter &Each) {
           return script::isMetadata(*Each.Type);
         });
}

Value CallWalker::giveUp() {
  U.giveUp(Site.When.Run->At);
  return {};
}

void CallWalker::noteOverrides(ArrayRef<const FunctionDecl *> Functions) {
  SmallVector<const CXXMethodDecl *> Pending;
  for (const FunctionDecl *Each : Functions)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Each))
      append_range(Pending, Method->getCanonicalDecl()->overridden_methods());
  while (!Pending.empty())
    if (const CXXMethodDecl *Next = Pending.pop_back_val();
        Overridden.insert(Next).second)
      append_range(Pending, Next->overridden_methods());
}

const FunctionDecl *CallWalker::dispatch(const CXXMethodDecl &Method,
                                         const CallExpr &Call,
                                         const Expr *Object) const {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  if (!Object || !Overridden.contains(Method.getCanonicalDecl()) ||
      (Member && Member->hasQualifier()))
    return &Method;
  return Method.getDevirtualizedMethod(Object, /*IsAppleKext=*/false);
}

Value CallWalker::callUnknown(ArrayRef<const Expr *> Arguments) {
  for (const Expr *Each : Arguments)
    visit(Each);
  doubtMetadata();
  return {};
}

void CallWalker::doubtMetadata() {
  ++Doubts;
  for (Bind *Each : LastBinds)
    if (Each->TakesMetadata == Bind::Metadata::No)
      Each->TakesMetadata = Bind::Metadata::Unknown;
}

Value CallWalker::callWith(const FunctionDecl &Callee,
                           ArrayRef<const Expr *> Arguments) {
  SmallVector<Value, 4> Values;
  bool GivesWork = false;
  for (const Expr *Each : Arguments) {
    Values.push_back(visit(Each));
    GivesWork |= Values.back().Class ||
                 (IsInFBind && (closureOf(Each) ||
                                Each->getType()->isFunctionPointerType()));
  }

  const FunctionDecl *Definition = Callee.getDefinition();
  if (!Definition) {
    if (!isa<CXXMethodDecl>(Callee))
      doubtMetadata();
    return {};
  }
  // A string that an engine's object hands out is nearly always computed.
  // Taking it so everywhere spares a second parse for each `TCHAR_TO_ANSI`.
  const bool MayGiveText =
      KnownValues::mayBeText(Definition->getReturnType()) &&
      (!Definition->isCXXInstanceMember() ||
       Index.isWorthReading(Definition->getLocation()));
  if (Definition->hasSkippedBody() && !isSystem(*Definition)) {
    RanSkippedCode |= IsInFBind;
    NeedsSkippedCode |=
        GivesWork ||
        (IsInFBind && (MayGiveText || any_of(LastBinds, lacksMetadataFlag)));
  }
  // Outside an FBind, and into a precompiled header, a call is followed only
  // where there is some sign of binds.
  if (!GivesWork && (Definition->isFromASTFile() || !IsInFBind) &&
      !Index.isWorthReading(Definition->getEndLoc()))
    return {};
  Value Result = call(*Definition, Arguments, Values);
  if (!MayGiveText)
    Result.Text = nullptr;
  return Result;
}

bool CallWalker::isSystem(const FunctionDecl &Function) const {
  return U.SM.isInSystemHeader(Function.getLocation());
}

Value CallWalker::call(const FunctionDecl &Callee,
                       ArrayRef<const Expr *> Arguments,
                       ArrayRef<Value> Values) {
  constexpr unsigned MaxRepeatedCalls = 100000;
  const FunctionDecl *Function = Callee.getDefinition();
  if (!Function || is_contained(Active, Function) ||
      (!Site.When.Run->Macro && isSystem(*Function) &&
       none_of(Values, [](Value Each) { return Each.Class; })))
    return {};
  auto &Known = Barren[IsInFBind][any_of(
      Values, [](Value Each) { return static_cast<bool>(Each); })];
  if (auto Earlier = Known.find(Function); Earlier != Known.end()) {
    if (Earlier->second)
      doubtMetadata();
    return {};
  }
  if (Reached.contains(Function) && ++RepeatedCalls > MaxRepeatedCalls)
    return giveUp();
  for (auto [Parameter, Given] : zip(Function->parameters(), Values))
    Variables.set(*Parameter, Given);
  const unsigned EventsBefore = Events;
  const unsigned DoubtsBefore = Doubts;
  const Value Result = enter(*Function, Arguments);
  if (Events == EventsBefore && !Result)
    Known[Function] = Doubts != DoubtsBefore;
  return Result;
}

Value CallWalker::enter(const FunctionDecl &Function,
                        ArrayRef<const Expr *> Arguments) {
  Reached.insert(&Function);
  if (Function.isDependentContext())
    return {};
  Active.push_back(&Function);
  Value Result = visitBody(Function, Arguments);
  Active.pop_back();
  return Result;
}

} // namespace bindcheck
