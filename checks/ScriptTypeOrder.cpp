// A BIND whose script types would all fit if they were in another order:
//
//   ..._BIND_TwoParams(FOnHeal, int32, Count, float, Rate, float32, int)

#include "base/Assert.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

void checkScriptTypeOrder(CheckContext &C) {
  for (const auto &[Macro, Sources] : C.MacroFaults.Reorderings) {
    ArrayRef<ScriptArgument> Types = Macro->ScriptTypes;
    SmallVector<size_t> MovedIndices;
    std::string RightOrder;
    for (size_t I = 0; I < Sources.size(); ++I) {
      RightOrder += (I ? ", " : "") + Types[Sources[I]].Text.str();
      if (Types[Sources[I]].Text != Types[I].Text)
        MovedIndices.push_back(I);
    }
    BINDCHECK_ASSERT(!MovedIndices.empty(), "a reordering moves some type");
    const Parameter &First = Macro->Parameters[MovedIndices.front()];
    Report &Draft =
        C.Reports
            .add(CheckId::ScriptTypeOrder,
                 Site::argument(*Macro, Types[MovedIndices.front()]),
                 "the script types are in the wrong order: parameter " +
                     quote(First.Name.Text) + " is " +
                     quote(First.TypeArgument.Text) + " but gets " +
                     quote(Types[MovedIndices.front()].Text) + "; write " +
                     quote(RightOrder))
            .breaksMacro()
            .effect(Severity::High,
                    "at run time each of these arguments is read as another's "
                    "type")
            .note(First.TypeArgument.At,
                  "the script types must follow this list's order");
    for (size_t I : MovedIndices)
      Draft.replace(Types[I], Types[Sources[I]].Text);
  }
}

} // namespace bindcheck
