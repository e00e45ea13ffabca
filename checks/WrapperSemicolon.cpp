// A wrapper with no semicolon. The compiler needs none, but UnrealHeaderTool
// skips ahead to the next one:
//
//   DELEGATE_WRAPPER_OneParam(FOnHit, float, Damage)
//   DECLARE_DYNAMIC_DELEGATE(FOnDeath_Dynamic); // never reflected
//
// read/clang/Reflection.cpp finds what is skipped.

#include "engine/Delegates.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

void checkWrapperSemicolon(CheckContext &C) {
  for (const Wrapper &TheWrapper : C.wrappers()) {
    const SkippedCode &Skipped = TheWrapper.Skipped;
    if (Skipped.Token.empty())
      continue;
    C.Reports
        .add(CheckId::WrapperSemicolon,
             Site::argument(TheWrapper, TheWrapper.Name),
             "the wrapper of " + quote(TheWrapper.Name.Text) +
                 " has no ';', so UnrealHeaderTool skips the " +
                 quote(Skipped.Token) + " after it")
        .effect(Severity::High,
                Skipped.Token.starts_with(engine::DynamicMacroPrefix)
                    ? "the delegate is not reflected, and the script engine "
                      "never learns of it"
                    : "the tool fails, or leaves the declaration unreflected")
        .note(Skipped.Begin, "this is skipped")
        .insert(Skipped.SemicolonAt, ";");
  }
}

} // namespace bindcheck
