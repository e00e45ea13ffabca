// A function that a packaged game lacks, and that the editor lets any script
// call.

#include "engine/Editor.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

void checkEditorOnly(CheckContext &C) {
  for (const Bind &Call : C.Model.Binds) {
    const EditorPlace *Place = Call.Packaged.OnlyInEditor;
    if (!Place || Call.Packaged.IsMarkedEditorOnly ||
        Call.Packaged.MayHaveUnseenMarks)
      continue;
    const std::string Name = Call.BindKind == Bind::Constructor
                                 ? "this constructor"
                                 : quote(Call.Syntax->Result.Name);
    const std::string Where =
        Place->Module.empty() ? "only in the editor"
                              : "in the editor module " + quote(Place->Module);
    const std::string Mark = Call.When.Run->HasPhase
                                 ? engine::EditorOnlyModifier.str() + "()"
                                 : engine::EditorOnlyFunction.str() + "(true)";
    C.Reports
        .add(CheckId::EditorOnly, Site::name(Call),
             Twine(Name) + " is bound " + Where + ", but is not marked with " +
                 Mark)
        .effect(Severity::High,
                "a script that calls it outside '#if EDITOR' compiles in the "
                "editor, and fails to compile in a packaged game")
        .note(Place->DirectiveAt, "a packaged game leaves this branch out");
  }
}

} // namespace bindcheck
