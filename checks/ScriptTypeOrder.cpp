#include "Check.h"

using namespace llvm;

namespace bindcheck {

void checkScriptTypeOrder(CheckContext &C) {
  for (const auto &[Macro, Sources] : C.Arguments.Reorderings) {
    ArrayRef<ScriptArgument> Written = Macro->ScriptTypes;
    SmallVector<size_t> Moved;
    std::string Right;
    for (size_t I = 0; I < Sources.size(); ++I) {
      Right += (I ? ", " : "") + Written[Sources[I]].Text.str();
      if (Written[Sources[I]].Text != Written[I].Text)
        Moved.push_back(I);
    }
    const Parameter &First = Macro->Parameters[Moved.front()];
    Report &Added =
        C.Out
            .add(CheckId::ScriptTypeOrder, *Macro, Written[Moved.front()],
                 "the script types are in the wrong order: parameter " +
                     quote(First.Name.Text) + " is " +
                     quote(First.TypeArgument.Text) + " but gets " +
                     quote(Written[Moved.front()].Text) + "; write " +
                     quote(Right))
            .effect("at run time each of these arguments is read as another's "
                    "type")
            .note(First.TypeArgument.At,
                  "the script types must follow this list's order");
    for (size_t I : Moved)
      Added.replace(Written[I], Written[Sources[I]].Text);
  }
}

} // namespace bindcheck
