#include "read/binds/EditorReader.h"
#include "engine/StaticJit.h"

using namespace clang;

namespace bindcheck {

bool EditorReader::isEditorCode(SourceLocation Loc) {
  return Branches.around(Loc) || !Modules.around(Loc).empty();
}

bool EditorReader::isEditorOnly(ArrayRef<SourceLocation> Places) {
  return llvm::any_of(Places,
                      [&](SourceLocation Loc) { return isEditorCode(Loc); });
}

/// The fork takes a class for editor-only if one of its bases is.
bool EditorReader::mayBeEditorClass(const Bind &Call) {
  if (!Call.Class || !Call.Class->Name)
    return true;
  for (const Registration &Entry :
       llvm::drop_begin(Ctx.Model.Registrations, SeenRegistrations))
    if (isEditorCode(toClang(Entry.At)) ||
        isEditorCode(toClang(Entry.When.Run->At)))
      EditorTypes.insert(Entry.Class->baseName());
  SeenRegistrations = Ctx.Model.Registrations.size();
  const StringRef Name = Call.Class->baseName();
  if (!Call.Class->IsExisting || EditorTypes.contains(Name))
    return EditorTypes.contains(Name);
  if (Call.Class->isTemplate() || engine::hasCppName(Name))
    return false;

  auto IsEditors = [&](const CppType *Class) {
    const CXXRecordDecl *Definition =
        Class ? Ctx.Types.definitionOf(*Class) : nullptr;
    if (!Definition || Modules.mayHoldEditorClass(Definition->getLocation()))
      return true;
    // Its header may be included only for the editor.
    for (SourceLocation Loc = Ctx.SM.getExpansionLoc(Definition->getLocation());
         Loc.isValid(); Loc = Ctx.SM.getIncludeLoc(Ctx.SM.getFileID(Loc)))
      if (Branches.around(Loc))
        return true;
    return false;
  };
  const CppType *Class = Call.Names->lookup(Name).Type;
  return IsEditors(Class) ||
         llvm::any_of(Class->Bases, [&](const CppType *Base) {
           const CXXRecordDecl *Definition = Ctx.Types.definitionOf(*Base);
           return !Definition ||
                  Modules.mayHoldEditorClass(Definition->getLocation());
         });
}

const EditorPlace *
EditorReader::findNeedOfMark(const Bind &Call,
                             ArrayRef<SourceLocation> Places) {
  const BindRun &Run = *Call.When.Run;
  // What is computed may name a class of the editor's.
  if (!Call.Text || Call.Syntax->Error || Call.Syntax->HasGaps ||
      !Call.HasKnownNamespace || Call.BindKind == Bind::Destructor ||
      Run.Macro || Run.IsDirectDelegate)
    return nullptr;
  // The string up to its parameters, as a replacement would start too.
  const std::string Start =
      ("\"" + Call.Text.Value.split('(').first + "(").str();
  EditorPlace Place;
  for (const SourceLocation Loc : Places) {
    const EditorBranches::Branch *Branch = Branches.around(Loc);
    if (Branch &&
        (Branch->MayHaveReplacement ||
         Branches.mayBeReplaced(Call.Syntax->Result.Name, Loc) ||
         Branches.hasOutside(Start, Loc, Ctx.Source.startOf(Call.Text))))
      return nullptr;
    if (Branch && Place.DirectiveAt == Location::None)
      Place.DirectiveAt = toLocation(Branch->DirectiveAt);
  }
  // An editor module may bind in its tests too, for no script of the game.
  if (Place.DirectiveAt == Location::None && Run.IsCertain)
    Place.Module = Ctx.Model.keep(Modules.around(toClang(Run.At)));
  if ((Place.DirectiveAt == Location::None && Place.Module.empty()) ||
      (!Call.isGlobal() && mayBeEditorClass(Call)))
    return nullptr;
  return Ctx.Model.make(Place);
}

} // namespace bindcheck
