// Where runs start, and what is known of when they do.

#include "base/Assert.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Values.h"
#include "read/binds/BinderModel.h"
#include "read/binds/Expressions.h"
#include "read/binds/Tokens.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck {

void BinderModel::read(const ValueDecl &Root) {
  BINDCHECK_ASSERT(!Run.Facts, "a model serves for one root");
  // An unknown caller may have opened a namespace. That would hold for every
  // bind in the run, so they can still be compared with each other. But a
  // virtual function may have callers here that could not be followed.
  auto ReadAlone = [&](const ValueDecl &Code, llvm::function_ref<void()> Body) {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Code);
    inRun({}, Code.getLocation(),
          !HasExposedBindsInNamespace && !(Method && Method->isVirtual()), [&] {
            Body();
            doubtLastBind();
          });
  };
  Global = dyn_cast<VarDecl>(&Root);
  ReadAlone(Root, [&] { Machine.runRoot(Root); });
  Global = nullptr;
  for (auto Functions = Machine.takeExposed(); !Functions.empty();
       Functions = Machine.takeExposed())
    for (const interpret::ExposedFunction &Exposed : Functions)
      ReadAlone(*Exposed.Function, [&] { Machine.runExposed(Exposed); });
}

/// The #include in a source file that leads to \p Loc, if that is in a header.
static SourceLocation includeInSource(const SourceManager &SM,
                                      SourceLocation Loc) {
  SourceLocation Include;
  for (Loc = SM.getExpansionLoc(Loc);
       Loc.isValid() && engine::isHeaderPath(SM.getFilename(Loc));)
    Loc = Include = SM.getIncludeLoc(SM.getFileID(Loc));
  return Include;
}

void BinderModel::inRun(BindRun Facts, SourceLocation Loc,
                        bool HasKnownNamespace,
                        llvm::function_ref<void()> Body) {
  // An FBind that a BIND makes through a helper is still that BIND's.
  Facts.Macro = Run.Facts && Run.Facts->Macro ? Run.Facts->Macro
                                              : Unit.Macros.around(Loc, Ctx.SM);
  Facts.At = Facts.Macro ? Facts.Macro->Name.At : toLocation(Loc);
  if (Facts.IsCertain && Global->isInline() && Global->isExternallyVisible())
    Facts.InlineName = Ctx.Model.keep(Global->getQualifiedNameAsString());
  else if (Facts.IsCertain && !Facts.Macro &&
           Ctx.AST.GetGVALinkageForVariable(Global) == GVA_Internal)
    Facts.IncludedAt =
        toLocation(includeInSource(Ctx.SM, Global->getLocation()));

  const Value Namespace =
      HasKnownNamespace
          ? makeToken<NamespaceToken>(Memory, hash_value(StringRef()), "")
          : Value();
  SaveAndRestore Outer(Run,
                       RunState{Ctx.Model.make(Facts),
                                &Memory.create(Namespace), &Memory.create()});
  Body();
}

/// Whether an argument of FBind's constructor, or the like, is the order.
static bool isOrder(const Expr &Source, const ParmVarDecl *Parameter) {
  const QualType Type = Source.getType();
  // A fork's defaulted last argument may be a number too.
  return Type->isIntegralOrEnumerationType() && !Type->isBooleanType() &&
         (!Source.isDefaultArgument() ||
          identifierOf(Parameter).contains(engine::OrderParameterWord) ||
          identifierOf(Type->getAsTagDecl()) == engine::OrderEnumName);
}

/// The arguments are told apart by their types, since forks differ in where
/// they stand.
void BinderModel::startBindObject(const Call &Made) {
  BindRun Facts;
  Facts.Order = 0;
  Facts.HasPhase = Unit.Api.HasPhases;
  Facts.IsCertain = Global && !Machine.path();
  Facts.IsDirectDelegate =
      any_of(engine::DirectDelegatePrefixes, [&](StringRef Prefix) {
        return identifierOf(Global).starts_with(Prefix);
      });
  const CallArgument *Order = nullptr;
  const CallArgument *Function = nullptr;
  SmallVector<StringRef, 3> Names;
  for (auto [Given, Parameter] :
       zip(Made.Arguments, Made.Callee->parameters())) {
    const QualType Type = Given.Source->getType();
    if (isString(Type) || classNameOf(Type) == engine::NameClassName)
      Names.push_back(Facts.HasPhase ? nameOf(Given).Value : "");
    else if (!Order && isOrder(*Given.Source, Parameter))
      Order = &Given;
    else if (!Function && !Type->isIntegralOrEnumerationType())
      Function = &Given;
    else if (Facts.HasPhase && !Given.Source->isDefaultArgument() &&
             (Type->isBooleanType() || !Type->isIntegerType()))
      // This is the condition under which the bind runs.
      Facts.IsCertain &= Given.value().integer() == 1;
  }
  Names.resize(2);
  Facts.Name = Names[0];
  Facts.Module = Names[1];
  if (Order)
    Facts.Order = valueOf(*Order).integer();
  if (Unit.MayLackRegistration)
    Facts.Order.reset();

  const auto *Construction = dyn_cast_or_null<CXXConstructExpr>(Made.Site);
  const SourceLocation Loc =
      Construction ? Construction->getLocation() : Made.Site->getExprLoc();
  inRun(Facts, Loc, /*HasKnownNamespace=*/true, [&] {
    if (Function)
      Machine.callAfresh(Function->Given.cell() && Function->isAddress()
                             ? Function->Given.cell()
                             : &Memory.create(Function->Given));
    Ctx.Model.BindObjects.push_back(Run.Facts);
  });
}

} // namespace bindcheck
