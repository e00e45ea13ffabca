#include "Check.h"
#include "model/KnownNames.h"

namespace bindcheck {

void checkDeclarationOrder(CheckContext &C) {
  for (const Wrapper &Each : C.wrappers())
    if (Each.TwinIsLater && Each.isWrappable())
      C.Out
          .add(CheckId::DeclarationOrder, Each, Each.Name,
               quote(Each.Twin.Name) +
                   " is declared after the wrapper that needs it")
          .effect("the wrapper's methods take it, so the wrapper does not "
                  "compile")
          .note(Each.Twin.At, "move this declaration above the wrapper");

  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    bool IsLater = Each.WrapperSearch == WrapperBind::Later;
    if (!IsLater && Each.WrapperSearch != WrapperBind::Missing)
      continue;
    MacroShape Needed{Each.IsMulticast, /*IsBind=*/false,
                      static_cast<unsigned>(Each.Parameters.size())};
    Report &Added = C.Out
                        .add(CheckId::DeclarationOrder, Each, Each.Name,
                             "the BIND of " + quote(Each.Name.Text) +
                                 (IsLater ? " comes before its wrapper"
                                          : " has no wrapper before it"))
                        .effect("it registers " + quote(Each.TypeName) +
                                ", which does not exist at this point");
    if (IsLater)
      Added.note(Each.WrapperAt, "move this wrapper above the BIND");
    else
      Added.effect("include the header that holds the wrapper, or declare one "
                   "with " +
                   quote(Needed.name(C.Opts.MacroName)));
  }
}

} // namespace bindcheck
