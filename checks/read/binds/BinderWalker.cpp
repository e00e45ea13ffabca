#include "read/binds/BinderWalker.h"
#include "read/binds/Mentions.h"

using namespace clang;

namespace bindcheck {

bool BinderWalker::isOfBinder(const FunctionDecl &Function) const {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Method &&
         is_contained(Binders, Method->getParent()->getCanonicalDecl());
}

bool BinderWalker::isInBinderCode() const {
  for (const DeclContext *Scope = Site.Context; Scope;
       Scope = Scope->getParent())
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
        Class && is_contained(Binders, Class->getCanonicalDecl()))
      return true;
  return false;
}

void BinderWalker::startEvent() {
  noteBindingCode();
  Site.When.Sequence = EventCount;
}

KnownText BinderWalker::visitString(const Expr *Argument) {
  // A literal is read whatever class of string the fork converts it to.
  if (const auto *String = dyn_cast<StringLiteral>(unwrap(Argument)))
    return String;
  return visit(Argument).text();
}

std::optional<KnownValue> BinderWalker::visitBinderCall(const CallExpr &Call,
                                                        const Expr *Object,
                                                        KnownValue Self) {
  const auto *Callee = dyn_cast<CXXMethodDecl>(Call.getDirectCallee());
  if (!Callee)
    return std::nullopt;
  if (isOfBinder(*Callee)) {
    const StringRef Name = Call.getNumArgs() > 0 ? identifierOf(Callee) : "";
    if (const auto *Function = findNamed(engine::BindFunctions, Name))
      return visitBind(Call, *Function, Self);
    if (const auto *Function = findNamed(engine::ClassFunctions, Name))
      return visitClass(Call, *Function);
    visitOtherMember(Call, Object);
    return KnownValue();
  }

  const OverloadedOperatorKind Operator = Callee->getOverloadedOperator();
  const VarDecl *Assigned = Operator == OO_Equal && Object
                                ? variableNamed(*Object->IgnoreParenImpCasts())
                                : nullptr;
  const bool IsEnum = Self.Class && Self.Class->IsEnum;
  const bool IsHandle =
      identifierOf(Callee->getParent()) == engine::BoundFunctionClassName ||
      is_contained(engine::MetadataFunctions, identifierOf(Callee));
  if (!IsEnum && !IsHandle)
    return std::nullopt;
  if (IsHandle && !Assigned) {
    visitModifier(Call, Self.as<Bind>());
    return isa<CXXConversionDecl>(Callee) ? KnownValue() : Self;
  }
  if (!isa<CXXOperatorCallExpr>(Call) || Call.getNumArgs() != 2)
    return std::nullopt;
  if (Assigned) {
    Variables.assign(*Assigned, visit(Call.getArg(1)));
  } else if (Operator == OO_Equal) {
    visitEnumValue(*Call.getArg(1), Self);
  } else if (Operator == OO_Subscript) {
    KnownValue Element = visit(Call.getArg(1));
    Element.Class = Self.Class;
    return Element;
  }
  return KnownValue();
}

KnownValue BinderWalker::visitBind(const CallExpr &Call,
                                   const engine::BindFunction &Function,
                                   KnownValue Self) {
  ArrayRef<const Expr *> Arguments = argumentsFromString(Call);
  const BoundClass *Class = Self.Class;
  if (Function.MayNameClass && Arguments.size() > 1 &&
      isString(Arguments[1]->getType())) {
    const StringCall Name{Call,
                          Arguments.front(),
                          readWholeText(Ctx, visitString(Arguments.front())),
                          {}};
    Class = addClass(Ctx, Name, {"", std::nullopt}, Site, {});
    Arguments = Arguments.drop_front();
  }
  const StringCall Input{Call, Arguments.front(),
                         readText(Ctx, visitString(Arguments.front())),
                         Arguments.drop_front()};
  startEvent();
  Bind &NewBind = addBind(Ctx, Input, Function, Class, Site);
  if (classNameOf(Call.getType()) == engine::BoundFunctionClassName) {
    // Only its handle can ask for its metadata.
    LastBinds.clear();
    return {&NewBind};
  }
  LastBinds = {&NewBind};
  return Self;
}

KnownValue BinderWalker::visitClass(const CallExpr &Call,
                                    const engine::ClassFunction &Function) {
  const ArrayRef<const Expr *> Arguments = argumentsFromString(Call);
  const StringCall Input{Call, Arguments.front(),
                         readWholeText(Ctx, visitString(Arguments.front())),
                         Arguments.drop_front()};
  TypeFlags Flags;
  for (const Expr *Argument : Input.Rest)
    if (classNameOf(Argument->getType()) == engine::FlagsClassName)
      if (const auto *Known = visit(Argument).as<const TypeFlags>())
        Flags = *Known;
  startEvent();
  return {nullptr, addClass(Ctx, Input, Function, Site, Flags)};
}

/// If the request is under a condition of its own, the bind may or may not get
/// the metadata.
void BinderWalker::flagMetadata(Bind &Function) {
  const Branch *Condition = Function.When.Condition;
  while (Condition && Condition != Site.When.Condition)
    Condition = Condition->Parent;
  Function.TakesMetadata = Condition == Site.When.Condition
                               ? Bind::Metadata::Yes
                               : Bind::Metadata::Unknown;
}

void BinderWalker::visitOtherMember(const CallExpr &Call, const Expr *Object) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const StringRef Name = identifierOf(&Callee);
  const VarDecl *Variable =
      Object ? variableNamed(*Object->IgnoreParenImpCasts()) : nullptr;
  ++EventCount;
  if (is_contained(engine::MetadataFunctions, Name)) {
    noteBindingCode();
    for (Bind *Last : LastBinds)
      flagMetadata(*Last);
  } else if (Name == engine::TemplateCallbackFunction) {
    LastBinds.clear();
  } else if (Callee.getOverloadedOperator() == OO_Equal && Variable) {
    Variables.assign(*Variable, visit(Call.getArg(Call.getNumArgs() - 1)));
  } else if (mayRegister(Callee) && !isInBinderCode()) {
    callUnknown({Call.getArgs(), Call.getNumArgs()});
    noteBindingCode();
    LastBinds.clear();
    Ctx.Model.NotUnderstood.push_back(toLocation(Call.getExprLoc()));
  } else {
    for (const Expr *Argument : Call.arguments())
      visit(Argument);
  }
}

void BinderWalker::visitModifier(const CallExpr &Call, Bind *Function) {
  const StringRef Name = identifierOf(Call.getDirectCallee());
  if (!Name.starts_with(engine::MetadataModifierPrefix))
    return;
  noteBindingCode();
  if (Function && is_contained(engine::MetadataFunctions, Name))
    return flagMetadata(*Function);
  // The handle came from a place that was not followed, such as an array.
  if (Function)
    Function->doubtMetadata();
  else
    for (; DoubtedCount < Ctx.Model.Binds.size(); ++DoubtedCount)
      Ctx.Model.Binds[DoubtedCount].doubtMetadata();
  Ctx.Model.NotUnderstood.push_back(toLocation(Call.getExprLoc()));
}

void BinderWalker::visitEnumValue(const Expr &Value, KnownValue Element) {
  visit(&Value);
  startEvent();
  EnumValue &Entry = Ctx.Model.EnumValues.emplace_back();
  Entry.Enum = Element.Class;
  Entry.Name = readWholeText(Ctx, Element.text());
  Entry.ValueAt = toLocation(Value.getBeginLoc());
  if (const QualType Origin = Value.IgnoreParenCasts()->getType();
      Origin->isEnumeralType())
    Entry.Origin = Ctx.Types.readIfSound(Origin);
  Entry.When = Site.When;
  // The binder converts it to an int32.
  if (Value.getType()->isIntegralOrEnumerationType() &&
      !Site.When.mayDependOnInstance())
    if (const std::optional<llvm::APSInt> Constant = evaluate(&Value))
      Entry.Value = Constant->extOrTrunc(32).getSExtValue();
}

} // namespace bindcheck
