// A wrapper that comes before its twin, or a BIND that comes before its wrapper
// or has none.

#include "engine/Delegates.h"
#include "support/CheckContext.h"

namespace bindcheck {

void checkDeclarationOrder(CheckContext &C) {
  for (const Wrapper &TheWrapper : C.wrappers())
    if (TheWrapper.TwinIsLater && TheWrapper.isWrappable())
      C.Reports
          .add(CheckId::DeclarationOrder,
               Site::argument(TheWrapper, TheWrapper.Name),
               quote(TheWrapper.Twin.Name) +
                   " is declared after the wrapper that needs it")
          .breaksMacro()
          .effect(Severity::High,
                  "the wrapper's methods take it as a parameter, so the "
                  "wrapper does not compile")
          .note(TheWrapper.Twin.At, "move this declaration above the wrapper");

  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    bool IsLater = Macro.WrapperSearch == WrapperBind::Later;
    if (!IsLater && Macro.WrapperSearch != WrapperBind::Missing)
      continue;
    engine::MacroShape Shape{Macro.IsMulticast, /*IsBind=*/false,
                             static_cast<unsigned>(Macro.Parameters.size())};
    Report &Draft =
        C.Reports
            .add(CheckId::DeclarationOrder, Site::argument(Macro, Macro.Name),
                 "the BIND of " + quote(Macro.Name.Text) +
                     (IsLater ? " comes before its wrapper"
                              : " has no wrapper before it"))
            .breaksMacro()
            .effect(Severity::High, "it registers " + quote(Macro.TypeName) +
                                        ", which does not exist at this point");
    if (IsLater)
      Draft.note(Macro.WrapperAt, "move this wrapper above the BIND");
    else
      Draft.note(Macro.Name.At,
                 "include the header that holds the wrapper, or declare one "
                 "with " +
                     quote(Shape.name(C.Opts.MacroName)));
  }
}

} // namespace bindcheck
