// Hands the reader of packaging what the binder's model meets.

#include "engine/StaticJit.h"
#include "read/binds/BinderModel.h"
#include "read/binds/Expressions.h"
#include "read/binds/PackagingReader.h"
#include "read/binds/Tokens.h"

using namespace clang;

namespace bindcheck {

void BinderModel::readPackaging(Bind &NewBind, const Call &Made,
                                ArrayRef<GivenArgument> Arguments) {
  if (!Unit.Packaged)
    return;
  SmallVector<SourceLocation, 8> Places{Made.Site->getExprLoc()};
  for (const Expr *Site : Machine.callSites())
    Places.push_back(Site->getExprLoc());
  Places.push_back(toClang(Run.Facts->At));
  // The string may be in a row of a table.
  if (NewBind.Text && !NewBind.OwnsText)
    if (const SourceLocation Text = Ctx.Source.startOf(NewBind.Text);
        Text.isFileID() && Text.isValid())
      Places.push_back(Text);
  Unit.Packaged->noteBind(NewBind, Arguments, Places);
}

void BinderModel::markBind(const Call &Made, Value Binds) {
  const auto *Last = Binds.as<BindToken>();
  Bind *Marked = Last ? Last->Only : nullptr;
  if (!Marked)
    doubtBinds(Binds);
  if (!Unit.Packaged)
    return;
  SmallVector<GivenArgument, 4> Arguments;
  for (const CallArgument &Given : Made.Arguments)
    Arguments.push_back({Given.Source, valueOf(Given)});
  Unit.Packaged->noteMark(Marked, *Made.Callee, Arguments,
                          Marked && runsWhenever(*Marked));
}

void BinderModel::noteTypeEntry(const Call &Made) {
  if (Unit.Packaged && Made.Arguments.size() == 1 &&
      llvm::is_contained(engine::TypeEntryFunctions,
                         identifierOf(Made.Callee)) &&
      llvm::is_contained(
          {StringRef(engine::TypeEntryClassName),
           StringRef(engine::BindsClassName)},
          identifierOf(dyn_cast<CXXRecordDecl>(Made.Callee->getDeclContext()))))
    Unit.Packaged->noteTypeEntry(*Made.Arguments.front().Source);
}

} // namespace bindcheck
