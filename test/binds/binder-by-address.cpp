// A function of the binder whose address is handed to unknown code.
// RUN: %check %s --silent

#include "AngelscriptBinds.h"

template <typename Function> void Keep(Function);

const FAngelscriptBinds::FBind Bind([] {
  Keep(&FAngelscriptBinds::ExistingClass);
  Keep(&FAngelscriptBinds::SetPreviousBindIsEditorOnly);
});
